#include "litho/drill/drill_entropy.h"

#include <numeric>

namespace litho
{

void DrillEntropyTotals::add(const DrillEntropyTotals& other)
{
  size.add(other.size);
  entropy.add(other.entropy);
  conditional_entropy.add(other.conditional_entropy);
  reduction.add(other.reduction);
}

DrillEntropyTotals drill_entropy(const Census& census, const Logs& logs, Estimator estimator,
  const CellWeights& weights, const DrillEntropyMaps& maps, Executor& executor)
{
  const EvidenceTables tables(census.realizations(), census.stack().layout.units);
  const LogEstimator estimate(census, tables, logs, estimator);

  const auto measure = [&](Range range) {
    std::vector<std::size_t> cells(range.size());
    std::iota(cells.begin(), cells.end(), range.first);
    estimate.remaining_entropy(cells, &maps.conditional_entropy[range.first]);

    DrillEntropyTotals totals;
    for (const std::size_t cell : cells)
    {
      maps.entropy[cell] = census.entropy()[cell];
      maps.reduction[cell] = maps.entropy[cell] - maps.conditional_entropy[cell];
      if (census[cell].valid == 0 || !weights.counts(cell))
        continue;
      const double volume = weights.volume(cell);
      totals.size.add(1, volume);
      totals.entropy.add(maps.entropy[cell], volume);
      totals.conditional_entropy.add(maps.conditional_entropy[cell], volume);
      totals.reduction.add(maps.reduction[cell], volume);
    }
    return totals;
  };

  return executor.sum_ranges(census.cells(), cells_per_task / 4, measure);
}

} // namespace litho
