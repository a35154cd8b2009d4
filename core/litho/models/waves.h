#pragma once

#include "litho/models/layer_ensemble.h"
#include "litho/statistics/random.h"

namespace litho
{

/// A smooth random field with a Gaussian covariance, by the spectral method.
struct Waves
{
  int count = 0;
  double deviation = 0;
  /// The distances along x, y and z over which the field changes. The last is 0 for a surface.
  std::array<double, 3> lengths{};
};

/// Adds one draw to a value for each of the grid's cells, or for each column if it is a surface.
void add_waves(const Waves& waves, const LayerGrid& grid, Random& random, std::span<float> field);

} // namespace litho
