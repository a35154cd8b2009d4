#pragma once

#include "litho/drill/questions.h"
#include "litho/geometry/path_tracing.h"
#include "support/paths.h"

class vtkObject;

namespace litho
{

struct Update;

/// Each path's crossings of cells that have data. Throws if no path has any; warns of those that
/// have none.
[[nodiscard]] std::vector<std::vector<Crossing>> trace_paths(
  vtkObject* filter, Update& update, std::span<const Path> paths);

} // namespace litho
