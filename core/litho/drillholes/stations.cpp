#include "litho/drillholes/stations.h"

#include <cmath>

namespace litho::drillholes
{

DipConvention dip_convention(const HoleTable& table, std::span<const Reading> readings,
  const Settings& settings, Report& report)
{
  const auto negative =
    std::ranges::count_if(readings, [](const Reading& r) { return r.angle < 0; });
  const auto positive =
    std::ranges::count_if(readings, [](const Reading& r) { return r.angle > 0; });
  const std::string& name = table.heading(table.angle()).name;
  DipConvention convention = settings.dip;
  // Mining tables say "inclination" for a dip too, but an angle from vertical is never negative.
  if (convention == DipConvention::Automatic && table.angle() == Role::Inclination && negative == 0)
    convention = DipConvention::FromVertical;
  if (convention == DipConvention::Automatic)
  {
    if (negative == positive && negative > 0)
      throw table.file().error("as many values of ", name,
        " are negative as positive, so either could point down. Set DipConvention.");
    convention = negative > positive ? DipConvention::NegativeDown : DipConvention::PositiveDown;
  }
  if (convention == DipConvention::FromVertical)
    report.note(name + " is from vertical, 0 being down (DipConvention).");
  else
  {
    const bool negative_down = convention == DipConvention::NegativeDown;
    const auto upward = negative_down ? positive : negative;
    report.note(
      text(name, " is from horizontal, ", negative_down ? "negative" : "positive", " being down",
        upward > 0 ? text("; stations that point up: ", upward) : "", " (DipConvention)."));
  }
  return convention;
}

Station station_of(
  const Reading& reading, DipConvention convention, double depth_scale, const InputFile& file)
{
  const double inclination = convention == DipConvention::FromVertical   ? reading.angle
                             : convention == DipConvention::PositiveDown ? 90 - reading.angle
                                                                         : 90 + reading.angle;
  if (inclination < -1e-4 || inclination > 180 + 1e-4)
    throw file.error_at(reading.offset, "the angle ", reading.angle, " is not ",
      convention == DipConvention::FromVertical ? "an inclination, from 0 to 180"
                                                : "a dip, from -90 to 90",
      ". Check DipConvention.");
  if (std::isnan(reading.azimuth) && inclination != 0 && inclination != 180)
    throw file.error_at(reading.offset, "the azimuth has no value.");
  if (reading.azimuth < -360 || reading.azimuth > 720)
    throw file.error_at(reading.offset, reading.azimuth, " is not an azimuth in degrees.");
  if (reading.depth < 0)
    throw file.error_at(reading.offset, "the depth ", reading.depth, " is negative.");
  return {
    reading.depth * depth_scale, inclination, std::isnan(reading.azimuth) ? 0 : reading.azimuth};
}

} // namespace litho::drillholes
