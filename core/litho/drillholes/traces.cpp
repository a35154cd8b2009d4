#include "litho/drillholes/traces.h"

#include "litho/drillholes/units.h"

#include <cmath>
#include <numeric>

namespace litho::drillholes
{
namespace
{

double distance(const Point& a, const Point& b)
{
  return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

void sort_by_depth(Hole& hole, const InputFile& file)
{
  std::vector<std::size_t> order(hole.depths.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) { return hole.depths[index]; });
  const Hole listed = hole;
  for (std::size_t index = 0; index < order.size(); ++index)
  {
    hole.points[index] = listed.points[order[index]];
    hole.depths[index] = listed.depths[order[index]];
  }
  if (hole.depths == listed.depths)
    return;
  // Sorted together, several holes would pass for one zigzag. The slack allows for rounding, and
  // for depths in metres on a map in feet.
  for (std::size_t index = 1; index < order.size(); ++index)
    if (distance(hole.points[index - 1], hole.points[index]) >
        1 + 4 * (hole.depths[index] - hole.depths[index - 1]))
      throw file.error("the points of hole ", hole.name, " at the depths ", hole.depths[index - 1],
        " and ", hole.depths[index],
        " are too far apart for one hole. Give each hole a name; in a table, name their column in "
        "ColumnNames.");
}

/// A z that falls along the holes is elevation. One that rises is depth, or else the holes go up
/// or are listed from their ends.
Vertical vertical_of(const Traces& traces, const InputFile& file)
{
  std::ptrdiff_t rising = 0;
  for (const Hole& hole : traces.holes)
    rising +=
      (hole.points.back()[2] > hole.points[0][2]) - (hole.points.back()[2] < hole.points[0][2]);
  const bool doubtful = traces.vertical == Vertical::Depth && traces.only_named && rising < 0;
  if (doubtful || (traces.vertical == Vertical::Automatic && rising >= 0))
    throw file.error(doubtful
                       ? "the vertical depth falls along the holes, so it may be elevation"
                       : "z does not fall along the holes, so it could be depth or elevation",
      ". Set VerticalAxis.");
  return traces.vertical == Vertical::Automatic ? Vertical::Elevation : traces.vertical;
}

} // namespace

std::vector<Hole> place_traces(
  Traces traces, const InputFile& file, const Settings& settings, Report& report)
{
  for (Hole& hole : traces.holes)
  {
    formats::require_utf8(hole.name, file.path());
    if (hole.points.size() < 2)
      throw file.error("hole ", hole.name,
        " has fewer than two points. If this is a collar table, "
        "make it the CollarFile and the survey table the FileName.");
    sort_by_depth(hole, file);
  }
  const Vertical vertical =
    settings.vertical == Vertical::Automatic ? vertical_of(traces, file) : settings.vertical;
  report.note(vertical == Vertical::Depth ? "The listed z is depth below sea level (VerticalAxis)."
                                          : "The listed z is elevation (VerticalAxis).");
  const double up = (vertical == Vertical::Depth ? -1 : 1) *
                    depth_scale(traces.height_unit, traces.map_unit, file, settings, report);
  const double along =
    depth_scale(traces.depth_unit == Unit::Automatic ? traces.height_unit : traces.depth_unit,
      traces.map_unit, file, settings, report);
  std::erase_if(traces.holes, [&](const Hole& hole) { return !is_chosen(hole.name, settings); });
  for (Hole& hole : traces.holes)
  {
    for (Point& point : hole.points)
      point[2] *= up;
    for (double& depth : hole.depths)
      depth *= along;
    if (!hole.depths.empty())
      continue;
    report.note("Measured depth is the length along the listed points.");
    hole.depths.push_back(0);
    for (auto at = hole.points.begin(); at + 1 != hole.points.end(); ++at)
      hole.depths.push_back(hole.depths.back() + distance(at[0], at[1]));
  }
  return std::move(traces.holes);
}

} // namespace litho::drillholes
