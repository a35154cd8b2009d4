#pragma once

#include <cstddef>

namespace litho::kernels
{

/// Turns two forecasts of a unit's departure from its share p into a probability. With d their
/// blend, that is p times ((p + d + floor) / (p + floor)) to the power of `sharpness`, scaled so
/// that a cell's add up to 1.
struct Link
{
  static constexpr float floor = 0.03F;

  float kriged = 0;
  float learnt = 0;
  float sharpness = 0;

  bool operator==(const Link&) const = default;
};

/// One cell's rows: a row of `width` draws for each of its units.
struct SiteRows
{
  std::size_t units;
  std::size_t width;
  /// One for each unit.
  const float* shares;
  /// One row, with 0 where the cell is missing.
  const float* weights;
  const float* departures;
  const float* kriged;
  /// What kriging missed, as learnt without the draw and with it.
  const float* held_out;
  const float* in_sample;
};

/// In nats.
struct SiteScore
{
  float entropy = 0;
  /// The gain by the forecasts' own entropy.
  float claimed = 0;
  /// The gain by the log score of held-out forecasts.
  float held_out = 0;
  /// How much more in-sample forecasts gain, to first order.
  float optimism = 0;

  void add(const SiteScore& other, float factor = 1)
  {
    entropy += factor * other.entropy;
    claimed += factor * other.claimed;
    held_out += factor * other.held_out;
    optimism += factor * other.optimism;
  }
};

/// Writes each draw's own held-out gain and optimism to a row of `gains` and of `optimism`; 0 where
/// the cell is missing. `scratch` has room for three times the cell's rows.
[[nodiscard]] SiteScore score_site(
  const SiteRows& rows, const Link& link, float* gains, float* optimism, float* scratch);

inline constexpr std::size_t blend_sums = 5;
/// With k kriged, h held out and d the departures, adds each draw's weight times kd, hd, kk, kh and
/// hh to so many rows.
void add_blend_sums(const SiteRows& rows, float* sums);

} // namespace litho::kernels
