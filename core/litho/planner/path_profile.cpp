#include "litho/planner/path_profile.h"

#include "litho/base/constants.h"
#include "litho/drill/log_groups.h"
#include "litho/forecast/calibration.h"
#include "litho/measures/mutual_information.h"
#include "litho/planner/gain_meter.h"
#include "litho/planner/resampling.h"

#include <cmath>

namespace litho
{
namespace
{

/// The hole as it is at some depths, at which estimates are made.
struct Stops
{
  Stops(const Drillable& drillable, const ProfileRows& rows, Estimator estimator)
  {
    // A certain cell tells nothing.
    const auto tells = [&](std::size_t cell) {
      return std::ranges::any_of(drillable.logged, [&](const LoggedProperty& logged) {
        const std::vector<std::uint8_t> outcomes = logged.stack.outcomes_of(cell);
        return std::ranges::count(outcomes, outcomes[0]) < std::ssize(outcomes);
      });
    };
    HoleCells telling;
    for (const std::optional<std::size_t>& cell : rows)
    {
      if (cell && std::ranges::count(telling, *cell) == 0 && tells(*cell))
        telling.push_back(*cell);
      places.push_back(telling.size());
    }
    const std::size_t count =
      std::min<std::size_t>(telling.size(), estimator == Estimator::PlugIn ? 256 : 32);
    for (std::size_t stop = 1; stop <= count; ++stop)
      holes.emplace_back(telling.begin(), telling.begin() + stop * telling.size() / count);
  }

  /// At the end of a row, between value(stop) at the stops on either side.
  template <typename Value>
  [[nodiscard]] double interpolate(std::size_t row, const Value& value) const
  {
    const std::size_t next =
      std::ranges::lower_bound(holes, places[row], {}, &HoleCells::size) - holes.begin();
    const double beyond = holes[next].size() - places[row];
    return beyond == 0 ? value(next)
                       : std::lerp(value(next), value(next - 1),
                           beyond / (holes[next].size() - holes[next - 1].size()));
  }

  std::vector<HoleCells> holes{HoleCells{}};
  /// For each row, how many cells that tell have been drilled.
  std::vector<std::size_t> places;
};

void fill_pairs(const Census& cells, const ProfileRows& rows, PairEstimator estimator,
  const Dependence& dependence, const ProfileImages& images, Executor& executor)
{
  executor.run(rows.size(), [&](std::size_t known) {
    std::array<std::vector<double>, 4> maps;
    maps.fill(std::vector(cells.cells(), not_a_number));
    Executor alone;
    if (rows[known] && cells[*rows[known]].valid > 0)
      mutual_information(cells, cells, *rows[known], {&*rows[known], 1}, estimator, dependence, {},
        {maps[0], maps[1], maps[2], maps[3]}, alone);
    for (std::size_t row = 0; row < rows.size(); ++row)
    {
      const std::size_t pixel = row * rows.size() + known;
      images.mutual_information[pixel] = rows[row] ? maps[0][*rows[row]] : not_a_number;
      images.joint_entropy[pixel] = rows[row] ? maps[2][*rows[row]] : not_a_number;
      images.conditional_entropy[pixel] = rows[row] ? maps[3][*rows[row]] : not_a_number;
    }
  });
}

/// What a hole leaves in the drillable cells, which are few and lie in runs.
std::vector<double> forecast_along(const DrillProblem& problem, const HoleCells& hole)
{
  const std::size_t run = std::max<std::size_t>(16, problem.cells.cells() / 64);
  const Drillable& drillable = problem.logbook.drillable();
  const HoleLog log = problem.logbook.read(hole);
  const Forecaster forecaster(problem.pool, std::array{&log});
  std::vector<std::vector<Site>> sites;
  for (std::size_t cell = 0; cell < drillable.ids.size(); ++cell)
    (cell % run == 0 ? sites.emplace_back() : sites.back())
      .push_back({drillable.ids[cell], problem.logbook.nodes()[cell], 1});
  std::vector<SiteForecasts> forecasts;
  forecasts.reserve(sites.size());
  for (const std::vector<Site>& own : sites)
    forecasts.push_back(
      std::move(forecaster.forecast(own, drillable.own, forecasts.size() * run, 1)[0]));
  const kernels::Link link = calibrate(addresses_of<SiteForecasts>(forecasts));

  std::vector<double> entropy(problem.cells.entropy().begin(), problem.cells.entropy().end());
  for (std::size_t part = 0; part < sites.size(); ++part)
  {
    const TileScores scores(sites[part], {&forecasts[part], 1}, link);
    for (std::size_t site = 0; site < sites[part].size(); ++site)
      if (const kernels::SiteScore& score = scores.by_site[site]; score.entropy > 0)
        entropy[part * run + site] *=
          1 - std::min(with_credit(std::min(score.claimed, score.held_out), score.optimism) /
                         score.entropy,
                1.0F);
  }
  return entropy;
}

std::vector<DepthGain> plug_in_gains(
  const DrillProblem& problem, const Stops& stops, Executor& executor)
{
  // Cells, times the stops and each 512 realizations.
  constexpr std::size_t effort = 2'000'000;
  const std::size_t most = std::max<std::size_t>(
    effort / (stops.holes.size() * divide_up(problem.cells.realizations(), 512)), 1'000);
  const std::vector<Site> sites = problem.order.sites({0, problem.order.size()}, most);
  std::vector<CellId> ids(sites.size());
  std::ranges::transform(sites, ids.begin(), &Site::id);
  const Excerpt sample = problem.pool.excerpt(ids, executor);
  return executor.map_ranges(stops.holes.size(), 1, [&](Range stop) {
    Eigen::ArrayXd shares(sites.size());
    LogGroups(problem.logbook.drillable(), {&stops.holes[stop.first], 1})
      .remaining(sample.census(), {0, sites.size()}, shares.data());
    shares = 1 - shares / Eigen::ArrayXd::Map(sample.census().entropy().data(), shares.size());
    DepthGain gain;
    for (std::size_t site = 0; site < sites.size() && stop.first > 0; ++site)
      gain.bits += sites[site].mass * shares[site];
    if (problem.order.size() > most)
      gain.error = problem.target.entropy() * (shares - shares.mean()).matrix().norm() / most;
    return gain;
  });
}

std::vector<DepthGain> forecast_gains(
  const DrillProblem& problem, const Stops& stops, Executor& executor)
{
  const std::vector<const HoleCells*> holes =
    addresses_of<HoleCells>(std::span(stops.holes).subspan(1));
  if (holes.empty())
    return {{}};
  // The shape comes from samples, and the whole hole's gain from all cells.
  const std::vector<Gain> sampled =
    GainMeter(problem, {}, std::array{holes[holes.size() / 2], holes.back()}, executor)
      .measure(holes, {32, 32, 1});
  const HoleLog log = problem.logbook.read(*holes.back());
  const double whole = problem.gain_of(std::array{&log}, executor).bits;
  const double scale = sampled.back().bits > 0 ? whole / sampled.back().bits : 0;
  std::vector<DepthGain> gains{{}};
  for (const Gain& gain : sampled)
    gains.push_back({std::min(gain.bits * scale, whole), standard_error(gain, problem.pool)});
  gains.back().bits = whole;
  return gains;
}

} // namespace

void profile_images(const DrillProblem& problem, const ProfileRows& rows, Estimator estimator,
  const Dependence& dependence, const ProfileImages& images, Executor& executor)
{
  const Census& cells = problem.cells;
  const Drillable& drillable = problem.logbook.drillable();
  const bool plug_in = estimator == Estimator::PlugIn;
  fill_pairs(cells, rows, plug_in ? PairEstimator::PlugIn : PairEstimator::Corrected, dependence,
    images, executor);

  const Stops stops(drillable, rows, estimator);
  const auto remaining = executor.map_ranges(stops.holes.size(), 1, [&](Range stop) {
    if (!plug_in)
      return forecast_along(problem, stops.holes[stop.first]);
    std::vector<double> entropy(cells.cells());
    LogGroups(drillable, {&stops.holes[stop.first], 1})
      .remaining(cells, {0, entropy.size()}, entropy.data());
    return entropy;
  });
  executor.run(rows.size(), [&](std::size_t row) {
    double least = rows[row] ? cells.entropy()[*rows[row]] : not_a_number;
    for (std::size_t known = 0; known < rows.size(); ++known)
    {
      if (least > 0)
        least = drillable.sees_own() && rows[known] == rows[row]
                  ? 0
                  : std::min(least, stops.interpolate(known, [&](std::size_t stop) {
                      return remaining[stop][*rows[row]];
                    }));
      images.remaining_entropy[row * rows.size() + known] = least;
    }
  });
}

std::vector<DepthGain> gain_by_depth(
  const DrillProblem& problem, const ProfileRows& rows, Estimator estimator, Executor& executor)
{
  const Stops stops(problem.logbook.drillable(), rows, estimator);
  const std::vector<DepthGain> found = estimator == Estimator::PlugIn
                                         ? plug_in_gains(problem, stops, executor)
                                         : forecast_gains(problem, stops, executor);
  std::vector<DepthGain> gains;
  double best = 0;
  for (std::size_t row = 0; row < rows.size(); ++row)
  {
    best =
      std::max(best, stops.interpolate(row, [&](std::size_t stop) { return found[stop].bits; }));
    gains.push_back(
      {best, stops.interpolate(row, [&](std::size_t stop) { return found[stop].error; })});
  }
  return gains;
}

} // namespace litho
