#pragma once

#include "litho/dependence/sequence.h"

#include <array>
#include <cmath>

namespace litho
{

/// The minimum spanning tree of some realizations, by Prim's method. It does not depend on their
/// order, but for ties.
struct SpanningTree
{
  /// Fewer show no pattern.
  static constexpr std::size_t fewest_members = 5;
  /// The work grows with the square of the size, so callers keep to this.
  static constexpr std::size_t most_members = 2048;

  struct Link
  {
    std::size_t place = 0;
    double length = HUGE_VAL;
  };

  SpanningTree(const Sequence& sequence, std::size_t root);

  /// The places as they joined the tree. Along a branch, that is one after the other.
  std::vector<std::size_t> order;
  /// By place: its link towards the root, and how far its nearest others are.
  std::vector<Link> parents;
  std::vector<std::array<double, 4>> nearest;
};

} // namespace litho
