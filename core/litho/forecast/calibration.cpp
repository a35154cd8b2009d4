#include "litho/forecast/calibration.h"

#include <Eigen/LU>
#include <boost/math/tools/minima.hpp>

namespace litho
{
namespace
{

constexpr std::size_t fitted_outcomes = 30'000;
constexpr double most_sharpness = 5;
constexpr std::size_t fewest_draws = 4;
/// With so many draws, a gain of one standard error counts for nothing.
constexpr double doubted_size = 15;
/// Chance gives a misfit above this once in 400 times.
constexpr double chance_misfit = 12;

std::vector<kernels::SiteRows> open_sites(std::span<const SiteForecasts* const> forecasts)
{
  std::vector<kernels::SiteRows> sites;
  for (const SiteForecasts* own : forecasts)
    for (std::size_t site = 0; site < own->units.cells(); ++site)
      if (own->is_open(site))
        sites.push_back(own->rows(site));
  return sites;
}

/// The regression of departures on the two forecasts. The blend comes before the sharpness, because
/// a link that was fitted to a held-out forecast alone could read the left-out unit from it.
class Blend
{
public:
  Blend(std::span<const kernels::SiteRows> sites, Eigen::Index width)
      : sums_(Rows::Zero(kernels::blend_sums, width))
  {
    for (const kernels::SiteRows& site : sites)
      kernels::add_blend_sums(site, sums_.data());
    total_ = sums_.rowwise().sum().cast<double>();
  }

  /// Least squares, with weights of 0 or more.
  [[nodiscard]] Eigen::Vector2d best() const
  {
    const Eigen::Vector2d right = total_.head<2>();
    const Eigen::Matrix2d normal{{total_[2] + 1, total_[3]}, {total_[3], total_[4] + 1}};
    if (Eigen::Vector2d both = normal.inverse() * right; both.minCoeff() >= 0)
      return both;
    const Eigen::Vector2d alone = right.cwiseMax(0).cwiseQuotient(normal.diagonal());
    const int better = alone[0] * right[0] >= alone[1] * right[1] ? 0 : 1;
    return alone[better] * Eigen::Vector2d::Unit(better);
  }

  /// Rao's score statistic, with each draw as one observation. It is about 2 if the link fits.
  [[nodiscard]] double misfit(const kernels::Link& link) const
  {
    const Rows slopes =
      sums_.topRows(2) - link.kriged * sums_.middleRows(2, 2) - link.learnt * sums_.bottomRows(2);
    const Eigen::Matrix<double, 2, Eigen::Dynamic> scores = slopes.cast<double>();
    const Eigen::Matrix2d spread =
      scores.lazyProduct(scores.transpose()) + 1e-9 * Eigen::Matrix2d::Identity();
    return scores.rowwise().sum().dot(spread.inverse() * scores.rowwise().sum());
  }

private:
  Rows sums_;
  Eigen::Matrix<double, kernels::blend_sums, 1> total_;
};

/// Each draw's held-out gain, summed over every so many of the sites.
Row gains_by_draw(
  std::span<const kernels::SiteRows> sites, std::size_t step, const kernels::Link& link)
{
  Row sums = Row::Zero(sites[0].width);
  Rows own(2, sites[0].width);
  std::vector<float> scratch;
  for (std::size_t site = 0; site < sites.size(); site += step)
  {
    scratch.resize(std::max(scratch.size(), 3 * sites[site].units * sites[site].width));
    std::ignore = kernels::score_site(sites[site], link, &own(0, 0), &own(1, 0), scratch.data());
    sums += own.row(0);
  }
  return sums;
}

} // namespace

kernels::Link calibrate(std::span<const SiteForecasts* const> forecasts)
{
  const std::vector<kernels::SiteRows> sites = open_sites(forecasts);
  if (sites.empty() || forecasts[0]->draws->size() < fewest_draws)
    return {};
  const Draws& draws = *forecasts[0]->draws;
  const Eigen::Vector2f blend = Blend(sites, draws.width()).best().cast<float>();
  if (blend.isZero())
    return {};

  const std::size_t step = divide_up(sites.size() * draws.size(), fitted_outcomes);
  const auto loss = [&](double sharpness) -> double {
    const kernels::Link tried{blend[0], blend[1], static_cast<float>(sharpness)};
    return -(gains_by_draw(sites, step, tried) * draws.weights).sum();
  };
  constexpr int bits = 7;
  kernels::Link link{blend[0], blend[1],
    static_cast<float>(
      boost::math::tools::brent_find_minima(loss, 0.0, most_sharpness, bits).first)};

  // James-Stein shrinkage, which is the harder the fewer the draws that its error comes from.
  const Row gains = gains_by_draw(sites, 1, link);
  const double size = draws.effective_size();
  const double mean = (gains * draws.weights).sum() / draws.size();
  const double variance =
    ((gains - mean).square() * draws.weights).sum() / draws.size() / std::max(size - 1, 1e-3);
  const double doubt = std::pow(doubted_size / size, 2) * (variance + 1e-9) / (mean * mean);
  link.sharpness *= mean > 0 ? std::max(1 - doubt, 0.0) : 0;
  return link;
}

kernels::Link localise(const kernels::Link& link, const SiteForecasts& forecasts)
{
  const Blend blend(open_sites(std::array{&forecasts}), forecasts.draws->width());
  const double trust = 1 - chance_misfit / std::max(blend.misfit(link), 1e-9);
  if (!(trust > 0))
    return link;
  const Eigen::Vector2d own = blend.best();
  return {static_cast<float>(std::lerp(link.kriged, own[0], trust)),
    static_cast<float>(std::lerp(link.learnt, own[1], trust)), link.sharpness};
}

} // namespace litho
