#pragma once

#include "litho/forecast/share_map.h"

namespace litho
{

/// How well some holes forecast the whole model.
class Appraisal
{
public:
  /// Collective.
  Appraisal(const Forecaster& forecaster, Executor& executor);

  [[nodiscard]] const kernels::Link& link() const { return link_; }
  [[nodiscard]] const ShareMap& shares() const { return shares_; }
  /// Of the mass of another order of the same model's cells, tile by tile.
  [[nodiscard]] DrawGains by_draw(const CellOrder& target) const;

private:
  const CellOrder& order_;
  std::vector<Tile> tiles_;
  std::vector<TileScores> scores_;
  kernels::Link link_;
  ShareMap shares_;
};

} // namespace litho
