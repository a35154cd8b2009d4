#pragma once

#include "litho/geometry/point.h"

#include <span>
#include <vector>

namespace litho
{

/// In degrees: the azimuth clockwise from north (+y), and the dip downwards from horizontal.
struct Bearing
{
  double azimuth = 0;
  double dip = 90;

  /// A vertical direction has azimuth 0.
  [[nodiscard]] static Bearing of(const Point& direction);
  [[nodiscard]] Point direction() const;
};

/// Each azimuth with each dip, and a vertical once. Throws for a dip beyond 90 degrees.
[[nodiscard]] std::vector<Bearing> fan_of(
  std::span<const double> azimuths, std::span<const double> dips);

} // namespace litho
