#include "litho/measures/cell_entropy.h"

#include "litho/base/constants.h"
#include "litho/base/limits.h"
#include "litho/measures/entropy_error.h"
#include "litho/measures/masses.h"

#include <array>
#include <numeric>

namespace litho
{
namespace
{

template <typename Mass>
class CellDescriber
{
public:
  CellDescriber(const Census& census, const Weights& weights, std::span<const Unit> units,
    const Dependence& dependence, const CellVolumes& volumes, const CellEntropyMaps& maps)
      : census_(census)
      , weights_(weights)
      , units_(units)
      , effective_share_(1 / dependence.inflation())
      , volumes_(volumes)
      , maps_(maps)
      , log2_(census.realizations() + 1)
  {
    for (std::size_t n = 1; n < log2_.size(); ++n)
      log2_[n] = std::log2(n);
  }

  [[nodiscard]] CellEntropyTotals describe(Range range) const
  {
    const std::size_t units = units_.size();
    const std::vector<Mass> masses = unit_masses<Mass>(census_, weights_, range);
    std::vector<double> divisors(range.size());

    CellEntropyTotals totals{{}, {}, 0, std::vector<Total>(units), std::vector<Total>(units)};
    for (std::size_t i = 0, cell = range.first; cell < range.last; ++i, ++cell)
    {
      const Mass* own = &masses[i * units];
      const Mass valid =
        are_counts ? census_[cell].valid : std::accumulate(own, own + units, Mass());
      divisors[i] = valid > 0 ? valid : not_a_number;
      describe_cell(cell, own, valid, totals);
    }
    for (std::size_t unit = 0; unit < maps_.probability.size(); ++unit)
      for (std::size_t i = 0; i < range.size(); ++i)
        maps_.probability[unit][range.first + i] = masses[i * units + unit] / divisors[i];
    return totals;
  }

private:
  static constexpr bool are_counts = std::is_same_v<Mass, Count>;

  /// Minus the logarithm of a share that is above 0.
  [[nodiscard]] double surprise(Count count, Count valid) const
  {
    return log2_[valid] - log2_[count];
  }
  [[nodiscard]] double surprise(double mass, double valid) const
  {
    return -std::log2(mass / valid);
  }

  void describe_cell(
    std::size_t cell, const Mass* masses, Mass valid, CellEntropyTotals& totals) const
  {
    const CellCensus& brief = census_[cell];
    std::array<double, max_units> surprises;
    double entropy = census_.entropy()[cell];
    if constexpr (!are_counts)
      entropy = valid > 0 ? entropy_of({masses, units_.size()}, valid,
                              [&](std::size_t unit, double found) { surprises[unit] = found; })
                          : not_a_number;
    maps_.entropy[cell] = entropy;
    maps_.valid_count[cell] = valid > 0 ? static_cast<int>(brief.valid) : 0;
    if (valid == 0)
    {
      maps_.error[cell] = maps_.most_likely_unit[cell] = maps_.variability[cell] = not_a_number;
      maps_.cardinality[cell] = std::numeric_limits<float>::quiet_NaN();
      return;
    }

    const bool counted = volumes_.counts(cell);
    const double volume = volumes_.volume(cell);
    const double per_mass = 1.0 / valid;
    std::size_t commonest = brief.fixed_bits;
    int held = 0;
    double variance = 0;
    brief.for_each_possible_unit(units_.size(), [&](unsigned unit) {
      const Mass mass = masses[unit];
      if (mass == 0)
        return true;
      commonest = mass > masses[commonest] ? unit : commonest;
      ++held;
      const double own = are_counts ? surprise(mass, valid) : surprises[unit];
      variance += mass * (own - entropy) * (own - entropy);
      if (!counted)
        return true;
      totals.probability[unit].add(mass * per_mass, volume);
      // With two units, either one against the rest is the whole question.
      const Mass rest = valid - mass;
      totals.fuzziness[unit].add(
        brief.units <= 2 ? entropy
                         : (mass * own + (rest > 0 ? rest * surprise(rest, valid) : 0)) * per_mass,
        volume);
      return true;
    });

    maps_.error[cell] =
      EntropyError{variance * per_mass, held - 1.0}.at(std::max(valid * effective_share_, 1.0));
    maps_.most_likely_unit[cell] = units_[commonest].code;
    maps_.cardinality[cell] = static_cast<float>(held);
    maps_.variability[cell] = (valid - masses[commonest]) * per_mass;
    if (!counted)
      return;
    totals.size.add(1, volume);
    totals.entropy.add(entropy, volume);
    totals.uncertain_cells += held > 1 ? 1 : 0;
  }

  const Census& census_;
  const Weights& weights_;
  std::span<const Unit> units_;
  double effective_share_;
  const CellVolumes& volumes_;
  const CellEntropyMaps& maps_;
  std::vector<double> log2_;
};

} // namespace

CellEntropyTotals cell_entropy(const Census& census, const Weights& weights,
  std::span<const Unit> units, const Dependence& dependence, const CellVolumes& volumes,
  const CellEntropyMaps& maps, Executor& executor)
{
  // Counts take their entropy from the census, so they serve only if that counts too.
  return with_mass_type(weights.are_ones() ? census.weights() : weights, [&]<typename Mass>(Mass) {
    const CellDescriber<Mass> describer(census, weights, units, dependence, volumes, maps);
    return executor.sum_ranges(
      census.cells(), cells_per_task, [&](Range range) { return describer.describe(range); });
  });
}

} // namespace litho
