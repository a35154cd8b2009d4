#pragma once

#include "vtkLithoProxiesModule.h"

/// Run once, when the plugin is loaded.
namespace litho
{

/// Gives our arrays their default colour maps. A user's own defaults come first.
VTKLITHOPROXIES_EXPORT void add_color_maps();

/// Colours each new representation of a source with the hint ColorByActiveScalars, which ParaView
/// would leave plain for a structured grid, and keeps the legends of unit codes up to date.
VTKLITHOPROXIES_EXPORT void color_new_representations();

} // namespace litho
