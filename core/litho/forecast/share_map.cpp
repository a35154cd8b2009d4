#include "litho/forecast/share_map.h"

namespace litho
{
namespace
{

/// In steps of a tile's grid. The fewer the draws, the noisier their scores.
float smoothing_width(double draws, int level)
{
  return std::clamp(16 / std::cbrt(draws * draws), level > 0 ? 0.5 : 0.3, 2.5);
}

/// Calls visit(index, weight) for the points of a grid that interpolate a node.
template <typename Visit>
void around(const Node& node, int level, const Node& low, const Node& size, const Visit& visit)
{
  const Node lower = node.unaryExpr([&](int at) { return at >> level; }) - low;
  const int first = lower[0] + size[0] * (lower[1] + size[1] * lower[2]);
  if (level == 0)
    return visit(first, 1.0F);
  const Node past = node - (lower + low) * (1 << level);
  const Eigen::Array3f up = Eigen::Array3f(past[0], past[1], past[2]) / (1 << level);
  for (int k = 0; k <= (up[2] > 0 ? 1 : 0); ++k)
    for (int j = 0; j <= (up[1] > 0 ? 1 : 0); ++j)
    {
      const float weight = (k ? up[2] : 1 - up[2]) * (j ? up[1] : 1 - up[1]);
      const int row = first + size[0] * (j + size[1] * k);
      visit(row, weight * (1 - up[0]));
      if (up[0] > 0)
        visit(row + 1, weight * up[0]);
    }
}

Node round_down(const Node& node, int level)
{
  return node / (1 << level);
}

Node round_up(const Node& node, int level)
{
  return (node + (1 << level) - 1) / (1 << level);
}

/// The finest at which a tile has about as many points as sites.
int level_of(const Tile& tile)
{
  int level = 0;
  while (round_up(tile.box.size(), level).cast<double>().prod() > 2 * CellOrder::sites_per_tile)
    ++level;
  return level;
}

} // namespace

/// Normalised convolution with a Gaussian, on a grid over one tile and a margin.
class ShareMap::Smoother
{
public:
  Smoother(const Tile& tile, const NodeBox& lattice, double draws)
      : level_(level_of(tile))
      , width_(smoothing_width(draws, level_))
      , power_(1 + 2 / draws)
      , reach_(static_cast<int>(std::ceil(2 * width_)))
      , own_{round_down(tile.box.low, level_), round_up(tile.box.high, level_)}
      , whole_{(own_.low - reach_).max(round_down(lattice.low, level_)),
          (own_.high + reach_).min(round_up(lattice.high, level_))}
      , nodes_{whole_.low * (1 << level_), whole_.high * (1 << level_)}
      , sums_(whole_.size().prod(), Sums::Zero())
  {
  }

  void add(const Tile& tile, std::span<const Site> sites, const TileScores& scores)
  {
    if ((tile.box.low > nodes_.high).any() || (tile.box.high < nodes_.low).any())
      return;
    for (std::size_t site = 0; site < sites.size(); ++site)
      if (const kernels::SiteScore& score = scores.by_site[site];
          score.entropy > 0 && nodes_.holds(sites[site].node))
      {
        const Sums own = Sums(score.entropy, score.claimed, score.held_out, score.optimism) *
                         (sites[site].mass / score.entropy);
        around(sites[site].node, level_, whole_.low, whole_.size(),
          [&](int index, float weight) { sums_[index] += weight * own; });
      }
  }

  [[nodiscard]] Grid finish() const
  {
    std::vector<Sums> smooth = sums_;
    NodeBox box = whole_;
    for (int axis = 2; axis >= 0; --axis)
      smooth = blur(smooth, box, axis);

    Grid grid{level_, own_.low, own_.size(), {}};
    each_node(own_, [&](const Node& node) {
      const Sums& wide = smooth[grid.shares.size()];
      const Sums near = sums_[index_in(whole_, node)] + (level_ > 0 ? 0.02F : 1e-4F) * wide;
      const Sums mean = wide / (wide[0] + 1e-30F);
      const float share = with_credit(near[1] / (near[0] + 1e-30F) + mean[2] - mean[1], mean[3]);
      grid.shares.push_back(1 - std::pow(std::max(1 - share, 0.0F), power_));
    });
    return grid;
  }

private:
  /// Mass, and mass times the shares that are claimed, held out and optimism.
  using Sums = Eigen::Array4f;

  static int index_in(const NodeBox& box, const Node& node)
  {
    const Node at = node - box.low;
    return at[0] + box.size()[0] * (at[1] + box.size()[1] * at[2]);
  }

  template <typename Visit>
  static void each_node(const NodeBox& box, const Visit& visit)
  {
    for (int k = box.low[2]; k <= box.high[2]; ++k)
      for (int j = box.low[1]; j <= box.high[1]; ++j)
        for (int i = box.low[0]; i <= box.high[0]; ++i)
          visit(Node(i, j, k));
  }

  /// Along one axis, on which `box` then loses its margin.
  [[nodiscard]] std::vector<Sums> blur(const std::vector<Sums>& sums, NodeBox& box, int axis) const
  {
    std::vector<float> taps(reach_ + 1);
    for (int offset = 0; offset <= reach_; ++offset)
      taps[offset] = std::exp(-0.5F * offset * offset / (width_ * width_));
    const NodeBox from = box;
    box.low[axis] = own_.low[axis];
    box.high[axis] = own_.high[axis];
    const int step = index_in(from, from.low + Eigen::Vector3i::Unit(axis).array());
    std::vector<Sums> blurred;
    blurred.reserve(box.size().prod());
    each_node(box, [&](const Node& node) {
      const Sums* centre = &sums[index_in(from, node)];
      const int last = std::min(reach_, from.high[axis] - node[axis]);
      Sums sum = Sums::Zero();
      for (int offset = std::max(-reach_, from.low[axis] - node[axis]); offset <= last; ++offset)
        sum += taps[std::abs(offset)] * centre[offset * step];
      blurred.push_back(sum);
    });
    return blurred;
  }

  int level_;
  float width_;
  /// Forecasts are scored against shares that have seen the held-out draw. This makes up for that.
  float power_;
  int reach_;
  /// In the grid's own steps: over the tile, and with the margin.
  NodeBox own_;
  NodeBox whole_;
  NodeBox nodes_;
  std::vector<Sums> sums_;
};

ShareMap::ShareMap(const CellOrder& order, std::span<const Tile> tiles,
  std::span<const std::vector<Site>> sites, std::span<const TileScores> scores, double draws,
  Executor& executor)
    : grids_(tiles.size())
{
  for (const Tile& tile : tiles)
    starts_.push_back(order.code(tile.cells.first));
  starts_.push_back(~Word{0});
  executor.for_ranges(tiles.size(), 16, [&](Range range) {
    for (std::size_t own = range.first; own < range.last; ++own)
    {
      Smoother smoother(tiles[own], order.lattice(), draws);
      for (std::size_t tile = 0; tile < tiles.size(); ++tile)
        smoother.add(tiles[tile], sites[tile], scores[tile]);
      grids_[own] = smoother.finish();
    }
  });
}

float ShareMap::at(Word code, std::size_t& hint) const
{
  if (grids_.empty() || code < starts_[0])
    return 0;
  if (code < starts_[hint] || code >= starts_[hint + 1])
    hint = std::ranges::upper_bound(starts_, code) - starts_.begin() - 1;
  const Grid& grid = grids_[hint];
  const Node node = node_of(code)
                      .max(grid.low * (1 << grid.level))
                      .min((grid.low + grid.size - 1) * (1 << grid.level));
  float share = 0;
  around(node, grid.level, grid.low, grid.size,
    [&](int index, float weight) { share += weight * grid.shares[index]; });
  return std::min(share, 1.0F);
}

} // namespace litho
