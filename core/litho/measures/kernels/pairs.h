#pragma once

#include "litho/measures/kernels/pair_maps.h"

namespace litho::kernels
{

/// The picked cell, as one set of realizations for each of its units.
struct PickedUnits
{
  /// Each set is filled up with zeros to a multiple of this many words, and some empty ones follow.
  static constexpr std::size_t word_step = 8;
  static constexpr std::size_t spare_sets = 5;

  PickedUnits(const Census& census, std::size_t cell);

  std::size_t units;
  std::size_t valid;
  std::size_t padded_width;
  std::vector<Word> sets;
  std::vector<std::size_t> sizes;
  /// The sum of n log2 n over the sizes.
  double size_terms = 0;
};

/// For a range of no more cells than the sums hold.
void pair_with_pick(const Census& census, const PickedUnits& picked, Range cells, PairSums& sums);

} // namespace litho::kernels
