#pragma once

#include "litho/parallel/executor.h"
#include "litho/stack/value_stack.h"
#include "litho/weighting/weights.h"

#include <array>

/// With the values in order, each as long as its weight, a percentile is their mean over a stretch
/// of length 1 that slides from one end to the other. For whole-number weights that is NumPy's
/// linear rule on the repeated values.
namespace litho
{

/// The shares of the weight that lie below the low figure, the median and the high figure.
inline constexpr std::array shares_below{0.1, 0.5, 0.9};

struct Spread
{
  double mean = 0;
  /// With the weight less 1 as the divisor.
  double deviation = 0;
  std::array<double, shares_below.size()> percentiles{};
};

/// Of one number for each realization, leaving out NaN. All NaN if there is none.
[[nodiscard]] Spread spread_of(std::span<const double> values, const Weights& weights);

/// Writes each cell's percentiles; NaN if it has no value, or is not 0 in `hidden`, which may be
/// empty. The values must be finite.
void map_percentiles(const ValueView& values, const Weights& weights,
  std::span<const std::uint8_t> hidden,
  const std::array<std::span<double>, shares_below.size()>& maps, Executor& executor);

} // namespace litho
