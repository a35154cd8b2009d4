#pragma once

#include "litho/forecast/tile_scores.h"

namespace litho
{

/// The sites of some tiles, with what they hold on every rank.
class SiteSample
{
public:
  /// At most `sites` in each tile. Collective.
  SiteSample(const Pool& pool, const CellOrder& order, std::span<const Tile> tiles,
    std::size_t sites, Executor& executor);

  [[nodiscard]] const std::vector<std::vector<Site>>& by_tile() const { return by_tile_; }
  [[nodiscard]] std::vector<SiteForecasts> forecast(
    const Forecaster& forecaster, std::size_t tile, std::size_t batches) const
  {
    return forecaster.forecast(by_tile_[tile], excerpt_->stack(), starts_[tile], batches);
  }

private:
  std::vector<std::vector<Site>> by_tile_;
  std::vector<std::size_t> starts_;
  std::optional<Excerpt> excerpt_;
};

/// Short runs of the holes' cells, for tiles to be small near.
[[nodiscard]] std::vector<NodeBox> stretches_of(HoleLogs holes);

/// work(0), ..., work(count - 1), shared among the ranks, which all get every result. Collective.
template <typename Work>
[[nodiscard]] auto share_out(std::size_t count, Executor& executor, const Work& work)
{
  Ranks& ranks = executor.ranks();
  const std::size_t first = count * ranks.rank() / ranks.count();
  const std::size_t last = count * (ranks.rank() + 1) / ranks.count();
  return ranks.join(
    executor.map_ranges(last - first, 1, [&](Range task) { return work(first + task.first); }));
}

} // namespace litho
