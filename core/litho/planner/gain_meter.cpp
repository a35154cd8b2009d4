#include "litho/planner/gain_meter.h"

#include "litho/forecast/calibration.h"
#include "litho/forecast/site_sample.h"

#include <utility>

namespace litho
{
namespace
{

/// Bounds the memory that samples take up.
constexpr std::size_t holes_at_once = 128;
constexpr GainMeter::Effort pilot_effort{16, 32, 1};
constexpr std::size_t pilot_tiles = 64;

Gain gain_in(
  std::span<const Site> sites, std::span<const SiteForecasts> forecasts, const kernels::Link& link)
{
  TileScores scores(sites, forecasts, link);
  kernels::SiteScore sum;
  double resolved = 0;
  for (std::size_t site = 0; site < sites.size(); ++site)
    if (forecasts[0].resolved[site])
      resolved += sites[site].mass;
    else if (const kernels::SiteScore& score = scores.by_site[site]; score.entropy > 0)
      sum.add(score, sites[site].mass / score.entropy);
  return {resolved + std::min(with_credit(sum.held_out, sum.optimism), sum.entropy),
    std::move(scores.by_draw)};
}

} // namespace

/// Some holes, and a sample of the tiles that any of them is measured on.
struct GainMeter::Trials
{
  Trials(const DrillProblem& problem, Holes holes, const Effort& effort, Executor& executor)
      : logs(executor.map_ranges(
          holes.size(), 1, [&](Range hole) { return problem.logbook.read(*holes[hole.first]); }))
  {
    const auto tiles_near = [&](Range hole) {
      const std::vector<NodeBox> foci = stretches_of(std::array{&std::as_const(logs)[hole.first]});
      std::vector<Tile> own = problem.order.tiles(foci, effort.tiles);
      std::ranges::stable_sort(own, {}, [&](const Tile& tile) { return tile.box.distance(foci); });
      return own;
    };
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> known;
    for (const std::vector<Tile>& own : executor.map_ranges(holes.size(), 1, tiles_near))
    {
      tiles_of.emplace_back();
      for (const Tile& tile : own)
      {
        const auto [place, is_new] =
          known.try_emplace({tile.cells.first, tile.cells.last}, tiles.size());
        if (is_new)
          tiles.push_back(tile);
        tiles_of.back().push_back(place->second);
      }
    }
    sample.emplace(problem.pool, problem.order, tiles, effort.sites_per_tile, executor);
  }

  std::vector<HoleLog> logs;
  std::vector<Tile> tiles;
  /// For each hole, the nearest first.
  std::vector<std::vector<std::size_t>> tiles_of;
  std::optional<SiteSample> sample;
};

GainMeter::GainMeter(const DrillProblem& problem, HoleLogs given, Holes pilots, Executor& executor)
    : problem_(problem)
    , executor_(executor)
    , given_(problem.pool, given)
{
  const Trials trials(problem, pilots, pilot_effort, executor);
  const auto forecasts = executor.map_ranges(pilots.size(), 1, [&](Range pilot) {
    const Forecaster forecaster = forecaster_with(trials.logs[pilot.first]);
    const std::vector<std::size_t>& tiles = trials.tiles_of[pilot.first];
    const std::size_t count = std::min(divide_up(pilot_tiles, pilots.size()), tiles.size());
    std::vector<SiteForecasts> own;
    for (std::size_t i = 0; i < count; ++i)
      own.push_back(
        std::move(trials.sample->forecast(forecaster, tiles[i * tiles.size() / count], 1)[0]));
    return own;
  });
  std::vector<const SiteForecasts*> all;
  for (const std::vector<SiteForecasts>& own : forecasts)
    for (const SiteForecasts& tile : own)
      all.push_back(&tile);
  link_ = calibrate(all);
}

Forecaster GainMeter::forecaster_with(const HoleLog& hole) const
{
  std::vector holes(given_.holes().begin(), given_.holes().end());
  holes.push_back(&hole);
  return {problem_.pool, holes};
}

std::vector<Gain> GainMeter::measure(Holes holes, const Effort& effort)
{
  const std::size_t batches = std::min(effort.batches, problem_.pool.batches().size());
  std::vector<Gain> gains;
  while (gains.size() < holes.size())
  {
    const Trials trials(problem_,
      holes.subspan(gains.size(), std::min(holes_at_once, holes.size() - gains.size())), effort,
      executor_);
    const auto gain_of = [&](const Forecaster& forecaster, std::size_t tile) {
      return gain_in(
        trials.sample->by_tile()[tile], trials.sample->forecast(forecaster, tile, batches), link_);
    };
    const auto key = [&](std::size_t tile) {
      const Range cells = trials.tiles[tile].cells;
      return std::array{
        cells.first, cells.last, std::min(cells.size(), effort.sites_per_tile), batches};
    };

    std::vector<std::size_t> unknown;
    for (std::size_t tile = 0; tile < trials.tiles.size(); ++tile)
      if (baselines_.try_emplace(key(tile)).second && !given_.holes().empty())
        unknown.push_back(tile);
    std::vector<Gain> before = share_out(
      unknown.size(), executor_, [&](std::size_t i) { return gain_of(given_, unknown[i]); });
    for (std::size_t i = 0; i < unknown.size(); ++i)
      baselines_[key(unknown[i])] = std::move(before[i]);

    std::ranges::move(share_out(trials.logs.size(), executor_,
                        [&](std::size_t hole) {
                          const Forecaster forecaster = forecaster_with(trials.logs[hole]);
                          Gain added;
                          for (const std::size_t tile : trials.tiles_of[hole])
                            added.add(gain_of(forecaster, tile).less(baselines_.at(key(tile))));
                          return added;
                        }),
      std::back_inserter(gains));
  }
  return gains;
}

} // namespace litho
