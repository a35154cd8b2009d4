#pragma once

#include "litho/forecast/lags.h"
#include "litho/forecast/patches.h"

namespace litho
{

/// Each channel's correlation between two cells, pooled over all pairs at the same offset.
class Correlogram
{
public:
  /// Element 2 * style + fold is for that fold, and comes from the draws of that style in the
  /// other.
  using Variants = Eigen::Array4f;

  /// `styles` has one for each draw, or none.
  Correlogram(const Node& lattice_size, std::span<const Patch> patches, const Draws& draws,
    std::span<const int> styles, Executor& executor);

  [[nodiscard]] Variants at(const Node& lag, std::size_t channel) const
  {
    const Variants* table = &tables_[table_of_[channel] * lags_.count()];
    Variants sum = Variants::Zero();
    lags_.around(lag, [&](std::size_t knot, float weight) { sum += weight * table[knot]; });
    return sum;
  }

  /// Roughly the square of the correlation, over all channels.
  [[nodiscard]] float relatedness(const Node& lag) const
  {
    return relatedness_[lags_.nearest(lag)];
  }

  /// Whether it comes from some of the pairs, and so is noisy from knot to knot.
  [[nodiscard]] bool is_sampled() const { return sampled_; }

private:
  Lags lags_;
  bool sampled_;
  /// Rare channels share table 0, which pools all.
  std::array<std::uint8_t, 256> table_of_{};
  std::vector<Variants> tables_;
  std::vector<float> relatedness_;
};

} // namespace litho
