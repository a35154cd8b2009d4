#pragma once

#include "litho/forecast/drillable.h"
#include "litho/forecast/pool.h"

namespace litho
{

/// What one hole finds in each draw, ready for any forecast that uses it.
struct HoleLog
{
  struct Batch
  {
    /// The property in question, or what the other logs say of it.
    Channels kriged;
    /// All that is logged.
    std::vector<Channels> seen;
  };

  HoleLog() = default;
  /// `nodes` has one for each drillable cell.
  HoleLog(const Pool& pool, const Drillable& drillable, std::span<const Node> nodes,
    const HoleCells& cells);

  struct Cell
  {
    /// Among the drillable ones.
    std::size_t index;
    CellId id;
    Node node;
    /// Whether anything that is logged in it varies.
    bool tells;
  };

  std::vector<Cell> cells;
  NodeBox box;
  /// Whether the property in question is logged.
  bool resolves_cells = false;
  std::vector<Batch> batches;
};

} // namespace litho
