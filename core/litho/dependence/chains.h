#pragma once

#include "litho/dependence/spanning_tree.h"

#include <optional>

namespace litho
{

/// Between realizations that are 1, 2, ... apart: 1 - their mean distance over that of any pair.
/// It is 0 outside the runs of positive values that hold a significant one, and ends with the last
/// of those. Of a `known` chain, the first run counts in any case.
[[nodiscard]] std::vector<double> correlogram(const Sequence& sequence, bool known);

/// Whether neighbours are alike only because they were sorted or grouped, or are a sweep.
[[nodiscard]] bool is_arranged(const Sequence& sequence, const std::vector<double>& correlations);

/// The realizations in the order of their chain, if the tree shows that they are one.
[[nodiscard]] std::optional<Sequence> unshuffle(const Sequence& sequence, const SpanningTree& tree);

} // namespace litho
