#pragma once

#include "litho/forecast/logbook.h"
#include "litho/forecast/tile_scores.h"
#include "litho/planner/target.h"

namespace litho
{

/// A fall in the target's mean entropy.
struct Gain
{
  double bits = 0;
  DrawGains by_draw;

  void add(const Gain& other, float factor = 1)
  {
    bits += factor * other.bits;
    by_draw.add(other.by_draw, factor);
  }
  [[nodiscard]] Gain less(const Gain& other) const
  {
    Gain difference = *this;
    difference.add(other, -1);
    return difference;
  }
  static auto fields(auto& self) { return std::tie(self.bits, self.by_draw); }
};

/// An ensemble, its target, and the cells that holes may drill.
struct DrillProblem
{
  /// All must outlive it. `drillable_cells` has the property in question. Collective.
  DrillProblem(const Pool& forecasts, const Drillable& drillable, const Census& drillable_cells,
    const Target& aim, Executor& executor);

  /// What some holes gain together, as `drill_entropy` finds it. Collective.
  [[nodiscard]] Gain gain_of(HoleLogs holes, Executor& executor) const;

  const Pool& pool;
  const Census& cells;
  const Target& target;
  Logbook logbook;
  /// The target's uncertain cells.
  CellOrder order;
};

} // namespace litho
