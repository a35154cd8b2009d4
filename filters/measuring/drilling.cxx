#include "measuring/drilling.h"

#include "litho/error.h"
#include "measuring/update.h"
#include "support/data_set_geometry.h"

namespace litho
{

Drilling::Drilling(Update& update, std::span<const Path> paths)
    : independent_(update.dependence().independent)
{
  DataSetGeometry& geometry = update.geometry();
  std::unordered_map<CellId, std::size_t> places;
  for (const Path& path : paths)
    for (Crossing& crossing :
      crossings_.emplace_back(trace_path(geometry, path.points, update.ranks())))
    {
      const auto [place, is_new] = places.try_emplace(crossing.cell, ids_.size());
      if (is_new)
        ids_.push_back(crossing.cell);
      crossing.cell = place->second;
    }
  cells_.emplace(update.census(), update.ensemble.numbering(), ids_, update.executor);
  for (auto& crossings : crossings_)
    std::erase_if(
      crossings, [&](const Crossing& found) { return cells_->census()[found.cell].valid == 0; });
}

void Drilling::check_inside(Update& update, std::span<const Path> paths, std::size_t first) const
{
  paths = paths.subspan(first);
  std::vector<std::string> outside;
  for (std::size_t path = 0; path < paths.size(); ++path)
    if (crossings_[first + path].empty())
      outside.push_back(paths[path].name);
  if (outside.size() == paths.size())
    throw Error(paths.size() == 1 ? "The path" : "Every path",
      " lies outside the model: it runs through no cell that has data. The model spans ",
      update.geometry().describe_bounds(), ", and ", paths.size() == 1 ? "the" : "the first",
      " path starts at ", describe(paths[0].points[0]), ".");
  if (!outside.empty())
    update.warn(text(outside.size(), " of ", paths.size(),
      " paths lie outside the model and tell nothing: ", listed(outside), "."));
}

Logs Drilling::logs(double length) const
{
  Logs logs{cells_->stack(), {}, independent_};
  for (const auto& crossings : crossings_)
    logs.holes.push_back(drilled_cells(crossings, length));
  return logs;
}

} // namespace litho
