#pragma once

#include "litho/forecast/kernel_ridge.h"
#include "litho/forecast/kernels/scoring.h"

namespace litho
{

/// What is forecast of some sites in each draw of one batch, from logs that it has not learnt from.
/// A `Link` turns it into probabilities.
struct SiteForecasts
{
  const Draws* draws = nullptr;
  Channels units;
  /// One for each row of the units.
  std::vector<float> shares;
  Rows kriged;
  Learnt learnt;
  /// For each site, whether the logs say what it holds.
  std::vector<bool> resolved;

  /// Whether there is anything to forecast.
  [[nodiscard]] bool is_open(std::size_t site) const
  {
    return !resolved[site] && units.rows_of(site).size() > 0;
  }
  [[nodiscard]] kernels::SiteRows rows(std::size_t site) const;
};

/// Forecasts cells from the logs of some holes, taken together. docs/measures.md has the method.
class Forecaster
{
public:
  /// The pool and the logs must outlive it.
  Forecaster(const Pool& pool, HoleLogs holes);

  [[nodiscard]] const Pool& pool() const { return pool_; }
  [[nodiscard]] HoleLogs holes() const { return holes_; }

  /// For sites that lie close together, and are in `stack` from `first` on. There is one for each
  /// of the first `batches`. Calls may run at the same time.
  [[nodiscard]] std::vector<SiteForecasts> forecast(std::span<const Site> sites,
    const StackView& stack, std::size_t first, std::size_t batches) const;

private:
  const Pool& pool_;
  std::vector<const HoleLog*> holes_;
  std::vector<Rows> variant_weights_;
};

} // namespace litho
