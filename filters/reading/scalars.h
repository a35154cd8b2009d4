#pragma once

class vtkDataSet;

namespace litho
{

/// Makes the likeliest facies array the active scalars, unless there are some already.
void choose_scalars(vtkDataSet* data);

} // namespace litho
