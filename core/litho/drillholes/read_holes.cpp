#include "litho/drillholes/read_holes.h"

#include "litho/drillholes/surveys.h"
#include "litho/drillholes/trace_table.h"
#include "litho/drillholes/well_files.h"

#include <deque>
#include <set>

namespace litho::drillholes
{
namespace
{

/// Whether no hole has a second row.
bool has_one_row_a_hole(const HoleTable& table)
{
  Report ignored;
  std::set<std::string> names;
  for (const HoleTable::Row& row : table.rows({Role::X, Role::Y}, ignored))
    if (!names.insert(hole_key(table.hole(row))).second)
      return false;
  return true;
}

/// TVD is from the well's own datum, and the x and y beside it are often offsets.
bool has_positions(const HoleTable& table)
{
  return table.has(Role::X) && table.has(Role::Y) && table.has(Role::Z) &&
         !(table.heading(Role::Z).key == "tvd" && table.has(table.angle()));
}

HoleTable table_of(const InputFile& file, const Settings& settings)
{
  std::optional<HoleTable> table = HoleTable::find(file, settings);
  if (!table)
    table = find_bare_trace(file);
  if (!table)
    throw file.error(
      "no line names the columns of a survey (depth, dip, azimuth) or a trace (x, y, "
      "z), and this is not an RMS or ResInsight well or three bare columns of x, y "
      "and z. If the columns have other names, give them in ColumnNames.");
  return std::move(*table);
}

void check_names(const std::vector<Hole>& holes, const std::string& path, const Settings& settings)
{
  for (const std::string& pattern : formats::comma_list(settings.holes))
    if (std::ranges::none_of(holes, [&](const Hole& hole) { return matches(hole.name, pattern); }))
      throw Error(path, ": Holes names ", pattern, ", but there is no such hole.");
  if (holes.empty())
    throw Error(path, ": there is no hole.");
}

} // namespace

std::vector<Hole> read_holes(
  const std::vector<std::string>& paths, const Settings& settings, Report& report)
{
  if (!(settings.arc_tolerance > 0))
    throw Error("ArcTolerance is ", settings.arc_tolerance, "; it must be above 0.");
  if (settings.collar && !settings.collar_file.empty())
    throw Error("Set either CollarFile or UseCollarPosition, not both.");
  const bool collars_given = settings.collar || !settings.collar_file.empty();
  std::vector<Hole> holes;
  const auto add = [&](std::vector<Hole> more) {
    std::ranges::move(more, std::back_inserter(holes));
  };
  std::deque<InputFile> files;
  std::vector<HoleTable> surveys;
  for (const std::string& path : paths)
  {
    const InputFile& file = files.emplace_back(path);
    if (is_rms_well(file))
      add(place_traces(read_rms_wells(file, report), file, settings, report));
    else if (is_resinsight_wells(file))
      add(place_traces(read_resinsight_wells(file, report), file, settings, report));
    else if (HoleTable table = table_of(file, settings);
             (table.has(table.angle()) || table.has(Role::Azimuth)) &&
             (collars_given || !has_positions(table)))
      surveys.push_back(std::move(table));
    else if (table.has_directions() && has_one_row_a_hole(table))
      add(read_planned_holes(table, settings, report));
    else
      add(place_traces(read_trace_table(table, report), file, settings, report));
  }
  if (!surveys.empty())
    add(read_surveys(surveys, settings, report));
  else if (collars_given)
    throw Error(paths.at(0), ": the file lists positions, not a survey of dips and azimuths. Clear "
                             "CollarFile and UseCollarPosition.");
  check_names(holes, paths.at(0), settings);
  return holes;
}

Likeness likeness(const InputFile& file)
{
  if (is_rms_well(file) || is_resinsight_wells(file))
    return Likeness::Holes;
  const std::optional<HoleTable> table = HoleTable::find(file, {});
  if (!table)
  {
    formats::Lines lines(file);
    const bool starts_bare = formats::leading_numbers(lines.next()).size() == 3 &&
                             formats::leading_numbers(lines.next()).size() == 3;
    return starts_bare ? Likeness::Points : Likeness::None;
  }
  if (table->has_directions() || (has_positions(*table) && table->has(Role::Depth)))
    return Likeness::Holes;
  return has_positions(*table) ? Likeness::Points : Likeness::None;
}

} // namespace litho::drillholes
