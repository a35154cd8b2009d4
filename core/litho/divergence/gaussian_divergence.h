#pragma once

#include "litho/divergence/divergence.h"
#include "litho/stack/value_ensemble.h"

namespace litho
{

/// Compares the Gaussians fitted to two ensembles' values in the same cells.
DivergenceTotals gaussian_divergence(std::span<const Moments> input,
  std::span<const Moments> reference, DivergenceEstimator estimator, Inflations inflations,
  const CellWeights& weights, const DivergenceMaps& maps, Executor& executor);

} // namespace litho
