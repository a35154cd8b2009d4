#include "litho/totals/cell_masses.h"

#include "litho/base/error.h"
#include "litho/totals/kernels/adding.h"

namespace litho
{
namespace
{

void write(double density, std::size_t /*cell*/, std::span<double> densities)
{
  std::ranges::fill(densities, density);
}

void write(const std::vector<double>& each, std::size_t cell, std::span<double> densities)
{
  std::ranges::fill(densities, each[cell]);
}

void write(const ValueView& values, std::size_t cell, std::span<double> densities)
{
  values.values(cell, false, densities.data());
}

void write(const UnitDensities& units, std::size_t cell, std::span<double> densities)
{
  std::ranges::transform(units.stack.outcomes_of(cell), densities.begin(),
    [&](std::uint8_t outcome) { return units.densities[outcome]; });
}

} // namespace

void CellMasses::of(std::size_t cell, std::span<double> masses) const
{
  std::visit([&](const auto& given) { write(given, cell, masses); }, density);
  if (!kernels::scale_densities(masses, volumes.volume(cell)))
    throw Error(name, " is negative or infinite at index ", cell,
      ". If that marks missing data, add it to No Data Values in Realization Stack.");
}

} // namespace litho
