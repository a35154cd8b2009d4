#pragma once

#include "vtkLithoProxiesModule.h"

namespace litho
{

/// With a current Expat, ParaView 5.11's VTK cannot read XML files with appended data, which is
/// what Save Data writes (VTK issue 19258). There, this makes inline binary data the default
/// instead. A user's own defaults come first. Run once, when the plugin is loaded.
VTKLITHOPROXIES_EXPORT void save_readable_files();

} // namespace litho
