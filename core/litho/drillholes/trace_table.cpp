#include "litho/drillholes/trace_table.h"

#include "litho/drillholes/units.h"

namespace litho::drillholes
{
namespace
{

using namespace formats;

/// Takes the name and the units from the # lines of a Petrel trace.
void read_petrel_header(const InputFile& file, Traces& traces, Report& report)
{
  Lines lines(file);
  for (std::string_view line = lines.next(); line.starts_with('#'); line = lines.next())
  {
    const std::string plain = lower(line);
    const auto has = [&](std::string_view words) { return plain.find(words) != std::string::npos; };
    const Unit unit = has("(m)") || has(" m-units") ? Unit::Metres
                      : has("(ft") || has(" ft")    ? Unit::Feet
                                                    : Unit::Automatic;
    if (has("from petrel"))
    {
      report.note("The format is Petrel's well trace.");
      traces.vertical = traces.only_named ? traces.vertical : Vertical::Elevation;
    }
    else if (const std::string_view name = trim(line.substr(line.find(':') + 1));
             has("well name:") && traces.holes.size() == 1 && !name.empty())
      traces.holes[0].name = name;
    else if (has("x-coordinate"))
      traces.map_unit = unit;
    else if (has("depth (z"))
      traces.height_unit = traces.depth_unit = unit;
  }
}

} // namespace

Traces read_trace_table(const HoleTable& table, Report& report)
{
  table.require({Role::X, Role::Y, Role::Z});
  report.note(
    "Trace columns: " + table.describe({Role::Hole, Role::X, Role::Y, Role::Z, Role::Depth}) +
    " (ColumnNames).");
  const Vertical named = vertical_named(table.heading(Role::Z));
  Traces traces{{}, named, named != Vertical::Automatic, unit_of(table, Role::X),
    unit_of(table, Role::Z), unit_of(table, Role::Depth)};
  std::map<std::string, std::size_t> positions;
  for (const HoleTable::Row& row : table.rows({Role::X, Role::Y, Role::Z}, report))
  {
    const std::string name = table.hole(row);
    const auto [entry, fresh] = positions.emplace(hole_key(name), traces.holes.size());
    Hole& hole = fresh ? traces.holes.emplace_back(Hole{name}) : traces.holes[entry->second];
    hole.points.push_back(
      {table.number(row, Role::X), table.number(row, Role::Y), table.number(row, Role::Z)});
    if (table.has(Role::Depth))
      hole.depths.push_back(table.number(row, Role::Depth));
  }
  read_petrel_header(table.file(), traces, report);
  return traces;
}

std::optional<HoleTable> find_bare_trace(const InputFile& file)
{
  std::optional<Table> table = find_bare_table(file);
  if (!table || table->headings.size() > 3)
    return std::nullopt;
  // A line of words straight above the numbers names their columns, and not as x, y and z.
  std::string_view above;
  Lines lines(file);
  for (std::string_view line = lines.next(); file.offset(line) < table->body; line = lines.next())
    above = line;
  Fields names(above, table->separator);
  if (names.next_row() && names.rest_of_row().size() == 3)
    return std::nullopt;
  table->headings = {heading_of("x"), heading_of("y"), heading_of("z")};
  return HoleTable(file, *table, {});
}

} // namespace litho::drillholes
