#include "litho/drillholes/join.h"

#include "litho/drillholes/positions.h"
#include "litho/drillholes/units.h"

namespace litho::drillholes
{
namespace
{

/// The holes that each warning names.
struct Remarks
{
  std::vector<std::string> vertical, left_out, cut, smoothed;
};

/// The unit of a hole's depths where their own column states none.
Unit usual_unit(const Collar& collar, const HoleTable& table, const Survey& survey, Unit map_unit,
  const Settings& settings)
{
  const Unit unit = first_known(survey.unit, collar.unit);
  const Unit height = collar.row ? unit_of(table, Role::Z) : Unit::Automatic;
  if (first_known(unit, settings.depth_unit) == Unit::Automatic && height != Unit::Automatic &&
      map_unit != Unit::Automatic && height != map_unit)
    throw table.file().error(
      "elevations have another unit than x and y, and depths could have either. Set DepthUnit.");
  return unit;
}

/// Whether Surpac's hole_path asks for other than arcs, in a hole where that matters.
bool has_other_path(const Collar& collar, const HoleTable& table, std::span<const Station> stations)
{
  const std::string path = collar.row ? lower(table.field(*collar.row, Role::Path)) : "";
  const Station straight = path == "vertical" ? Station{} : stations[0];
  return !path.empty() && path != "curved" &&
         std::ranges::any_of(stations, [&](const Station& station) {
           return station.inclination != straight.inclination ||
                  (station.inclination != 0 && station.azimuth != straight.azimuth);
         });
}

Hole trace(const Collar& collar, const HoleTable& table, Survey survey, const Settings& settings,
  Report& report, Remarks& remarks)
{
  const InputFile& file = survey.table->file();
  std::vector<Station>& stations = survey.stations;
  if (stations.empty())
    throw file.error_at(
      survey.offset, "hole ", collar.name, " has no station with both a dip and an azimuth.");
  const Unit map_unit = first_known(
    settings.map_unit, first_known(unit_of(table, Role::X), unit_of(*survey.table, Role::X)));
  const Unit unit = usual_unit(collar, table, survey, map_unit, settings);
  const double scale = depth_scale(unit, map_unit, file, settings, report);
  for (Station& station : stations)
    station.depth *= scale;
  if (stations[0].depth > 0)
    report.note("Above its first station a hole is straight, in that station's direction.");
  if (std::ranges::adjacent_find(stations, {}, &Station::depth) != stations.end())
    report.note("Stations at the same depth are taken in the order of the file.");
  if (has_other_path(collar, table, stations))
    remarks.smoothed.push_back(collar.name);

  const double last = stations.back().depth;
  double length = survey.length * scale;
  if (collar.row && !collar.length)
    table.refuse_unread_length(*collar.row, survey.length);
  if (collar.length)
    length = *collar.length *
             depth_scale(first_known(collar.unit, unit), map_unit, table.file(), settings, report);
  else if (length == 0 || (survey.open && length <= last))
  {
    if (!(settings.default_length > 0))
      throw file.error("nothing gives the length of hole ", collar.name,
        ". Add a column such as MaxDepth to the collar table, or set DefaultLength.");
    length = settings.default_length;
    report.note("Holes without a length have DefaultLength.");
  }
  // A length may be rounded to a whole unit.
  if (collar.length && !collar.planned && last > length + 1)
    remarks.cut.push_back(collar.name);
  else
    length = std::max(length, last);
  if (length > last)
    report.note("Below its last station a hole goes straight on to its length.");
  try
  {
    Hole hole = desurvey(collar.name, collar.position, stations, length, settings.arc_tolerance);
    hole.depth_scale = scale;
    hole.map_unit = map_unit;
    return hole;
  }
  catch (const Error& failure)
  {
    throw file.error(failure.what());
  }
}

void check_map_coordinates(std::span<const Hole> holes, const HoleTable& table)
{
  std::vector<Point> collars;
  double longest = 0;
  for (const Hole& hole : holes)
  {
    collars.push_back(hole.points[0]);
    longest = std::max(longest, hole.depths.back());
  }
  if (unit_of(table, Role::X) == Unit::Automatic && !table.is_own_plan())
    refuse_degrees(collars, longest, table.file());
}

} // namespace

std::vector<Hole> join(std::span<const Collar> collars, const HoleTable* table, Surveys surveys,
  const Settings& settings, Report& report)
{
  const HoleTable* positions = table || surveys.empty() ? table : surveys.begin()->second.table;
  std::vector<Hole> holes;
  Remarks remarks;
  std::size_t points = 0;
  for (const Collar& collar : collars)
  {
    auto found = surveys.extract(hole_key(collar.name));
    if (!found)
    {
      const bool has_length = collar.length || settings.default_length > 0;
      (has_length ? remarks.vertical : remarks.left_out).push_back(collar.name);
      if (!has_length)
        continue;
    }
    Survey survey = found ? std::move(found.mapped())
                          : Survey{.name = collar.name, .table = table, .stations = {Station{}}};
    const HoleTable& own = table ? *table : *survey.table;
    holes.push_back(trace(collar, own, std::move(survey), settings, report, remarks));
    if ((points += holes.back().points.size()) > max_points)
      throw Error(
        "The holes need more than the limit of ", max_points, " points. Raise ArcTolerance.");
  }
  if (positions && !settings.collar && settings.map_unit == Unit::Automatic)
    check_map_coordinates(holes, *positions);

  std::vector<std::string> unplaced;
  for (const auto& [key, survey] : surveys)
    unplaced.push_back(survey.name);
  report.warn("Holes without a survey are taken as vertical", remarks.vertical);
  report.warn("Holes without a survey or a length are left out", remarks.left_out);
  report.warn("Holes without a collar are left out", unplaced);
  report.warn("Holes with stations below their length end at that length", remarks.cut);
  report.warn(
    "Holes follow arcs through their stations, whatever hole_path says", remarks.smoothed);
  report.note("Paths are by minimum curvature, with azimuths clockwise from +y.");
  if (settings.azimuth_correction != 0)
    report.note("AzimuthCorrection is added to azimuths that are not called the grid's.");
  return holes;
}

} // namespace litho::drillholes
