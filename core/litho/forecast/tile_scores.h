#pragma once

#include "litho/forecast/forecaster.h"

namespace litho
{

/// Held-out forecasts pay for learning, which the true probabilities need not. As in Efron's .632
/// rule, this part of the optimism of in-sample ones is credited.
inline constexpr float credited_optimism = 1.0F / 3;

/// A held-out gain with its credit, which can at most double it.
[[nodiscard]] inline float with_credit(float held_out, float optimism)
{
  return held_out > 0 ? held_out + std::clamp(credited_optimism * optimism, 0.0F, held_out) : 0;
}

/// A gain as each draw's own forecasts make it, one batch after another. Its mean is the gain, and
/// its spread gives the error.
struct DrawGains
{
  /// In cells that are not drilled, and in those that are.
  std::vector<float> held_out;
  std::vector<float> resolved;
  std::vector<float> optimism;

  void add(const DrawGains& other, float factor = 1);
  [[nodiscard]] Row credited() const;
  static auto fields(auto& self) { return std::tie(self.held_out, self.resolved, self.optimism); }
};

/// How well a tile's sites are forecast.
struct TileScores
{
  TileScores() = default;
  TileScores(std::span<const Site> sites, std::span<const SiteForecasts> forecasts,
    const kernels::Link& link);

  /// For each site, over all batches. The entropy is 0 if there was nothing to forecast.
  std::vector<kernels::SiteScore> by_site;
  /// Of the sites' mass.
  DrawGains by_draw;

  static auto fields(auto& self) { return std::tie(self.by_site, self.by_draw); }
};

} // namespace litho
