#include "litho/forecast/appraisal.h"

#include "litho/forecast/calibration.h"
#include "litho/forecast/site_sample.h"

namespace litho
{
namespace
{

/// The same for any number of holes, so that a plan's time grows only with its length.
constexpr std::size_t most_tiles = 1'000;
constexpr std::size_t most_pilots = 48;

/// The tiles that fit the link: most are near the holes, where forecasts say most.
std::vector<std::size_t> pilot_tiles(std::span<const float> distances)
{
  std::vector<std::tuple<float, Word, std::size_t>> ranked;
  for (const float distance : distances)
    ranked.emplace_back(distance, mix_bits(ranked.size()), ranked.size());
  std::ranges::sort(ranked);
  const std::size_t count = std::min(most_pilots, ranked.size());
  std::vector<std::size_t> pilots;
  for (std::size_t i = 0; i < count; ++i)
    pilots.push_back(std::get<2>(ranked[i + (ranked.size() - count) * i * i / (count * count)]));
  return pilots;
}

} // namespace

Appraisal::Appraisal(const Forecaster& forecaster, Executor& executor)
    : order_(forecaster.pool().order())
{
  if (forecaster.holes().empty())
    return;
  const Pool& pool = forecaster.pool();
  const std::size_t batches = pool.batches().size();
  const std::vector<NodeBox> foci = stretches_of(forecaster.holes());
  tiles_ = order_.tiles(foci, most_tiles);
  const SiteSample sample(pool, order_, tiles_, CellOrder::sites_per_tile, executor);
  std::vector<float> distances;
  for (const Tile& tile : tiles_)
    distances.push_back(tile.box.distance(foci));

  const std::vector<std::size_t> pilots = pilot_tiles(distances);
  std::vector<std::vector<SiteForecasts>> forecasts(tiles_.size());
  executor.run(pilots.size(), [&](std::size_t pilot) {
    forecasts[pilots[pilot]] = sample.forecast(forecaster, pilots[pilot], batches);
  });
  std::vector<const SiteForecasts*> fitted;
  fitted.reserve(pilots.size());
  for (const std::size_t tile : pilots)
    fitted.push_back(&forecasts[tile][0]);
  link_ = calibrate(fitted);

  scores_ = share_out(tiles_.size(), executor, [&](std::size_t tile) {
    if (link_.sharpness == 0 && distances[tile] > 0)
      return TileScores();
    std::vector<SiteForecasts> own = std::move(forecasts[tile]);
    if (own.empty())
      own = sample.forecast(forecaster, tile, batches);
    return TileScores(sample.by_tile()[tile], own, link_);
  });
  if (link_.sharpness > 0)
    shares_ = {order_, tiles_, sample.by_tile(), scores_, pool.effective_size(), executor};
}

DrawGains Appraisal::by_draw(const CellOrder& target) const
{
  DrawGains sum;
  for (std::size_t tile = 0; tile < tiles_.size(); ++tile)
  {
    const Range cells = tiles_[tile].cells;
    const Range aimed_at = target.between(order_.code(cells.first), order_.code(cells.last - 1));
    // Tiny weights can leave a tile so little entropy that it is lost in rounding.
    if (order_.mass(cells) > 0)
      sum.add(scores_[tile].by_draw, target.mass(aimed_at) / order_.mass(cells));
  }
  return sum;
}

} // namespace litho
