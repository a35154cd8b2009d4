#pragma once

#include <cmath>
#include <numbers>

namespace litho
{

/// How a plug-in entropy errs, as a function of the number n of independent realizations.
struct EntropyError
{
  /// The variance of -log2 p over the realizations.
  double surprise_variance = 0;
  /// One less than the units seen.
  double freedom = 0;

  /// In bits. The second term is all there is where the units are equally likely.
  [[nodiscard]] double at(double n) const
  {
    return std::sqrt(surprise_variance * n + freedom * second_order) / n;
  }
  /// By how much the entropy is too low on average.
  [[nodiscard]] double bias(double n) const { return freedom * std::numbers::log2e / (2 * n); }
  /// The n at which the error is this.
  [[nodiscard]] double size_for(double error) const
  {
    const double root =
      std::sqrt(surprise_variance * surprise_variance + 4 * error * error * freedom * second_order);
    return (surprise_variance + root) / (2 * error * error);
  }

  static constexpr double second_order = std::numbers::log2e * std::numbers::log2e / 2;
};

} // namespace litho
