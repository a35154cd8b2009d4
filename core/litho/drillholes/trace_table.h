#pragma once

#include "litho/drillholes/traces.h"

namespace litho::drillholes
{

/// A table with the columns x, y and z, with Petrel's header if it has one.
[[nodiscard]] Traces read_trace_table(const HoleTable& table, Report& report);

/// Rows of x, y and z without column names.
[[nodiscard]] std::optional<HoleTable> find_bare_trace(const InputFile& file);

} // namespace litho::drillholes
