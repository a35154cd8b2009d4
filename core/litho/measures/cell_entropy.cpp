#include "litho/measures/cell_entropy.h"

#include "litho/constants.h"
#include "litho/measures/entropy_error.h"
#include "litho/measures/kernels/counting.h"

#include <cmath>

namespace litho
{
namespace
{

class CellDescriber
{
public:
  CellDescriber(const Census& census, std::span<const Unit> units, double inflation,
    const CellWeights& weights, const CellEntropyMaps& maps)
      : census_(census)
      , units_(units)
      , effective_share_(1 / inflation)
      , weights_(weights)
      , maps_(maps)
      , log2_(census.realizations() + 1)
  {
    for (std::size_t n = 1; n < log2_.size(); ++n)
      log2_[n] = std::log2(n);
  }

  [[nodiscard]] CellEntropyTotals describe(Range range) const
  {
    const std::size_t units = units_.size();
    std::vector<std::uint32_t> counts(range.size() * units);
    kernels::count_units(census_, range, counts.data());

    CellEntropyTotals totals{{}, {}, 0, std::vector<Total>(units), std::vector<Total>(units)};
    for (std::size_t cell = range.first; cell < range.last; ++cell)
      describe_cell(cell, &counts[(cell - range.first) * units], totals);
    for (std::size_t unit = 0; unit < maps_.probability.size(); ++unit)
      for (std::size_t cell = range.first; cell < range.last; ++cell)
      {
        const double count = counts[(cell - range.first) * units + unit];
        const std::uint32_t valid = census_[cell].valid;
        maps_.probability[unit][cell] = count > 0 ? count / valid : valid > 0 ? 0 : not_a_number;
      }
    return totals;
  }

private:
  void describe_cell(std::size_t cell, const std::uint32_t* counts, CellEntropyTotals& totals) const
  {
    const CellCensus& brief = census_[cell];
    const double entropy = census_.entropy()[cell];
    maps_.entropy[cell] = entropy;
    maps_.valid_count[cell] = static_cast<int>(brief.valid);
    if (brief.valid == 0)
    {
      maps_.error[cell] = maps_.most_likely_unit[cell] = maps_.variability[cell] = not_a_number;
      maps_.cardinality[cell] = std::numeric_limits<float>::quiet_NaN();
      return;
    }

    const bool counted = weights_.counts(cell);
    const double volume = weights_.volume(cell);
    const double per_realization = 1.0 / brief.valid;
    const auto& n_log2_n = census_.n_log2_n();
    std::size_t commonest = brief.fixed_bits;
    double variance = 0;
    brief.for_each_possible_unit(units_.size(), [&](unsigned unit) {
      const std::uint32_t count = counts[unit];
      commonest = count > counts[commonest] ? unit : commonest;
      const double excess = log2_[brief.valid] - log2_[count] - entropy;
      variance += count * excess * excess;
      if (counted)
      {
        totals.probability[unit].add(count * per_realization, volume);
        totals.fuzziness[unit].add(
          (n_log2_n[brief.valid] - n_log2_n[count] - n_log2_n[brief.valid - count]) *
            per_realization,
          volume);
      }
      return true;
    });

    maps_.error[cell] = EntropyError{variance * per_realization, brief.units - 1.0}.at(
      std::max(brief.valid * effective_share_, 1.0));
    maps_.most_likely_unit[cell] = units_[commonest].code;
    maps_.cardinality[cell] = brief.units;
    maps_.variability[cell] = (brief.valid - counts[commonest]) * per_realization;
    if (!counted)
      return;
    totals.size.add(1, volume);
    totals.entropy.add(entropy, volume);
    totals.uncertain_cells += brief.units > 1 ? 1 : 0;
  }

  const Census& census_;
  std::span<const Unit> units_;
  double effective_share_;
  const CellWeights& weights_;
  const CellEntropyMaps& maps_;
  std::vector<double> log2_;
};

} // namespace

CellEntropyTotals cell_entropy(const Census& census, std::span<const Unit> units, double inflation,
  const CellWeights& weights, const CellEntropyMaps& maps, Executor& executor)
{
  const CellDescriber describer(census, units, inflation, weights, maps);
  return executor.sum_ranges(
    census.cells(), cells_per_task, [&](Range range) { return describer.describe(range); });
}

} // namespace litho
