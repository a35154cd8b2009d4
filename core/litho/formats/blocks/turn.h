#pragma once

#include "litho/formats/blocks/block_rows.h"

namespace litho::formats
{

/// The plan of a block model that is rotated about z.
struct Turn
{
  using Vector = std::array<double, 2>;

  /// The centre of one block.
  Vector origin{};
  /// A block's edges: the one closer to +x, then the one to its left.
  std::array<Vector, 2> edges{};

  [[nodiscard]] double size(int axis) const;
  /// Of the second edge, in degrees clockwise from +y.
  [[nodiscard]] double azimuth() const;

  /// Makes a centre its distances from the origin along the edges, without the table's rounding.
  /// Returns false if it is not that of a block.
  bool straighten(double& x, double& y) const;
  /// Takes a grid of straightened centres to the map.
  [[nodiscard]] RegularGrid on_map(RegularGrid grid) const;
};

/// Empty unless the centres in these columns lie on a rectangular lattice that is rotated.
[[nodiscard]] std::optional<Turn> find_turn(const BlockRows& rows, std::size_t x, std::size_t y);

} // namespace litho::formats
