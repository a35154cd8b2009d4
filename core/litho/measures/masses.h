#pragma once

#include "litho/measures/census.h"
#include "litho/measures/kernels/counting.h"
#include "litho/measures/kernels/weighing.h"

#include <cmath>

/// The mass of some realizations is the sum of their weights. Measures are written once for two
/// types of it: a `Count` where all weights are 1, which tables serve, and otherwise a double.
namespace litho
{

using Count = std::uint32_t;

/// Calls work(Mass()) with the type that these weights need.
template <typename Work>
decltype(auto) with_mass_type(const Weights& weights, const Work& work)
{
  return weights.are_ones() ? work(Count()) : work(0.0);
}

/// Element (cell - cells.first) * units + unit is the mass of the realizations in which the cell
/// holds the unit.
template <typename Mass>
[[nodiscard]] std::vector<Mass> unit_masses(
  const Census& census, const Weights& weights, Range cells)
{
  std::vector<Mass> masses(cells.size() * census.stack().layout.units);
  if constexpr (std::is_same_v<Mass, Count>)
    kernels::count_units(census, cells, masses.data());
  else
    kernels::weigh_units(census, weights.padded(), cells, masses.data());
  return masses;
}

/// With the weights of the census.
template <typename Mass>
[[nodiscard]] std::vector<Mass> unit_masses(const Census& census, Range cells)
{
  return unit_masses<Mass>(census, census.weights(), cells);
}

/// In bits, of masses that add up to `valid`. Calls note(unit, -log2 of its share) for each unit
/// that has any mass.
template <typename Note>
[[nodiscard]] double entropy_of(std::span<const double> masses, double valid, const Note& note)
{
  double entropy = 0;
  for (std::size_t unit = 0; unit < masses.size(); ++unit)
    if (masses[unit] > 0)
    {
      // A tiny mass may have no share that a double can hold.
      const double share = masses[unit] / valid;
      const double surprise = share > 0 && share < 1 ? -std::log2(share) : 0;
      note(unit, surprise);
      entropy += share * surprise;
    }
  return entropy;
}

/// `table` is from n_log2_n_table.
[[nodiscard]] inline double n_log2_n(const std::vector<double>& table, Count count)
{
  return table[count];
}

[[nodiscard]] inline double n_log2_n(const std::vector<double>& /*table*/, double mass)
{
  return mass > 0 ? mass * std::log2(mass) : 0;
}

} // namespace litho
