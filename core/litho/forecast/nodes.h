#pragma once

#include "litho/base/bits.h"

#include <Eigen/Core>

namespace litho
{

/// A cell's i, j and k. On a grid without them it is a rounded position, which cells may share.
using Node = Eigen::Array3i;

/// Each of a node's numbers is from 0 to below this.
inline constexpr int node_limit = 1 << 21;

[[nodiscard]] inline float length(const Node& lag)
{
  const auto square = [&](int axis) { return static_cast<float>(lag[axis]) * lag[axis]; };
  return std::sqrt(square(0) + square(1) + square(2));
}

/// The nodes from `low` to `high`, with both.
struct NodeBox
{
  Node low = Node::Constant(node_limit);
  Node high = Node::Constant(-1);

  void add(const NodeBox& other)
  {
    low = low.min(other.low);
    high = high.max(other.high);
  }
  [[nodiscard]] Node size() const { return high - low + 1; }
  [[nodiscard]] bool holds(const Node& node) const
  {
    return (node >= low).all() && (node <= high).all();
  }
  [[nodiscard]] float diagonal() const { return length(size()); }
  [[nodiscard]] float distance(const NodeBox& other) const
  {
    return length((low - other.high).max(other.low - high).max(0));
  }
  /// To the nearest.
  [[nodiscard]] float distance(std::span<const NodeBox> others) const
  {
    float least = node_limit;
    for (const NodeBox& other : others)
      least = std::min(least, distance(other));
    return least;
  }
};

/// The bits of i, j and k in turn. In the order of these codes, every aligned block is one run.
[[nodiscard]] inline Word morton_code(const Node& node)
{
  Word code = 0;
  for (int axis = 0; axis < 3; ++axis)
  {
    auto bits = static_cast<Word>(node[axis]);
    bits = (bits | bits << 32) & 0x001f00000000ffff;
    bits = (bits | bits << 16) & 0x001f0000ff0000ff;
    bits = (bits | bits << 8) & 0x100f00f00f00f00f;
    bits = (bits | bits << 4) & 0x10c30c30c30c30c3;
    code |= ((bits | bits << 2) & 0x1249249249249249) << axis;
  }
  return code;
}

[[nodiscard]] inline Node node_of(Word code)
{
  Node node;
  for (int axis = 0; axis < 3; ++axis)
  {
    Word bits = code >> axis & 0x1249249249249249;
    bits = (bits | bits >> 2) & 0x10c30c30c30c30c3;
    bits = (bits | bits >> 4) & 0x100f00f00f00f00f;
    bits = (bits | bits >> 8) & 0x001f0000ff0000ff;
    bits = (bits | bits >> 16) & 0x001f00000000ffff;
    node[axis] = static_cast<int>((bits | bits >> 32) & (node_limit - 1));
  }
  return node;
}

} // namespace litho
