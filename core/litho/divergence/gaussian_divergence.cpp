#include "litho/divergence/gaussian_divergence.h"

#include "litho/divergence/kernels/normal_pairs.h"
#include "litho/statistics/distributions.h"

#include <cmath>
#include <numbers>

namespace litho
{
namespace
{

using std::numbers::log2e;

/// As independent realizations would give them. Dependent ones are fewer, and more of their
/// variance is lost with their own mean.
Moments as_independent(const Moments& cell, double inflation)
{
  if (inflation == 1)
    return cell;
  const double size = std::max(cell.valid / inflation, 2.0);
  return {size, cell.mean, cell.variance * (1 - 1 / cell.valid) / (1 - 1 / size)};
}

/// Two fits, with variances that keep every result finite.
struct Fits
{
  Fits(const Moments& input, const Moments& reference)
      : n(input.valid)
      , m(reference.valid)
      , distance(input.mean - reference.mean)
  {
    const double scale = input.variance + reference.variance + distance * distance;
    ours = std::max(input.variance, 1e-6 * scale);
    // As if one more realization had lain where the input does.
    theirs = std::max(reference.variance > 0 ? reference.variance : scale / m, 1e-6 * scale);
  }

  double n;
  double m;
  double distance;
  double ours;
  double theirs;
};

/// Allows for one ensemble being stored as floats and the other as doubles.
bool same_constant(const Moments& input, const Moments& reference)
{
  return input.variance == 0 && reference.variance == 0 &&
         std::abs(input.mean - reference.mean) <= 1e-6 * std::abs(input.mean);
}

/// One that waits for its Jensen-Shannon divergence, with the sizes of its fits.
struct ChangedCell
{
  std::size_t cell;
  CellDivergence found;
  double n;
  double m;
};

class FitComparer
{
public:
  explicit FitComparer(DivergenceEstimator estimator)
      : corrected_(estimator == DivergenceEstimator::Corrected)
  {
  }

  /// All but the Jensen-Shannon divergence.
  CellDivergence compare(const Fits& fits)
  {
    const auto [n, m, distance, ours, theirs] = fits;
    const double log_ratio = std::log(ours / theirs);
    const double spread = (ours + distance * distance) / theirs;
    if (!corrected_)
      return {(spread - 1 - log_ratio) * log2e / 2, 0, log_ratio * log2e / 2,
        distance != 0 || ours != theirs};

    if (sizes_ != std::pair(n, m))
    {
      const auto log_bias = [](double size) {
        return digamma((size - 1) / 2) - std::log((size - 1) / 2);
      };
      sizes_ = {n, m};
      log_ratio_bias_ = log_bias(n) - log_bias(m);
    }
    const double fair_log_ratio = log_ratio - log_ratio_bias_;
    const double fair_spread =
      (spread - ours / theirs / n) * std::max(m - 3, 1.0) / (m - 1) - 1 / m;
    // The likelihood ratio test, with Bartlett's degrees of freedom.
    const double pooled =
      ((n - 1) * ours + (m - 1) * theirs + distance * distance * n * m / (n + m)) / (n + m - 2);
    const double evidence = (n + m - 2) * std::log(pooled / theirs) - (n - 1) * log_ratio;
    return {(fair_spread - 1 - fair_log_ratio) * log2e / 2, 0, fair_log_ratio * log2e / 2,
      evidence > -2 * std::log(divergence_test_level)};
  }

private:
  bool corrected_;
  /// Nearly all cells have the sizes of the one before.
  std::pair<double, double> sizes_;
  double log_ratio_bias_ = 0;
};

} // namespace

DivergenceTotals gaussian_divergence(std::span<const Moments> input,
  std::span<const Moments> reference, DivergenceEstimator estimator, Inflations inflations,
  const CellVolumes& volumes, const DivergenceMaps& maps, Executor& executor)
{
  constexpr std::size_t grain = 2048;
  return executor.sum_ranges(input.size(), grain, [&](Range range) {
    DivergenceRecorder recorder{maps, volumes, {}};
    FitComparer comparer(estimator);
    std::vector<ChangedCell> changed;
    changed.reserve(range.size());
    std::vector<float> shifts;
    std::vector<float> ratios;
    for (std::size_t cell = range.first; cell < range.last; ++cell)
      if (std::isnan(input[cell].variance) || std::isnan(reference[cell].variance))
        recorder.record_no_data(cell);
      else if (same_constant(input[cell], reference[cell]))
        recorder.record(cell, {});
      else
      {
        const Fits fits(as_independent(input[cell], inflations.input),
          as_independent(reference[cell], inflations.reference));
        CellDivergence found = comparer.compare(fits);
        found.unseen = reference[cell].variance == 0;
        if (!found.differs)
        {
          recorder.record(cell, found);
          continue;
        }
        const auto [narrow, wide] = std::minmax(fits.ours, fits.theirs);
        changed.push_back({cell, found, fits.n, fits.m});
        shifts.push_back(fits.distance / std::sqrt(wide));
        ratios.push_back(std::sqrt(narrow / wide));
      }

    std::vector<float> bits(changed.size());
    kernels::normal_jensen_shannon(shifts.data(), ratios.data(), bits);
    for (std::size_t i = 0; auto& [cell, found, n, m] : changed)
    {
      found.jensen_shannon = bits[i++];
      if (estimator == DivergenceEstimator::Corrected)
        found.correct_jensen_shannon(2, n, m);
      recorder.record(cell, found);
    }
    return recorder.totals;
  });
}

} // namespace litho
