#pragma once

#include "litho/forecast/neighbours.h"

namespace litho
{

/// Some sites, and the drilled cells that they share, in one batch.
struct Neighbourhood
{
  const Pool& pool;
  std::size_t batch;
  std::span<const Site> sites;
  /// What the sites hold.
  const Channels& units;
  std::span<const Neighbour> neighbours;

  [[nodiscard]] const Draws& draws() const { return pool.batches()[batch]; }
};

/// For each row of the units, its departure in each draw as simple kriging of that draw's logs
/// forecasts it. Values are kriged as normal scores, and units as indicators.
[[nodiscard]] Rows krige(const Neighbourhood& around, const Rows& variant_weights);

} // namespace litho
