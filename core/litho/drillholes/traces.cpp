#include "litho/drillholes/traces.h"

#include "litho/drillholes/positions.h"
#include "litho/drillholes/units.h"

#include <cmath>
#include <numeric>

namespace litho::drillholes
{
namespace
{

using namespace formats;

double distance(const Point& a, const Point& b)
{
  return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

constexpr std::string_view naming_advice =
  "Give each hole a name; in a table, name their column in ColumnNames.";

/// The slack allows for rounding, and for depths in metres on a map in feet.
bool is_leap(const Hole& hole, std::size_t index)
{
  return distance(hole.points[index - 1], hole.points[index]) >
         1 + 4 * (hole.depths[index] - hole.depths[index - 1]);
}

/// Throws at a no-data marker, unless the path runs through that value.
void refuse_markers(const Hole& hole, const InputFile& file)
{
  const std::vector<Point>& points = hole.points;
  for (std::size_t index = 0; index < points.size(); ++index)
    for (int axis = 0; axis < 3; ++axis)
    {
      if (!is_marker(points[index][axis]))
        continue;
      const std::size_t step = std::max<std::size_t>(index, 1);
      const std::size_t middle = std::min(step, points.size() - 2);
      const bool turns = middle > 0 && (points[middle][axis] - points[middle - 1][axis]) *
                                           (points[middle + 1][axis] - points[middle][axis]) <
                                         0;
      if (turns || (!hole.depths.empty() && is_leap(hole, step)))
        throw file.error("point ", index + 1, " of hole ", hole.name, " has ", points[index][axis],
          ", which stands for no value. Remove its row.");
    }
  if (std::ranges::any_of(hole.depths, is_marker))
    throw file.error("a measured depth of hole ", hole.name, " is undefined.");
}

/// Throws where a path doubles back in z with a sharp turn at each end, as from one hole's end to
/// the next one's collar.
void refuse_zigzag(const Hole& hole, const InputFile& file)
{
  const auto turns_back = [&](std::size_t at) {
    const Point &a = hole.points[at - 1], &b = hole.points[at], &c = hole.points[at + 1];
    double dot = 0;
    for (int axis = 0; axis < 3; ++axis)
      dot += (b[axis] - a[axis]) * (c[axis] - b[axis]);
    return (b[2] - a[2]) * (c[2] - b[2]) < 0 && dot < distance(a, b) * distance(b, c) / 2;
  };
  for (std::size_t at = 1; at + 2 < hole.points.size(); ++at)
    if (turns_back(at) && turns_back(at + 1))
      throw file.error(
        "the path doubles back at point ", at + 2, ", as if to another hole. ", naming_advice);
}

void check_map_coordinates(const std::vector<Hole>& holes, const InputFile& file)
{
  std::vector<Point> points;
  double longest = 0;
  for (const Hole& hole : holes)
  {
    points.insert(points.end(), hole.points.begin(), hole.points.end());
    longest = std::max(longest, distance(hole.points.front(), hole.points.back()));
  }
  refuse_degrees(points, longest, file);
}

void sort_by_depth(Hole& hole, bool nameless, const InputFile& file)
{
  std::vector<std::size_t> order(hole.depths.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) { return hole.depths[index]; });
  const Hole listed = hole;
  for (std::size_t index = 0; index < order.size(); ++index)
  {
    hole.points[index] = listed.points[order[index]];
    hole.depths[index] = listed.depths[order[index]];
    for (auto& [name, log] : hole.logs)
      log.values[index] = listed.logs.at(name).values[order[index]];
  }
  if (hole.depths == listed.depths && !nameless)
    return;
  // Sorted together, several holes would pass for one zigzag.
  for (std::size_t index = 1; index < order.size(); ++index)
    if (is_leap(hole, index))
      throw file.error("the points of hole ", hole.name, " at the depths ", hole.depths[index - 1],
        " and ", hole.depths[index], " are too far apart for one hole. ", naming_advice);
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

std::vector<double> row_of(const InputFile& file, std::string_view line, std::size_t count)
{
  std::vector<double> numbers;
  for (const std::string_view word : split_words(line))
  {
    const auto number = to_number(word);
    if (!number || (numbers.size() < 3 && !(std::abs(*number) < largest_number)))
      throw file.error_at(file.offset(line), shown(word), " is not a number.");
    numbers.push_back(*number);
  }
  if (numbers.size() != count)
    throw file.error_at(
      file.offset(line), "the row has ", numbers.size(), " numbers, not ", count, ".");
  return numbers;
}

bool is_depth(double value)
{
  return !is_marker(value) && std::abs(value) < largest_number;
}

void Traces::take_units(const HoleTable& table)
{
  map_unit = unit_of(table, Role::X);
  height_unit = unit_of(table, Role::Z);
  depth_unit = unit_of(table, Role::Depth);
}

std::vector<Hole> place_traces(
  Traces traces, const InputFile& file, const Settings& settings, Report& report)
{
  for (Hole& hole : traces.holes)
  {
    require_utf8(hole.name, file.path());
    if (std::ranges::adjacent_find(hole.points, std::not_equal_to()) == hole.points.end())
      throw file.error("hole ", hole.name,
        " has fewer than two points. If this is a collar table, "
        "make it the CollarFile and the survey table the FileName.");
    sort_by_depth(hole, traces.nameless, file);
    refuse_markers(hole, file);
    if (traces.nameless)
      refuse_zigzag(hole, file);
  }
  if (first_known(settings.map_unit, traces.map_unit) == Unit::Automatic)
    check_map_coordinates(traces.holes, file);
  const Vertical vertical =
    settings.vertical == Vertical::Automatic ? vertical_of(traces, file) : settings.vertical;
  report.note(vertical == Vertical::Depth ? "The listed z is depth below sea level (VerticalAxis)."
                                          : "The listed z is elevation (VerticalAxis).");
  if (traces.height_unit == Unit::Automatic && vertical == Vertical::Depth)
    traces.height_unit = traces.depth_unit;
  const double up = (vertical == Vertical::Depth ? -1 : 1) *
                    depth_scale(traces.height_unit, traces.map_unit, file, settings, report);
  const double along = depth_scale(
    first_known(traces.depth_unit, traces.height_unit), traces.map_unit, file, settings, report);
  std::erase_if(traces.holes, [&](const Hole& hole) { return !is_chosen(hole.name, settings); });
  for (Hole& hole : traces.holes)
  {
    hole.depth_scale = along;
    hole.map_unit = traces.map_unit;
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
