#pragma once

#include "litho/drillholes/hole.h"

namespace litho::drillholes
{

/// Every log, with the names of its codes if it has units.
using Legends = std::map<std::string, LogUnits>;

/// Adds the logs in tables of intervals to the holes, which get two points at each end of an
/// interval: one for above it and one for below. Afterwards a code means the same in every hole.
[[nodiscard]] Legends add_logs(std::vector<Hole>& holes, const std::vector<std::string>& paths,
  const Settings& settings, Report& report);

} // namespace litho::drillholes
