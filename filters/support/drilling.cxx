#include "support/drilling.h"

#include "litho/error.h"
#include "support/data_set_geometry.h"
#include "support/update.h"

namespace litho
{

std::vector<std::vector<Crossing>> trace_paths(
  vtkObject* filter, Update& update, std::span<const Path> paths)
{
  DataSetGeometry& geometry = update.ensemble.geometry();
  const Census& census = update.census();
  std::vector<std::vector<Crossing>> traces;
  std::vector<std::string> outside;
  for (const Path& path : paths)
  {
    auto& crossings = traces.emplace_back(trace_path(geometry, path.points));
    std::erase_if(crossings, [&](const Crossing& found) { return census[found.cell].valid == 0; });
    if (crossings.empty())
      outside.push_back(path.name);
  }
  if (outside.size() == paths.size())
  {
    const Point& start = paths[0].points[0];
    throw Error(paths.size() == 1 ? "The path" : "Every path",
      " lies outside the model: it runs through no cell that has data. The model spans ",
      geometry.describe_bounds(), ", and ", paths.size() == 1 ? "the" : "the first",
      " path starts at (", start.x(), ", ", start.y(), ", ", start.z(), ").");
  }
  if (!outside.empty())
    vtkWarningWithObjectMacro(
      filter, << outside.size() << " of " << paths.size()
              << " paths lie outside the model and tell nothing: " << listed(outside) << ".");
  return traces;
}

} // namespace litho
