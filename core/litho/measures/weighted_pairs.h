#pragma once

#include "litho/measures/kernels/pair_maps.h"

namespace litho
{

/// What `kernels::pair_with_pick` does, for realizations whose weights are not all 1.
class WeightedPairs
{
public:
  WeightedPairs(const Census& source, std::size_t picked);

  void pair(const Census& census, Range cells, kernels::PairSums& sums) const;

private:
  /// For each of the pick's units, the weights with 0 where it has another.
  std::vector<std::vector<double>> weights_;
};

} // namespace litho
