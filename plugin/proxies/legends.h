#pragma once

class vtkSMProxy;

namespace litho
{

/// From now on, an array of unit codes is shown with a colour and a name for each unit.
void keep_legend(vtkSMProxy* representation);

} // namespace litho
