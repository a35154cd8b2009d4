#include "litho/measures/mutual_information.h"

#include "litho/kernels/value_range.h"
#include "litho/measures/kernels/counting.h"
#include "litho/measures/kernels/pairs.h"
#include "litho/measures/weighted_pairs.h"

namespace litho
{

void MutualInformationTotals::add(const MutualInformationTotals& other)
{
  size.add(other.size);
  mutual_information.add(other.mutual_information);
  noise_floor.add(other.noise_floor);
  for (std::size_t map = 0; map < ranges.size(); ++map)
    ranges[map] = {std::min(ranges[map][0], other.ranges[map][0]),
      std::max(ranges[map][1], other.ranges[map][1])};
}

MutualInformationTotals mutual_information(const Census& census, const Census& source,
  std::size_t picked, std::span<const std::size_t> itself, PairEstimator estimator,
  const Dependence& dependence, const CellVolumes& volumes, const MutualInformationMaps& maps,
  Executor& executor)
{
  const kernels::PickedUnits units(source, picked);
  std::optional<WeightedPairs> weighted;
  if (!census.weights().are_ones())
    weighted.emplace(source, picked);
  const double inflation = dependence.inflation();
  const auto measure = [&](Range range) {
    kernels::PairSums sums;
    const auto fill = [&](Range cells, PairEstimator by) {
      if (weighted)
        weighted->pair(census, cells, sums);
      else
        kernels::pair_with_pick(census, units, cells, sums);
      kernels::write_pair_maps(sums, cells, by, inflation, maps);
    };
    for (std::size_t first = range.first; first < range.last; first += sums.most_cells)
      fill({first, std::min(first + sums.most_cells, range.last)}, estimator);
    for (const std::size_t cell : itself)
      if (cell >= range.first && cell < range.last)
        fill({cell, cell + 1}, PairEstimator::PlugIn);
    const auto [size, shared] = kernels::add_up(maps.mutual_information, volumes, range);
    const auto range_of = [&](std::span<const double> map) {
      return kernels::value_range(map.subspan(range.first, range.size()), nullptr, 0);
    };
    return MutualInformationTotals{size, shared,
      kernels::add_up(maps.noise_floor, volumes, range).sum,
      {range_of(maps.mutual_information), range_of(maps.noise_floor), range_of(maps.joint_entropy),
        range_of(maps.conditional_entropy)}};
  };
  return executor.sum_ranges(census.cells(), cells_per_task, measure);
}

} // namespace litho
