#include "measuring/drilling.h"

#include "grids/data_set_geometry.h"
#include "litho/base/error.h"
#include "measuring/update.h"

#include <set>

namespace litho
{
namespace
{

bool is_usable(const Path& path)
{
  return path.is_point || has_length(path);
}

/// How many paths have a length. Throws if none has, and warns of the others.
std::size_t check_lengths(Update& update, std::span<const Path> paths)
{
  std::vector<std::string> names;
  for (const Path& path : paths)
    if (!is_usable(path))
      names.push_back(path.name);
  if (names.size() == paths.size())
    throw Error(paths.size() == 1 ? "The path has no" : "No path has any",
      " length: all its points are in one place.");
  if (!names.empty())
    update.warn(text(names.size(), " of ", paths.size(),
      " paths have no length and are left out: ", listed(names), "."));
  return paths.size() - names.size();
}

std::vector<Crossing> crossings_of(const Path& path, Update& update)
{
  if (!path.is_point)
    return trace_path(update.geometry(), path.points, update.ranks());
  const auto id = locate(update.geometry(), path.points[0], update.ranks());
  return id ? std::vector<Crossing>{{*id, {}}} : std::vector<Crossing>();
}

} // namespace

Drilling::Drilling(Update& update, std::span<const Path> paths, const Logging& logging)
{
  trace(update, paths);
  const std::vector<int> with_data =
    update.value_options ? find_values(update) : take_logs(update, logging);
  for (auto& crossings : crossings_)
    std::erase_if(crossings, [&](const Crossing& found) { return with_data[found.cell] == 0; });
}

void Drilling::trace(Update& update, std::span<const Path> paths)
{
  std::unordered_map<CellId, std::size_t> places;
  for (const Path& path : paths)
    for (Crossing& crossing : crossings_.emplace_back(crossings_of(path, update)))
    {
      const auto [place, is_new] = places.try_emplace(crossing.cell, ids().size());
      if (is_new)
        drillable_.ids.push_back(crossing.cell);
      crossing.cell = place->second;
    }
}

std::vector<int> Drilling::find_values(Update& update) const
{
  const std::span<const Moments> moments = update.values().moments();
  std::vector<int> found(ids().size());
  for (std::size_t place = 0; place < ids().size(); ++place)
    if (const auto index = update.ensemble.numbering().owned(ids()[place]))
      found[place] = std::isnan(moments[*index].variance) ? 0 : 1;
  return update.ranks().sum(found);
}

std::vector<int> Drilling::take_logs(Update& update, const Logging& logging)
{
  Ensemble& ensemble = update.ensemble;
  std::set<std::size_t> properties;
  for (const std::string& name : logging.arrays)
    properties.insert(ensemble.find_property(name, "One of Logged Arrays"));
  if (properties.empty())
    properties.insert(update.property);

  using Kind = LoggedProperty::Kind;
  excerpts_.push_back(update.excerpt(update.property, ids()));
  drillable_.own = cells().stack();
  std::vector<std::string> seen;
  for (const std::size_t property : properties)
  {
    if (property == update.property)
      drillable_.logged.push_back({cells().stack(), Kind::Own});
    else
      drillable_.logged.push_back(
        {excerpts_.emplace_back(update.excerpt(property, ids())).stack(), Kind::Other});
    const StoredProperty& stored = ensemble.stack().properties[property];
    const bool values = logging.values && stored.has_values();
    if (values)
    {
      excerpts_.emplace_back(ensemble.values(property, update.executor), ensemble.weights(),
        ensemble.numbering(), ids(), update.executor);
      drillable_.logged.push_back({excerpts_.back().stack(),
        property == update.property ? Kind::OwnValues : Kind::OtherValues});
    }
    const char* what = values ? "values" : stored.continuous ? "classes" : "units";
    seen.push_back(text("the ", what, " of '", stored.name, "'"));
  }
  description_ = listed(seen);

  std::vector<int> found(ids().size());
  for (const Excerpt& excerpt : excerpts_)
    for (std::size_t place = 0; place < found.size(); ++place)
      found[place] += excerpt.census()[place].valid > 0 ? 1 : 0;
  return found;
}

void Drilling::check_inside(Update& update, std::span<const Path> paths, std::size_t first) const
{
  paths = paths.subspan(first);
  const std::size_t usable = check_lengths(update, paths);
  std::vector<std::string> outside;
  for (std::size_t path = 0; path < paths.size(); ++path)
    if (crossings_[first + path].empty() && is_usable(paths[path]))
      outside.push_back(paths[path].name);
  const char* kind = paths[0].is_point ? "point" : "path";
  if (outside.size() == usable)
    throw Error(paths.size() == 1 ? "The " : "Every ", kind,
      " lies outside the model: it meets no cell that has data. The model spans ",
      update.geometry().describe_bounds(), ", and ", paths.size() == 1 ? "the " : "the first ",
      kind, " starts at ", describe(paths[0].points[0]), ".");
  if (!outside.empty())
    update.warn(text(outside.size(), " of ", paths.size(), " ", kind,
      "s lie outside the model and tell nothing: ", listed(outside), "."));
}

const Pool& Drilling::pool(Update& update) const
{
  return update.ensemble.pool(update.property,
    drillable_.find(LoggedProperty::Kind::OwnValues) != nullptr, update.dependence().draw_weights,
    update.executor);
}

std::vector<HoleCells> Drilling::holes(double length) const
{
  std::vector<HoleCells> holes;
  holes.reserve(crossings_.size());
  for (const auto& crossings : crossings_)
    holes.push_back(drilled_cells(crossings, length));
  return holes;
}

} // namespace litho
