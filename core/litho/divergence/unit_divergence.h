#pragma once

#include "litho/divergence/divergence.h"
#include "litho/divergence/unit_matching.h"
#include "litho/measures/census.h"

namespace litho
{

/// The factors by which each ensemble's variances exceed those of independent realizations.
struct Inflations
{
  double input = 1;
  double reference = 1;
};

/// Compares the units, or bins, of two stacks of the same cells.
DivergenceTotals unit_divergence(const Census& input, const Census& reference,
  std::span<const UnitPair> units, DivergenceEstimator estimator, Inflations inflations,
  const CellWeights& weights, const DivergenceMaps& maps, Executor& executor);

} // namespace litho
