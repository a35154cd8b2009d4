#include "litho/measures/mutual_information.h"

#include "litho/kernels/counting.h"

#include <array>
#include <numbers>

namespace litho
{

void MutualInformationTotals::add(const MutualInformationTotals& other)
{
  size.add(other.size);
  mutual_information.add(other.mutual_information);
  noise_floor.add(other.noise_floor);
}

MutualInformationTotals mutual_information(const Census& census, const Census& source,
  std::size_t picked, const CellWeights& weights, const MutualInformationMaps& maps,
  Executor& executor)
{
  const kernels::PickedUnits units(source, picked);
  const double* n_log2_n = census.n_log2_n().data();

  const auto measure = [&](Range range) {
    constexpr std::size_t block = 512;
    std::array<kernels::PairTable, block> tables;
    MutualInformationTotals totals;
    for (std::size_t cell = range.first; cell < range.last; ++cell)
    {
      const std::size_t place = (cell - range.first) % block;
      if (place == 0)
        kernels::tabulate_pairs(
          census, units, {cell, std::min(cell + block, range.last)}, tables.data());
      const kernels::PairTable& table = tables[place];
      const double n = table.realizations;
      // With no realizations in common, 0 / 0 makes each of these NaN.
      const double joint = n_log2_n[table.realizations] - table.entries;
      const double conditional = table.picked_totals - table.entries;
      const double own = n_log2_n[table.realizations] - table.cell_totals;
      const double shared = std::max(own - conditional, 0.0) / n;
      const int freedom = n > 0 ? (table.cell_units - 1) * (table.picked_units - 1) : 0;
      const double floor = freedom * (0.5 * std::numbers::log2e) * (1 / n);
      maps.mutual_information[cell] = shared;
      maps.noise_floor[cell] = floor;
      maps.joint_entropy[cell] = joint * (1 / n);
      maps.conditional_entropy[cell] = std::min(conditional, own) / n;
      if (n > 0 && weights.counts(cell))
      {
        const double volume = weights.volume(cell);
        totals.size.add(1, volume);
        totals.mutual_information.add(shared, volume);
        totals.noise_floor.add(floor, volume);
      }
    }
    return totals;
  };

  return executor.sum_ranges(census.cells(), cells_per_task, measure);
}

} // namespace litho
