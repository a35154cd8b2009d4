#pragma once

#include "litho/forecast/rows.h"
#include "litho/parallel/executor.h"

namespace litho
{

/// A batch of realizations that pass for independent, in two folds. Forecasts for one fold use what
/// was pooled over the other.
struct Draws
{
  std::vector<std::size_t> realizations;
  /// With a mean of 1, and then zeros up to the padded width.
  Row weights;
  /// The batch's part of the weight of all batches.
  double share = 1;

  [[nodiscard]] std::size_t size() const { return realizations.size(); }
  [[nodiscard]] Eigen::Index width() const { return weights.size(); }
  [[nodiscard]] Range fold(std::size_t index) const
  {
    return index == 0 ? Range{0, size() / 2} : Range{size() / 2, size()};
  }
  /// Kish's.
  [[nodiscard]] double effective_size() const
  {
    return weights.sum() * weights.sum() / weights.square().sum();
  }
};

/// Deals up to `most` of the realizations whose weight is above 0 into batches. Each batch and fold
/// gets its part of the heavy and of the light ones.
[[nodiscard]] std::vector<Draws> deal_draws(std::span<const double> weights, std::size_t most);

} // namespace litho
