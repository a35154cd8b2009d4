#include "litho/measures/mutual_information.h"

#include "litho/kernels/counting.h"
#include "litho/kernels/pairs.h"

namespace litho
{

void MutualInformationTotals::add(const MutualInformationTotals& other)
{
  size.add(other.size);
  mutual_information.add(other.mutual_information);
  noise_floor.add(other.noise_floor);
}

MutualInformationTotals mutual_information(const Census& census, const Census& source,
  std::size_t picked, double inflation, const CellWeights& weights,
  const MutualInformationMaps& maps, Executor& executor)
{
  const kernels::PickedUnits units(source, picked);
  const auto measure = [&](Range range) {
    kernels::pair_with_pick(census, units, range, maps);
    for (std::size_t cell = range.first; inflation != 1 && cell < range.last; ++cell)
      maps.noise_floor[cell] *= inflation;
    const auto [size, shared] = kernels::add_up(maps.mutual_information, weights, range);
    return MutualInformationTotals{
      size, shared, kernels::add_up(maps.noise_floor, weights, range).sum};
  };
  return executor.sum_ranges(census.cells(), cells_per_task, measure);
}

} // namespace litho
