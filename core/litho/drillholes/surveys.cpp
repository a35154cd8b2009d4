#include "litho/drillholes/surveys.h"

#include "litho/drillholes/stations.h"
#include "litho/drillholes/units.h"

#include <cmath>

namespace litho::drillholes
{
namespace
{

/// No hole is this long, in metres or feet. Tables use such depths for "to the end".
constexpr double open_ended = 60'000;

struct Survey
{
  std::string name;
  const InputFile* file = nullptr;
  std::vector<Station> stations = {};
  /// Whether a station stood for the end of the hole, wherever that is.
  bool open = false;
  /// From a column such as To, in map units.
  double length = 0;
};

using Surveys = std::map<std::string, Survey>;

/// Adds the stations of a table. Returns the scale of its depths.
double read_stations(
  const HoleTable& table, Unit map_unit, const Settings& settings, Surveys& surveys, Report& report)
{
  // With a length and no depth, it is more likely a collar table whose x and y were not found.
  if (table.has(Role::Length) && !table.has(Role::Depth) && settings.collar_file.empty() &&
      !settings.collar)
    table.require({Role::X, Role::Y, Role::Z});
  table.require({Role::Depth, table.angle(), Role::Azimuth});
  report.note(
    "Survey columns: " + table.describe({Role::Hole, Role::Depth, table.angle(), Role::Azimuth}) +
    " (ColumnNames).");
  const double scale = depth_scale(unit_of(table, Role::Depth),
    map_unit == Unit::Automatic ? unit_of(table, Role::X) : map_unit, table.file(), settings,
    report);
  std::vector<Reading> readings;
  std::vector<std::string> names;
  std::vector<double> ends;
  for (const HoleTable::Row& row : table.rows({Role::Depth, table.angle(), Role::Azimuth}, report))
  {
    // Holes that are not chosen still have their say in the sign of dips.
    const bool chosen = is_chosen(names.emplace_back(table.hole(row)), settings);
    if (chosen)
      readings.push_back(reading_of(table, row, table.number(row, Role::Depth)));
    else
    {
      readings.push_back(
        {.angle = formats::to_number(table.field(row, table.angle())).value_or(0)});
      names.back().clear();
    }
    ends.push_back(chosen ? table.optional_number(row, Role::Length).value_or(0) : 0);
  }
  const DipConvention convention = dip_convention(table, readings, settings, report);
  for (std::size_t index = 0; index < readings.size(); ++index)
  {
    if (names[index].empty())
      continue;
    Survey& survey =
      surveys.try_emplace(hole_key(names[index]), Survey{names[index], &table.file()})
        .first->second;
    formats::require_utf8(survey.name, table.file().path());
    if (survey.file != &table.file())
      throw table.file().error_at(
        readings[index].offset, "hole ", names[index], " is also in ", survey.file->path(), ".");
    Station station = station_of(readings[index], convention, scale, table.file());
    if (readings[index].depth >= open_ended)
    {
      survey.open = true;
      station.depth = INFINITY;
      report.note("A station at a depth of 60000 or more stands for the end of its hole.");
    }
    survey.stations.push_back(station);
    if (ends[index] < open_ended)
      survey.length = std::max(survey.length, ends[index] * scale);
  }
  return scale;
}

Hole trace(const Collar& collar, Survey survey, double length_scale, const Settings& settings,
  Report& report)
{
  std::vector<Station>& stations = survey.stations;
  std::ranges::stable_sort(stations, {}, &Station::depth);
  while (stations.size() > 1 && std::isinf(stations.back().depth))
    stations.pop_back();
  if (std::isinf(stations[0].depth))
    stations[0].depth = 0;
  if (stations[0].depth > 0)
    report.note("Above its first station a hole is straight, in that station's direction.");
  if (std::ranges::adjacent_find(stations, {}, &Station::depth) != stations.end())
    report.note("Stations at the same depth are taken in the order of the file.");

  double length = collar.length ? *collar.length * length_scale : survey.length;
  if (length == 0 && (survey.open || stations.back().depth == 0))
  {
    if (!(settings.default_length > 0))
      throw survey.file->error("nothing gives the length of hole ", collar.name,
        ". Add a column such as MaxDepth to the collar table, or set DefaultLength.");
    length = settings.default_length;
    report.note("Holes without a length have DefaultLength.");
  }
  if (length > stations.back().depth)
    report.note("Below its last station a hole goes straight on to its length.");
  try
  {
    return desurvey(collar.name, collar.position, stations, length, settings.arc_tolerance);
  }
  catch (const Error& failure)
  {
    throw survey.file->error(failure.what());
  }
}

/// Joins collars and surveys. `table` is that of the collars, if they have one.
std::vector<Hole> join(const std::vector<Collar>& collars, const HoleTable* table, Surveys surveys,
  double length_scale, const Settings& settings, Report& report)
{
  std::vector<Reading> own;
  for (const Collar& collar : collars)
    if (collar.reading)
      own.push_back(*collar.reading);
  std::optional<DipConvention> convention;
  std::vector<Hole> holes;
  std::vector<std::string> vertical, left_out;
  std::size_t points = 0;
  for (const Collar& collar : collars)
  {
    auto found = surveys.extract(hole_key(collar.name));
    Survey survey =
      found ? std::move(found.mapped()) : Survey{collar.name, table ? &table->file() : nullptr};
    if (!found && table && collar.reading)
    {
      if (!convention)
        convention = dip_convention(*table, own, settings, report);
      survey.stations = {station_of(*collar.reading, *convention, 1, table->file())};
    }
    else if (!found)
    {
      const bool has_length = collar.length || settings.default_length > 0;
      (has_length ? vertical : left_out).push_back(collar.name);
      if (!has_length)
        continue;
      survey.stations = {Station{}};
    }
    points += holes.emplace_back(trace(collar, std::move(survey), length_scale, settings, report))
                .points.size();
    if (points > max_points)
      throw Error(
        "The holes need more than the limit of ", max_points, " points. Raise ArcTolerance.");
  }
  std::vector<std::string> unplaced;
  for (const auto& [key, survey] : surveys)
    unplaced.push_back(survey.name);
  if (table && !unplaced.empty() && holes.size() == vertical.size())
    throw table->file().error(
      "no hole of the survey, such as ", unplaced[0], ", has a collar here.");
  for (const auto& [names, what] :
    {std::pair{&vertical, "Holes without a survey are taken as vertical: "},
      {&left_out, "Holes without a survey or a length are left out: "},
      {&unplaced, "Holes without a collar are left out: "}})
    if (!names->empty())
      report.warnings.push_back(what + listed(*names) + '.');
  report.note("Paths are by minimum curvature, with azimuths clockwise from +y.");
  return holes;
}

double length_scale(const HoleTable& collars, const Settings& settings, Report& report)
{
  return depth_scale(unit_of(collars, length_role(collars)), unit_of(collars, Role::X),
    collars.file(), settings, report);
}

} // namespace

std::vector<Hole> read_surveys(
  const std::vector<HoleTable>& tables, const Settings& settings, Report& report)
{
  Surveys surveys;
  if (settings.collar_file.empty())
  {
    for (const HoleTable& table : tables)
      read_stations(table, Unit::Automatic, settings, surveys, report);
    if (!settings.collar || surveys.size() > 1)
      throw tables[0].file().error("a survey does not say where its holes start. Set CollarFile",
        surveys.size() > 1 ? "." : ", or UseCollarPosition and CollarPosition.");
    std::vector<Collar> collars;
    for (const auto& [key, survey] : surveys)
      collars.push_back({survey.name, *settings.collar});
    return join(collars, nullptr, std::move(surveys), 1, settings, report);
  }

  const InputFile file(settings.collar_file);
  std::optional<HoleTable> table = HoleTable::find(file, settings);
  if (!table)
    throw file.error(
      "no line names the columns x and y of a collar table. If they have other names, "
      "give them in ColumnNames.");
  table->share_hole_column(tables[0]);
  table->require({Role::Hole});
  const std::vector<Collar> collars = read_collars(*table, settings, report);
  double scale = 1;
  for (const HoleTable& survey : tables)
    scale = read_stations(survey, unit_of(*table, Role::X), settings, surveys, report);
  // A survey of one unnamed hole goes with a table of one collar, whatever its file is called.
  if (collars.size() == 1 && surveys.size() == 1 && !tables[0].has(Role::Hole))
    surveys = Surveys{{hole_key(collars[0].name), surveys.begin()->second}};
  if (unit_of(*table, length_role(*table)) != Unit::Automatic)
    scale = length_scale(*table, settings, report);
  return join(collars, &*table, std::move(surveys), scale, settings, report);
}

std::vector<Hole> read_planned_holes(
  const HoleTable& table, const Settings& settings, Report& report)
{
  return join(read_collars(table, settings, report), &table, {},
    length_scale(table, settings, report), settings, report);
}

} // namespace litho::drillholes
