#include "litho/drill/drill_entropy.h"

#include "litho/measures/kernels/counting.h"

namespace litho
{

DrillEntropyTotals drill_entropy(const Census& census, const RemainingEntropy& remaining,
  const CellVolumes& volumes, const DrillEntropyMaps& maps, Executor& executor)
{
  const auto measure = [&](Range range) {
    remaining(range, &maps.conditional_entropy[range.first]);
    for (std::size_t cell = range.first; cell < range.last; ++cell)
    {
      maps.entropy[cell] = census.entropy()[cell];
      maps.reduction[cell] = maps.entropy[cell] - maps.conditional_entropy[cell];
    }
    const auto [size, entropy] = kernels::add_up(maps.entropy, volumes, range);
    return DrillEntropyTotals{size, entropy,
      kernels::add_up(maps.conditional_entropy, volumes, range).sum,
      kernels::add_up(maps.reduction, volumes, range).sum};
  };

  return executor.sum_ranges(census.cells(), cells_per_task, measure);
}

} // namespace litho
