#pragma once

#include "litho/drillholes/hole_table.h"

namespace litho::drillholes
{

/// Desurveys the holes of survey tables from their collars, which come from CollarFile or
/// CollarPosition. Holes are in the order of the collar table.
[[nodiscard]] std::vector<Hole> read_surveys(
  const std::vector<HoleTable>& tables, const Settings& settings, Report& report);

/// The straight holes of a collar table that has a direction and a length for each.
[[nodiscard]] std::vector<Hole> read_planned_holes(
  const HoleTable& table, const Settings& settings, Report& report);

} // namespace litho::drillholes
