#pragma once

#include "litho/totals/cell_masses.h"

namespace litho
{

struct Update;

/// By the settings Density Array, which names a property or an array that all realizations share,
/// and Density, which counts if that is empty. Collective.
[[nodiscard]] CellMasses cell_masses(Update& update, double density, const std::string& array);

} // namespace litho
