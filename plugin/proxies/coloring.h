#pragma once

#include "vtkLithoProxiesModule.h"

namespace litho
{

/// Sets up colour maps, legends and the first look of each output. Run once, when the plugin is
/// loaded.
VTKLITHOPROXIES_EXPORT void set_up_coloring();

} // namespace litho
