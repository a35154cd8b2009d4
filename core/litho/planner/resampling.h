#pragma once

#include "litho/planner/drill_problem.h"

/// What can be said of gains by resampling the draws, each of which has its own held-out gain.
namespace litho
{

/// An estimate, and a range that holds the truth about nine times in ten.
struct Ranged
{
  double bits = 0;
  double low = 0;
  double high = 0;
};

/// By the jackknife.
[[nodiscard]] double standard_error(const Gain& gain, const Pool& pool);

/// For a gain or a difference of two, which picking the best has raised by `luck`. `ceiling` is
/// the entropy that there is to remove.
[[nodiscard]] Ranged range_of(const Gain& gain, double luck, double ceiling, const Pool& pool);

/// Whether the gain beyond the drilled cells is too large for chance, as the best of so many.
[[nodiscard]] bool beats_chance(const Gain& gain, std::size_t rivals, const Pool& pool);

struct Contest
{
  /// By how much the best of such gains is too high on average: Efron's bootstrap optimism.
  double luck = 0;
  /// How often the first does better than the second; NaN without one.
  double confidence = 0;
};

/// For the gains of some holes, the best first, that were compared after scaling by `factors`.
[[nodiscard]] Contest judge(
  std::span<const Gain* const> gains, std::span<const double> factors, const Pool& pool);

} // namespace litho
