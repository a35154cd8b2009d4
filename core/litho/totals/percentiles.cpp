#include "litho/totals/percentiles.h"

#include "litho/base/constants.h"
#include "litho/totals/kernels/adding.h"

namespace litho
{
namespace
{

/// Gathers one percentile from values that come in order.
class Stretch
{
public:
  Stretch(double share_below, double weight)
      : length_(std::min(weight, 1.0))
      , start_(share_below * (weight - length_))
  {
  }

  [[nodiscard]] double start() const { return start_; }
  [[nodiscard]] double mean() const { return mean_; }

  /// Takes a value with the weight of all up to it, and returns whether more are needed.
  bool take(double value, double weight_so_far)
  {
    const double covered = std::clamp((weight_so_far - start_) / length_, covered_, 1.0);
    // What is not covered yet has the last value for now, so rounding cannot leave a gap.
    mean_ = covered_ == 0 ? value : mean_ + (1 - covered_) * (value - last_);
    covered_ = covered;
    last_ = value;
    return covered < 1;
  }

private:
  double length_;
  double start_;
  double covered_ = 0;
  double mean_ = not_a_number;
  double last_ = 0;
};

} // namespace

Spread spread_of(std::span<const double> values, const Weights& weights)
{
  std::vector<std::pair<double, double>> sorted;
  double weight = 0;
  double sum = 0;
  for (std::size_t r = 0; r < values.size(); ++r)
    if (weights[r] > 0 && !std::isnan(values[r]))
    {
      sorted.emplace_back(values[r], weights[r]);
      weight += weights[r];
      // From the first value, so that equal values have no deviation at all.
      sum += weights[r] * (values[r] - sorted[0].first);
    }
  Spread spread{sorted.empty() ? not_a_number : sorted[0].first + sum / weight};
  std::ranges::sort(sorted);
  double squares = 0;
  for (const auto& [value, own] : sorted)
    squares += own * (value - spread.mean) * (value - spread.mean);
  spread.deviation = weight > 1 ? std::sqrt(squares / (weight - 1)) : not_a_number;
  for (std::size_t i = 0; i < shares_below.size(); ++i)
  {
    Stretch stretch(shares_below[i], weight);
    for (double so_far = 0; const auto& [value, own] : sorted)
      if (!stretch.take(value, so_far += own))
        break;
    spread.percentiles[i] = stretch.mean();
  }
  return spread;
}

void map_percentiles(const ValueView& values, const Weights& weights,
  std::span<const std::uint8_t> hidden,
  const std::array<std::span<double>, shares_below.size()>& maps, Executor& executor)
{
  const std::vector<float> own_weights(weights.padded().begin(), weights.padded().end());
  executor.for_ranges(values.cells(), 1024, [&](Range range) {
    std::vector<ValueScale::Level> stored(
      divide_up(values.realizations, 16) * 16, ValueScale::missing);
    std::vector<float> levels(stored.size());
    for (std::size_t cell = range.first; cell < range.last; ++cell)
    {
      values.levels(cell, stored.data());
      std::ranges::copy(stored, levels.begin());
      const double weight =
        kernels::step_from(levels, own_weights.data(), ValueScale::last).weight_so_far;
      if (weight == 0 || (!hidden.empty() && hidden[cell] != 0))
      {
        for (const std::span<double> map : maps)
          map[cell] = not_a_number;
        continue;
      }
      std::array<float, shares_below.size()> starts{};
      for (std::size_t i = 0; i < starts.size(); ++i)
        starts[i] = static_cast<float>(Stretch(shares_below[i], weight).start());
      const auto firsts = kernels::levels_past(levels, own_weights.data(), starts);

      const ValueScale scale = values.scale(cell);
      const double origin = scale.origin();
      const double step = scale.step();
      for (std::size_t i = 0; i < starts.size(); ++i)
      {
        Stretch stretch(shares_below[i], weight);
        for (float level = firsts[i]; level <= ValueScale::last;)
        {
          const auto [so_far, next] = kernels::step_from(levels, own_weights.data(), level);
          const double value = origin + step * (level - ValueScale::first);
          if (!stretch.take(scale.by_ratios() ? std::exp(value) : value, so_far))
            break;
          level = next;
        }
        maps[i][cell] = stretch.mean();
      }
    }
  });
}

} // namespace litho
