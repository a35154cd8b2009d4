#include "litho/weighting/weighted_entropy.h"

#include "litho/constants.h"
#include "litho/weighting/kernels/weighing.h"

#include <cmath>
#include <numeric>

namespace litho
{
namespace
{

std::size_t padded_realizations(const Census& census)
{
  return census.stack().layout.plane_words() * word_bits;
}

/// The volume that has this outcome in each realization.
std::vector<double> volumes_of(
  const Census& census, std::size_t outcome, const CellWeights& region, Executor& executor)
{
  // Each lane has its own sums.
  constexpr std::size_t lanes = 32;
  const std::size_t grain = std::max(cells_per_task, divide_up(census.cells(), lanes));
  std::vector<double> volumes = executor.sum_ranges(census.cells(), grain, [&](Range range) {
    std::vector<double> sums(padded_realizations(census));
    kernels::add_volumes(census, outcome, region, range, sums.data());
    return sums;
  });
  volumes.resize(census.realizations());
  return volumes;
}

} // namespace

std::vector<double> unit_shares(
  const Census& census, std::size_t unit, const CellWeights& region, Executor& executor)
{
  const StackLayout& layout = census.stack().layout;
  const double whole = executor.sum_ranges(census.cells(), 16 * cells_per_task, [&](Range range) {
    double volume = 0;
    for (std::size_t cell = range.first; cell < range.last; ++cell)
      if (region.counts(cell) && census[cell].valid > 0)
        volume += region.volume(cell);
    return volume;
  });
  const std::vector<double> missing = layout.has_missing
                                        ? volumes_of(census, layout.units, region, executor)
                                        : std::vector<double>(layout.realizations);
  std::vector<double> shares = volumes_of(census, unit, region, executor);
  for (std::size_t r = 0; r < shares.size(); ++r)
    shares[r] = missing[r] < whole * (1 - 1e-10) ? shares[r] / (whole - missing[r]) : not_a_number;
  return shares;
}

WeightedTotals weighted_entropy(const Census& census, std::span<const double> weights,
  const CellWeights& cell_weights, const WeightedMaps& maps, Executor& executor)
{
  const std::size_t units = census.stack().layout.units;
  const Buffer<double> padded(padded_realizations(census));
  std::fill(std::copy(weights.begin(), weights.end(), padded.begin()), padded.end(), 0);
  return executor.sum_ranges(census.cells(), cells_per_task, [&](Range range) {
    const Buffer<double> all_sums(range.size() * units);
    kernels::weigh_units(census, padded.data(), range, all_sums.data());
    WeightedTotals totals{{}, {}, std::vector<Total>(units)};
    for (std::size_t cell = range.first; cell < range.last; ++cell)
    {
      const double* sums = &all_sums[(cell - range.first) * units];
      const double valid = std::accumulate(sums, sums + units, 0.0);
      const bool counted = valid > 0 && cell_weights.counts(cell);
      const double volume = cell_weights.volume(cell);
      const double none = valid > 0 ? 0 : not_a_number;
      double entropy = none;
      for (std::size_t unit = 0; unit < units; ++unit)
      {
        const double probability = sums[unit] > 0 ? sums[unit] / valid : none;
        maps.probability[unit][cell] = probability;
        if (probability > 0 && probability < 1)
          entropy -= probability * std::log2(probability);
        if (counted)
          totals.probability[unit].add(probability, volume);
      }
      maps.entropy[cell] = entropy;
      if (!counted)
        continue;
      totals.size.add(1, volume);
      totals.entropy.add(entropy, volume);
    }
    return totals;
  });
}

} // namespace litho
