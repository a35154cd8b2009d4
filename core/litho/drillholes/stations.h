#pragma once

#include "litho/drillholes/collars.h"
#include "litho/drillholes/desurvey.h"

namespace litho::drillholes
{

/// The user's convention, or else the one that the table's name for the angle and its commoner
/// sign point to. Throws if as many angles have one sign as the other.
[[nodiscard]] DipConvention dip_convention(const HoleTable& table,
  std::span<const Reading> readings, const Settings& settings, Report& report);

/// Throws, naming the line, if an angle is out of range or a depth negative. A missing azimuth is
/// allowed only where the hole is vertical.
[[nodiscard]] Station station_of(
  const Reading& reading, DipConvention convention, double depth_scale, const InputFile& file);

} // namespace litho::drillholes
