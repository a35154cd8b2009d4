#pragma once

#include "litho/dependence/dependence.h"
#include "litho/measures/cell_volumes.h"
#include "litho/measures/census.h"

namespace litho
{

/// One value a cell. Where no realization is valid, `valid_count` is 0 and the others are NaN.
struct CellEntropyMaps
{
  std::span<double> entropy;
  /// The standard error of the entropy.
  std::span<double> error;
  /// The code of the commonest unit; the first of equals.
  std::span<double> most_likely_unit;
  std::span<float> cardinality;
  /// 1 - the commonest unit's share.
  std::span<double> variability;
  std::span<int> valid_count;
  /// One map a unit, or none.
  std::vector<std::span<double>> probability;
};

/// Sums over the cells that have a valid realization.
struct CellEntropyTotals
{
  Total size;
  Total entropy;
  std::size_t uncertain_cells = 0;
  /// For each unit: its probability, and the binary entropy of that.
  std::vector<Total> probability;
  std::vector<Total> fuzziness;

  static auto fields(auto& self)
  {
    return std::tie(
      self.size, self.entropy, self.uncertain_cells, self.probability, self.fuzziness);
  }
};

/// The weights need not be those of the census, if they are 0 wherever those are. So new weights
/// need no new census.
CellEntropyTotals cell_entropy(const Census& census, const Weights& weights,
  std::span<const Unit> units, const Dependence& dependence, const CellVolumes& volumes,
  const CellEntropyMaps& maps, Executor& executor);

} // namespace litho
