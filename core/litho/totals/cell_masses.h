#pragma once

#include "litho/measures/cell_volumes.h"
#include "litho/stack/stack_view.h"
#include "litho/stack/value_stack.h"

#include <variant>

namespace litho
{

/// Densities that were stacked as units, as whole numbers are.
struct UnitDensities
{
  StackView stack;
  /// For each outcome.
  std::vector<double> densities;
};

/// One number; one for each cell; or a property that differs between realizations.
using Density = std::variant<double, std::vector<double>, ValueView, UnitDensities>;

/// Each cell's volume times its density.
struct CellMasses
{
  CellVolumes volumes;
  Density density = 1.0;
  /// For messages.
  std::string name = "The density";

  /// Writes one for each realization; NaN where there is no density. Throws if one is negative or
  /// infinite.
  void of(std::size_t cell, std::span<double> masses) const;
};

} // namespace litho
