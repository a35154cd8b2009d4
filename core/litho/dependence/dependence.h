#pragma once

#include "litho/stack/stack_view.h"
#include "litho/stack/value_stack.h"
#include "litho/weighting/weights.h"

namespace litho
{

/// How far an ensemble's realizations are from being independent and equally likely draws.
/// docs/dependence.md has the method.
struct Dependence
{
  enum class Order
  {
    Random,
    /// Neighbours are alike because they were sorted or grouped, which does no harm.
    Arranged,
    /// Each was made from one before it, as in a Markov chain.
    Chained
  };

  /// For realizations that are independent.
  explicit Dependence(std::size_t count);
  /// For groups that the user has given, as the first of each realization's group. A group is worth
  /// one draw.
  explicit Dependence(std::vector<std::size_t> groups);

  /// Allows for the weights as well.
  void weigh(const Weights& weights);

  std::size_t realizations;
  /// The sum of the weights.
  double mass;
  bool weighted = false;
  bool grouped = false;
  /// For each realization, the first that it copies, exactly or with noise, or itself. Repeats that
  /// chance explains are no copies.
  std::vector<std::size_t> original_of;
  /// What copies and weights leave of the ensemble's size.
  double size_without_copies;
  Order order = Order::Random;
  /// The originals, in the order of their chain if they are one.
  std::vector<std::size_t> originals;
  /// In a chain, how many originals in a row are worth one independent draw.
  double correlation_time = 1;
  /// In a chain, between originals that are 1, 2, ... apart.
  std::vector<double> correlations;
  /// For each realization, the one that stands for it among the independent draws.
  std::vector<std::size_t> draw_of;
  /// 0 for a realization that a kept one stands for, and for each kept one the total weight of
  /// those that it stands for. The kept ones pass for independent draws.
  std::vector<double> draw_weights;

  [[nodiscard]] std::size_t copies() const { return realizations - originals.size(); }
  [[nodiscard]] double effective_size() const { return size_without_copies / correlation_time; }
  /// The factor by which variances exceed those of independent realizations.
  [[nodiscard]] double inflation() const { return mass / effective_size(); }
  /// One number a realization, added up for each of `originals`.
  [[nodiscard]] std::vector<double> by_original(std::span<const double> numbers) const;
  /// Of the sum of a cell's realizations times these factors, if the cell's variance is 1.
  [[nodiscard]] double variance_of_sum(std::span<const double> factors) const;
  /// For the user.
  [[nodiscard]] std::string describe() const;
};

/// Correlations are measured from a chain's own mean, which hides some of each. This makes up for
/// that in a correlation time that was summed over so many lags, both ways.
[[nodiscard]] inline double unbiased_time(double time, double lags, double chain_length)
{
  return time / std::max(1 - lags / chain_length, 0.5);
}

/// Both are collective.
[[nodiscard]] Dependence find_dependence(const StackView& stack, Executor& executor);
[[nodiscard]] Dependence find_dependence(const ValueView& values, Executor& executor);

} // namespace litho
