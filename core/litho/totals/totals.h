#pragma once

#include "litho/measures/value_census.h"
#include "litho/totals/cell_masses.h"

#include <optional>

namespace litho
{

/// Some of a property's units.
struct ChosenUnits
{
  StackView stack;
  std::vector<std::size_t> outcomes;
};

/// Parts of the model. The last is for the cells that are in no other.
struct Zoning
{
  std::size_t count = 1;
  /// Either each cell's zone, or a property whose first outcomes are the zones, or neither.
  std::vector<std::uint32_t> of_cell = {};
  std::optional<StackView> property = {};
};

/// What to add up. It has values, or units, or both.
struct TotalsQuestion
{
  std::optional<ValueView> values;
  /// Ascending. Minus infinity lets every value count, and is the only one if there are no values.
  std::vector<double> cut_offs{-HUGE_VAL};
  /// The one that the chance in each cell is for.
  std::size_t main_cut_off = 0;
  /// Only these count.
  std::optional<ChosenUnits> units;
  Zoning zones;
  CellMasses masses;
  /// Empty, or not 0 for the cells that count as missing throughout.
  std::span<const std::uint8_t> hidden;
};

/// A number for each realization. The amount is the sum of value times mass.
struct Tonnage
{
  std::vector<double> volume;
  std::vector<double> mass;
  std::vector<double> amount;

  static auto fields(auto& self) { return std::tie(self.volume, self.mass, self.amount); }
};

struct Totals
{
  /// For each cut-off, what is at or above it.
  std::vector<Tonnage> whole;
  /// The same for each zone.
  std::vector<std::vector<Tonnage>> by_zone;
  /// How often a cell of a realization was left out for want of a density.
  std::uint64_t without_density = 0;
};

/// The most zones times cut-offs times realizations.
inline constexpr std::size_t max_totals = 10'000'000;

/// Also writes each cell's chance of counting, among the realizations in which it is not missing,
/// unless `chances` is empty. Collective.
[[nodiscard]] Totals add_up(const TotalsQuestion& question, const Weights& weights,
  std::span<double> chances, Executor& executor);

/// Ten to twenty-five round numbers that stop short of the rarest high values. They start above the
/// lowest value, where all the waste would dwarf the rest of a curve. Collective.
[[nodiscard]] std::vector<double> round_cut_offs(
  const ValueView& values, const ValueCensus& census, Ranks& ranks);

} // namespace litho
