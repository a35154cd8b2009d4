#pragma once

#include "litho/drillholes/hole_table.h"

namespace litho::drillholes
{

/// One column of a table of intervals, with an entry for each row.
struct LogColumn
{
  std::string name;
  /// NaN where there is none. For text, the numbers are places in `labels`.
  std::vector<double> numbers = {};
  std::vector<std::string> labels = {};
};

/// The columns that are not the hole or its depths. Those that cannot be a log are left out, and
/// reported.
[[nodiscard]] std::vector<LogColumn> read_log_columns(
  const HoleTable& table, std::span<const HoleTable::Row> rows, Report& report);

} // namespace litho::drillholes
