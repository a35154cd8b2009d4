#pragma once

#include "litho/forecast/tile_scores.h"

namespace litho
{

/// The share of each cell's entropy that some logs remove, from scores at sites.
///
/// What forecasts claim is quiet, but trusts the pooling. Their held-out score is noisy but local,
/// so it is smoothed over nearby sites, and corrects the claim.
class ShareMap
{
public:
  /// Removes nothing.
  ShareMap() = default;
  /// Sites and scores go by tile. `draws` is the effective number that were scored.
  ShareMap(const CellOrder& order, std::span<const Tile> tiles,
    std::span<const std::vector<Site>> sites, std::span<const TileScores> scores, double draws,
    Executor& executor);

  /// From 0 to 1, for an uncertain cell. `hint` is for the next call, and starts as 0.
  [[nodiscard]] float at(Word code, std::size_t& hint) const;

private:
  /// Values at every 2^level-th node, over a tile.
  struct Grid
  {
    int level = 0;
    Node low;
    Node size;
    std::vector<float> shares;
  };
  class Smoother;

  /// The first code of each tile's cells, and then one above all.
  std::vector<Word> starts_;
  std::vector<Grid> grids_;
};

} // namespace litho
