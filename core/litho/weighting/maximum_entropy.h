#pragma once

#include <span>
#include <string>
#include <vector>

namespace litho
{

inline constexpr std::size_t max_constraints = 100;

/// A number that each realization has, and the mean that it should have.
struct Constraint
{
  /// For messages, such as "the mean of 'misfit'".
  std::string name;
  std::vector<double> values;
  double target = 0;

  [[nodiscard]] double mean(std::span<const double> weights) const;
};

/// The weights, adding up to 1, with the most entropy among those that meet every target to within
/// 1e-9 of its values' range. If none do, throws with the range that the first target out of reach
/// can have, given those before it.
[[nodiscard]] std::vector<double> maximum_entropy_weights(
  std::span<const Constraint> constraints, std::size_t realizations);

/// 1 / the sum of their squares.
[[nodiscard]] double effective_size(std::span<const double> weights);

/// How far they are from equal weights: log2(count) less their entropy.
[[nodiscard]] double bits_added(std::span<const double> weights);

} // namespace litho
