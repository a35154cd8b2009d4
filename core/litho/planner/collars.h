#pragma once

#include "litho/geometry/polyline.h"

#include <span>

/// Where candidate holes may start.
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

} // namespace litho
