#include "litho/drillholes/collars.h"

#include "litho/constants.h"
#include "litho/drillholes/units.h"

#include <cmath>

namespace litho::drillholes
{

Role length_role(const HoleTable& table)
{
  return table.has(Role::Length) ? Role::Length : Role::Depth;
}

Reading reading_of(const HoleTable& table, const HoleTable::Row& row, double depth)
{
  const auto degrees = [&](Role role) {
    return table.number(row, role) / (table.heading(role).unit.starts_with("rad") ? degree : 1);
  };
  return {row.offset, depth, degrees(table.angle()),
    table.optional_number(row, Role::Azimuth) ? degrees(Role::Azimuth) : NAN};
}

std::vector<Collar> read_collars(const HoleTable& table, const Settings& settings, Report& report)
{
  table.require({Role::X, Role::Y, Role::Z});
  report.note("Collar columns: " +
              table.describe({Role::Hole, Role::X, Role::Y, Role::Z, length_role(table)}) +
              " (ColumnNames).");
  const bool is_depth =
    (settings.vertical == Vertical::Automatic ? vertical_named(table.heading(Role::Z))
                                              : settings.vertical) == Vertical::Depth;
  report.note(
    is_depth ? "Collar z is depth (VerticalAxis)." : "Collar z is elevation (VerticalAxis).");
  const double up = (is_depth ? -1 : 1) * height_scale(table, settings, report);

  std::vector<Collar> collars;
  std::map<std::string, std::size_t> seen;
  for (const HoleTable::Row& row : table.rows({Role::X, Role::Y, Role::Z}, report))
  {
    const std::string name = table.hole(row);
    if (!is_chosen(name, settings))
      continue;
    formats::require_utf8(name, table.file().path());
    Collar collar{name,
      {table.number(row, Role::X), table.number(row, Role::Y), up * table.number(row, Role::Z)},
      table.optional_number(row, length_role(table))};
    // Databases write 0 or a negative number for a length that they do not know.
    if (collar.length <= 0)
      collar.length.reset();
    if (table.has_directions() && table.optional_number(row, table.angle()))
      collar.reading = reading_of(table, row, 0);
    const auto [entry, fresh] = seen.emplace(hole_key(name), collars.size());
    if (fresh)
      collars.push_back(std::move(collar));
    else if (collars[entry->second] != collar)
      throw table.file().error_at(row.offset, "hole ", name, " already has another collar.");
  }
  return collars;
}

} // namespace litho::drillholes
