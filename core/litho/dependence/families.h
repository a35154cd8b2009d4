#pragma once

#include "litho/dependence/spanning_tree.h"

namespace litho
{

/// For each of the tree's places, the first of its family of noisy copies, or itself. A family is a
/// part of the tree that a gap in the lengths of the links sets apart, unless it is a scenario.
[[nodiscard]] std::vector<std::size_t> find_families(
  const Sequence& sequence, const SpanningTree& tree);

} // namespace litho
