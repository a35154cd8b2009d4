#include "litho/drill/drill_entropy.h"

#include <numeric>

namespace litho
{

DrillEntropyTotals drill_entropy(const Census& census, std::span<const Hole> holes,
  Estimator estimator, const CellWeights& weights, const DrillEntropyMaps& maps, Executor& executor)
{
  const EvidenceTables tables(census.realizations(), census.stack().layout.units);
  const LogEstimator logs(census, tables, holes, estimator);

  const auto measure = [&](Range range) {
    std::vector<std::size_t> cells(range.size());
    std::iota(cells.begin(), cells.end(), range.first);
    logs.remaining_entropy(cells, &maps.conditional_entropy[range.first]);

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

  DrillEntropyTotals totals;
  for (const auto& part : executor.map_ranges(census.cells(), cells_per_task / 4, measure))
  {
    totals.size.add(part.size);
    totals.entropy.add(part.entropy);
    totals.conditional_entropy.add(part.conditional_entropy);
    totals.reduction.add(part.reduction);
  }
  return totals;
}

} // namespace litho
