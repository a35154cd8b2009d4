#pragma once

#include "litho/measures/mutual_information.h"

namespace litho::kernels
{

/// What the maps are made from, for each of a block of cells, over the realizations in which both
/// it and the pick are valid. The entropies are in bits, times the mass of those realizations.
struct PairSums
{
  static constexpr std::size_t most_cells = 512;

  std::array<double, most_cells> own{};
  /// Of the cell, given the pick.
  std::array<double, most_cells> conditional{};
  std::array<double, most_cells> picked{};
  std::array<double, most_cells> mass{};
  /// The degrees of freedom of the pair's table.
  std::array<double, most_cells> freedom{};
};

/// Fills the maps for the cells that the sums are of. `inflation` is the dependence's.
void write_pair_maps(const PairSums& sums, Range cells, PairEstimator estimator, double inflation,
  const MutualInformationMaps& maps);

} // namespace litho::kernels
