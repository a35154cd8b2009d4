#pragma once

#include "litho/drillholes/hole_table.h"

namespace litho::drillholes
{

/// Paths as a file lists them, before z points up.
struct Traces
{
  /// A hole's depths are empty if the file has none.
  std::vector<Hole> holes;
  /// What the format or the column's name says of z.
  Vertical vertical = Vertical::Automatic;
  /// Whether that rests on a name alone. Petrel's TVDSS is negative downwards.
  bool only_named = false;
  Unit map_unit = Unit::Automatic;
  Unit height_unit = Unit::Automatic;
  Unit depth_unit = Unit::Automatic;
};

[[nodiscard]] bool is_rms_well(const InputFile& file);
/// One well, or several with a header each.
[[nodiscard]] Traces read_rms_wells(const InputFile& file, Report& report);

/// Rows of x, y, TVD and MD under lines that name their wells.
[[nodiscard]] bool is_resinsight_wells(const InputFile& file);
[[nodiscard]] Traces read_resinsight_wells(const InputFile& file, Report& report);

/// A table with the columns x, y and z, with Petrel's header if it has one.
[[nodiscard]] Traces read_trace_table(const HoleTable& table, Report& report);

/// Rows of x, y and z without column names.
[[nodiscard]] std::optional<HoleTable> find_bare_trace(const InputFile& file);

/// The holes with z up, in map units, from the collar down and with measured depths. Throws if z
/// could be either depth or elevation.
[[nodiscard]] std::vector<Hole> place_traces(
  Traces traces, const InputFile& file, const Settings& settings, Report& report);

} // namespace litho::drillholes
