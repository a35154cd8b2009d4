#pragma once

#include "litho/planner/drill_problem.h"

#include <map>

namespace litho
{

/// Measures what single holes add to those that are given, on a sample of the target that is
/// densest near each. Collective.
class GainMeter
{
public:
  struct Effort
  {
    std::size_t tiles;
    std::size_t sites_per_tile;
    std::size_t batches;
  };
  using Holes = std::span<const HoleCells* const>;

  /// Forecasts are calibrated on the pilots, each with the given holes, which must outlive it.
  GainMeter(const DrillProblem& problem, HoleLogs given, Holes pilots, Executor& executor);

  [[nodiscard]] std::vector<Gain> measure(Holes holes, const Effort& effort);

private:
  struct Trials;
  [[nodiscard]] Forecaster forecaster_with(const HoleLog& hole) const;

  const DrillProblem& problem_;
  Executor& executor_;
  Forecaster given_;
  kernels::Link link_;
  /// What the given holes gain in a run of cells, with so many sites and batches.
  std::map<std::array<std::size_t, 4>, Gain> baselines_;
};

} // namespace litho
