#pragma once

#include "litho/forecast/cell_order.h"
#include "litho/forecast/channels.h"
#include "litho/measures/excerpt.h"

namespace litho
{

/// Gives every rank the cells with these ids. Collective.
using Gather = std::function<Excerpt(std::span<const CellId> ids)>;

/// A sample of cells, in which all pairs are compared.
struct Patch
{
  std::vector<Node> nodes;
  Channels channels;
};

/// All the uncertain cells of a small model. Of a large one, several patches that each lie on a few
/// planes along every axis, so that they have many pairs at short offsets and some at all.
[[nodiscard]] std::vector<Patch> sample_patches(const CellOrder& order, const Gather& gather,
  Channels::Kind kind, const Draws& draws, Executor& executor);

} // namespace litho
