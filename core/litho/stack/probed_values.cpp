#include "litho/stack/probed_values.h"

#include "litho/stack/tile_reader.h"

#include <algorithm>
#include <cmath>

namespace litho
{
namespace
{

constexpr std::size_t values_per_task = 1 << 15;

constexpr std::size_t octiles = 7;

void find_octiles(std::span<const double> values, double* found)
{
  std::vector<double> valid(values.begin(), values.end());
  std::erase_if(valid, [](double value) { return std::isnan(value); });
  std::sort(valid.begin(), valid.end());
  for (std::size_t octile = 1; octile <= octiles && !valid.empty(); ++octile)
    *found++ = valid[(valid.size() - 1) * octile / (octiles + 1)];
}

} // namespace

std::size_t probe_count(std::size_t realizations)
{
  constexpr std::size_t most_values = std::size_t{1} << 24;
  return std::min<std::size_t>(1024, most_values / realizations);
}

ProbedValues::ProbedValues(const RealizationSource& source, const StackOptions& options)
    : probes_(source.probes)
    , realizations_(source.realizations())
    , options_(options)
    , values_(probes_.size() * realizations_)
{
}

void ProbedValues::add(std::span<const Realization> batch, std::size_t first, Executor& executor)
{
  executor.for_ranges(probes_.size(), values_per_task / batch.size() + 1, [&](Range range) {
    TileReader reader(options_, 1, {});
    for (std::size_t probe = range.first; probe < range.last; ++probe)
      for (std::size_t i = 0; i < batch.size(); ++i)
        values_[probe * realizations_ + first + i] =
          reader.values(batch[i], {probes_[probe], probes_[probe] + 1})[0];
  });
}

PackedStack ProbedValues::split_at_octiles(Executor& executor) const
{
  std::vector<double> limits(probes_.size() * octiles);
  executor.for_ranges(probes_.size(), values_per_task / realizations_ + 1, [&](Range range) {
    for (std::size_t probe = range.first; probe < range.last; ++probe)
      find_octiles({&values_[probe * realizations_], realizations_}, &limits[probe * octiles]);
  });

  constexpr std::array<std::uint8_t, 3> outcomes{0, 1, 2};
  Packer packer(limits.size(), realizations_, options_.memory_limit);
  packer.reserve(outcomes.size(), 0);
  executor.run(packer.tiles(), [&](std::size_t tile) {
    const Range cells = packer.cells_of(tile);
    std::vector<std::uint8_t> sides(packer.tile_cells());
    for (std::size_t realization = 0; realization < realizations_; ++realization)
    {
      for (std::size_t cell = cells.first; cell < cells.last; ++cell)
      {
        const double value = values_[cell / octiles * realizations_ + realization];
        sides[cell - cells.first] = std::isnan(value) ? 2 : static_cast<int>(value > limits[cell]);
      }
      packer.put(tile, realization, sides.data());
    }
  });
  return packer.finish({{0, "low"}, {1, "high"}}, outcomes, executor);
}

} // namespace litho
