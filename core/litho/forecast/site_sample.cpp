#include "litho/forecast/site_sample.h"

namespace litho
{

SiteSample::SiteSample(const Pool& pool, const CellOrder& order, std::span<const Tile> tiles,
  std::size_t sites, Executor& executor)
    : by_tile_(executor.map_ranges(
        tiles.size(), 1, [&](Range tile) { return order.sites(tiles[tile.first].cells, sites); }))
{
  std::vector<CellId> ids;
  for (const std::vector<Site>& own : by_tile_)
  {
    starts_.push_back(ids.size());
    for (const Site& site : own)
      ids.push_back(site.id);
  }
  excerpt_.emplace(pool.excerpt(ids, executor));
}

std::vector<NodeBox> stretches_of(HoleLogs holes)
{
  constexpr std::size_t length = 16;
  std::vector<NodeBox> stretches;
  for (const HoleLog* hole : holes)
    for (std::size_t cell = 0; cell < hole->cells.size(); ++cell)
    {
      if (cell % length == 0)
        stretches.emplace_back();
      stretches.back().add({hole->cells[cell].node, hole->cells[cell].node});
    }
  return stretches;
}

} // namespace litho
