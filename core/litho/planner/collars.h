#pragma once

#include "litho/geometry/point.h"

#include <span>

/// Where candidate holes may start, and which way they point.
namespace litho
{

/// Ground in map view: all that lies inside an odd number of outlines of any one parcel.
class Area
{
public:
  /// Each outline is closed from its last point to its first.
  void add_parcel(std::vector<Polyline> outlines);

  [[nodiscard]] bool empty() const { return parcels_.empty(); }
  [[nodiscard]] const Box& bounds() const { return bounds_; }
  /// Points on an outline count as inside.
  [[nodiscard]] bool contains(const Point& point) const;

private:
  std::vector<std::vector<Polyline>> parcels_;
  Box bounds_ = Box::empty();
};

/// At most `count` points, as evenly spaced as can be, over the part of a model that `within`
/// covers in map view. They lie at the middles of columns about `pitch` wide, or with `on_lines` at
/// their corners, and at the model's highest z.
[[nodiscard]] std::vector<Point> collar_lattice(
  const Box& model, const Box& within, const Point& pitch, bool on_lines, std::size_t count);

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
