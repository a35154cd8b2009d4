#pragma once

class vtkSMProxy;

namespace litho
{

/// Gives our arrays their default colour maps. A user's own defaults come first.
void add_color_maps();

/// From now on, the default map of EntropyChange is white at 0.
void keep_centred_on_zero(vtkSMProxy* table);

} // namespace litho
