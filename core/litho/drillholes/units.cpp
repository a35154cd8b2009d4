#include "litho/drillholes/units.h"

#include "litho/constants.h"

namespace litho::drillholes
{

using formats::is_listed;

Unit unit_named(std::string_view word)
{
  if (is_listed(word, "m metre metres meter meters mrkb mmsl mmd mtvd"))
    return Unit::Metres;
  return is_listed(word, "ft feet foot usft ftus") ? Unit::Feet : Unit::Automatic;
}

Unit unit_of(const HoleTable& table, Role role)
{
  return table.has(role) ? unit_named(table.heading(role).unit) : Unit::Automatic;
}

double depth_scale(Unit stated_depth, Unit stated_map, const InputFile& file,
  const Settings& settings, Report& report)
{
  const Unit depth = settings.depth_unit == Unit::Automatic ? stated_depth : settings.depth_unit;
  const Unit map = settings.map_unit == Unit::Automatic ? stated_map : settings.map_unit;
  if (depth == Unit::Feet && map == Unit::Automatic)
    throw file.error("depths are in feet, and nothing gives the unit of x and y. Set MapUnit.");
  if (depth == Unit::Automatic || map == Unit::Automatic || depth == map)
    return 1;
  report.note(depth == Unit::Feet
                ? "Depths are converted from feet to metres (DepthUnit, MapUnit)."
                : "Depths are converted from metres to feet (DepthUnit, MapUnit).");
  return depth == Unit::Feet ? metres_per_foot : 1 / metres_per_foot;
}

double height_scale(const HoleTable& table, const Settings& settings, Report& report)
{
  Settings heights;
  heights.map_unit = settings.map_unit;
  return depth_scale(
    unit_of(table, Role::Z), unit_of(table, Role::X), table.file(), heights, report);
}

Vertical vertical_named(const formats::Heading& heading)
{
  if (heading.key.find("tvd") != std::string::npos || heading.key == "depth")
    return Vertical::Depth;
  return is_listed(heading.key, "elevation elev rl altitude") ? Vertical::Elevation
                                                              : Vertical::Automatic;
}

} // namespace litho::drillholes
