#pragma once

#include "litho/measures/cell_volumes.h"
#include "litho/measures/census.h"

namespace litho
{

enum class Estimator
{
  Forecast,
  PlugIn
};

/// Writes the entropy that some holes leave in a range of cells. It is called from several threads.
using RemainingEntropy = std::function<void(Range cells, double* entropy)>;

/// One value a cell, in bits; NaN where no realization is valid.
struct DrillEntropyMaps
{
  std::span<double> entropy;
  std::span<double> conditional_entropy;
  std::span<double> reduction;
};

struct DrillEntropyTotals
{
  Total size;
  Total entropy;
  Total conditional_entropy;
  Total reduction;

  static auto fields(auto& self)
  {
    return std::tie(self.size, self.entropy, self.conditional_entropy, self.reduction);
  }
};

/// What stays unknown in every cell once all the holes are drilled.
DrillEntropyTotals drill_entropy(const Census& census, const RemainingEntropy& remaining,
  const CellVolumes& volumes, const DrillEntropyMaps& maps, Executor& executor);

} // namespace litho
