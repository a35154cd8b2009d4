#pragma once

#include "litho/measures/census.h"

/// Counting without a branch, for stacks of few planes. It counts the overlaps of a cell's planes,
/// from which its outcomes follow by inclusion and exclusion.
namespace litho::kernels
{

inline constexpr std::size_t max_tallied_planes = 3;

/// As `take_census`.
void tally_census(
  const StackView& stack, Range cells, const double* n_log2_n, CellCensus* census, double* entropy);

/// As `count_units`.
void tally_units(const Census& census, Range cells, std::uint32_t* counts);

} // namespace litho::kernels
