#pragma once

#include "litho/measures/cell_weights.h"
#include "litho/measures/census.h"

namespace litho
{

/// In each realization, the unit's share of the volume of the counted cells that have data; NaN if
/// none has.
[[nodiscard]] std::vector<double> unit_shares(
  const Census& census, std::size_t unit, const CellWeights& region, Executor& executor);

/// One value a cell; NaN where no valid realization has any weight.
struct WeightedMaps
{
  std::span<double> entropy;
  /// One map a unit.
  std::vector<std::span<double>> probability;
};

/// Sums over the cells that are not NaN.
struct WeightedTotals
{
  Total size;
  Total entropy;
  std::vector<Total> probability;

  static auto fields(auto& self) { return std::tie(self.size, self.entropy, self.probability); }
};

/// `weights` has one for each realization, and they add up to 1.
WeightedTotals weighted_entropy(const Census& census, std::span<const double> weights,
  const CellWeights& cell_weights, const WeightedMaps& maps, Executor& executor);

} // namespace litho
