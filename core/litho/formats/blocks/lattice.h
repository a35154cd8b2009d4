#pragma once

#include "litho/formats/realization.h"

#include <set>

namespace litho::formats
{

/// The block centres seen in one or more tables, from which the grid follows.
class Lattice
{
public:
  void add_centres(int axis, std::span<const double> centres, double sign);
  /// Throws an error that starts `where` if blocks differ in size.
  void add_sizes(int axis, std::span<const double> sizes, const std::string& where);

  /// The smallest grid that holds every centre. Throws an error that starts `where` if they are
  /// not evenly spaced, or so few for their box that they cannot be a model.
  [[nodiscard]] RegularGrid grid(
    std::size_t rows, const std::string& where, const ReadContext& context) const;

  /// Whether a size column fixes the spacing along an axis.
  [[nodiscard]] bool has_size(int axis) const { return sizes_[axis] > 0; }

private:
  std::array<std::set<double>, 3> centres_;
  Point sizes_{};
};

/// How far a centre may lie from that of its cell, in cell sizes. Tables round their coordinates.
inline constexpr double centre_tolerance = 0.05;

} // namespace litho::formats
