#include "litho/planner/resampling.h"

#include "litho/base/constants.h"
#include "litho/statistics/distributions.h"
#include "litho/statistics/random.h"

namespace litho
{
namespace
{

/// The jackknife of a weighted mean over the draws of the first batches.
class Jackknife
{
public:
  Jackknife(const Row& values, const Pool& pool)
      : weights_(pool.weights().head(values.size()))
  {
    weights_ /= weights_.sum();
    mean = (values * weights_).sum();
    influences = (values - mean) * weights_ / (1 - weights_).max(1e-6F).sqrt();
  }
  Jackknife(const std::vector<float>& values, const Pool& pool)
      : Jackknife(Row(Row::Map(values.data(), std::ssize(values))), pool)
  {
  }
  /// A draw also sways the others' forecasts, and so counts up to twice where they are learnt more
  /// than pooled.
  Jackknife(const Gain& gain, const Pool& pool)
      : Jackknife(gain.by_draw.credited(), pool)
  {
    const float optimism = Jackknife(gain.by_draw.optimism, pool).mean;
    influences *= 1 + std::min(std::abs(optimism) / (std::abs(mean) + 1e-20F), 1.0F);
  }

  [[nodiscard]] double error() const { return influences.cast<double>().matrix().norm(); }
  /// What the mean's error exceeds with this probability.
  [[nodiscard]] double margin(double tail) const
  {
    return error() * student_limit(std::max(1 / (weights_.square().sum() + 1e-9) - 1, 1.0), tail);
  }

  float mean;
  /// Each draw's part in the mean's error.
  Row influences;

private:
  Row weights_;
};

} // namespace

double standard_error(const Gain& gain, const Pool& pool)
{
  return Jackknife(gain, pool).error();
}

Ranged range_of(const Gain& gain, double luck, double ceiling, const Pool& pool)
{
  // Forecasts miss some of what is there: the more, the more they owe to the draw that they are
  // fitted to, and the fewer draws there are. Resampling cannot show that, so these two factors
  // were fitted on models whose truth is known.
  const double size = pool.effective_size();
  const double missed =
    0.2 * Jackknife(gain.by_draw.optimism, pool).mean + 0.7 * gain.bits / std::sqrt(size);
  // The entropy itself is a little low.
  const double room = std::max(ceiling * (1 + 2 / size) - gain.bits, 0.0);
  const double margin = Jackknife(gain, pool).margin(0.05);
  return {gain.bits, gain.bits - luck - margin + std::min(missed, 0.0),
    gain.bits + margin + std::clamp(missed, 0.0, room)};
}

bool beats_chance(const Gain& gain, std::size_t rivals, const Pool& pool)
{
  const Jackknife held_out(gain.by_draw.held_out, pool);
  // By chance alone, the variance of a held-out score is twice what the jackknife finds.
  const double margin = std::numbers::sqrt2 * held_out.margin(0.05 / rivals);
  // A forecast that hardly differs from the cells' own shares has a tiny, skewed score.
  constexpr double negligible = 0.05;
  return held_out.mean > std::max(margin, negligible * Jackknife(gain.by_draw.resolved, pool).mean);
}

Contest judge(std::span<const Gain* const> gains, std::span<const double> factors, const Pool& pool)
{
  if (gains.size() < 2)
    return {0, not_a_number};
  constexpr int resamples = 400;
  Eigen::VectorXf scores(gains.size());
  Eigen::MatrixXf influences(gains.size(), gains[0]->by_draw.held_out.size());
  for (Eigen::Index hole = 0; hole < scores.size(); ++hole)
  {
    scores[hole] = gains[hole]->bits * factors[hole];
    influences.row(hole) = Jackknife(*gains[hole], pool).influences * factors[hole];
  }
  // The wild bootstrap: each draw's influence gets a random sign, and then the opposite one.
  Random random(0, 2);
  Contest contest;
  for (int resample = 0; resample < resamples; resample += 2)
  {
    Eigen::VectorXf signs(influences.cols());
    std::ranges::generate(signs, [&] { return random.uniform() < 0.5 ? -1 : 1; });
    const Eigen::VectorXf errors = influences * signs;
    for (const float sign : {-1, 1})
    {
      Eigen::Index best = 0;
      const Eigen::VectorXf resampled = scores + sign * errors;
      resampled.maxCoeff(&best);
      contest.luck += sign * errors[best] / factors[best] / resamples;
      contest.confidence += (resampled[0] > resampled[1]     ? 1
                              : resampled[0] == resampled[1] ? 0.5
                                                             : 0) /
                            resamples;
    }
  }
  contest.luck = std::max(contest.luck, 0.0);
  return contest;
}

} // namespace litho
