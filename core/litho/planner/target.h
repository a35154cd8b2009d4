#pragma once

#include "litho/drill/drill_entropy.h"

namespace litho
{

/// The cells whose entropy holes should lower, each with its weight.
class Target
{
public:
  /// `weights` has one for each of this rank's cells, 0 or more. Throws if no cell with data has
  /// weight. Collective.
  Target(const Census& census, std::vector<double> weights, Ranks& ranks);

  /// They add up to 1 over all ranks.
  [[nodiscard]] std::span<const double> weights() const { return weights_; }
  /// The weighted mean, in bits.
  [[nodiscard]] double entropy() const { return entropy_; }

  /// By how much that mean falls. Collective.
  [[nodiscard]] double gain(const RemainingEntropy& remaining, Executor& executor) const;

private:
  const Census& census_;
  std::vector<double> weights_;
  double entropy_ = 0;
};

} // namespace litho
