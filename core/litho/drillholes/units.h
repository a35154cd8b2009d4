#pragma once

#include "litho/drillholes/hole_table.h"

namespace litho::drillholes
{

/// The unit of length that a word names; Automatic if none.
[[nodiscard]] Unit unit_named(std::string_view word);

/// The unit in a column's heading; Automatic if it has none or the column is absent.
[[nodiscard]] Unit unit_of(const HoleTable& table, Role role);

/// What to multiply depths and heights by to get map units. The settings win over what the file
/// says. Throws if only depths are known to be in feet.
[[nodiscard]] double depth_scale(Unit stated_depth, Unit stated_map, const InputFile& file,
  const Settings& settings, Report& report);

/// The same for a column of heights, which is in map units unless its heading says otherwise.
[[nodiscard]] double height_scale(const HoleTable& table, const Settings& settings, Report& report);

/// Whether a column of heights is depth or elevation, as far as its name says.
[[nodiscard]] Vertical vertical_named(const formats::Heading& heading);

} // namespace litho::drillholes
