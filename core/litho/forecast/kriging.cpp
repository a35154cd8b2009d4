#include "litho/forecast/kriging.h"

#include <numeric>

namespace litho
{
namespace
{

/// Pooled correlations need not be positive definite, so the nugget grows until a fifth of it makes
/// them so. Rare units get more of it.
Rows inverse_of(const Rows& correlation, const LoggedChannel& log, float least_nugget)
{
  Eigen::VectorXf nugget = Eigen::VectorXf::Zero(correlation.cols());
  for (std::size_t row = 0; row < log.nodes.size(); ++row)
    nugget[row] = 0.03F * std::max(0.25F / (log.deviations[row] * log.deviations[row]), 1.0F);
  Rows matrix;
  const auto inverts = [&](float part) {
    matrix = correlation;
    matrix.matrix().diagonal().array() += least_nugget + part * nugget.array();
    return kernels::invert(matrix.data(), matrix.cols(), 1e-4F);
  };
  while (!inverts(0.2F) || !inverts(1))
    nugget *= 3;
  return matrix;
}

/// Against the noise of a sampled correlogram, which would drown weak correlations.
float nugget_against_noise(const Rows& towards, const Draws& draws)
{
  const float strength = towards.square().rowwise().maxCoeff().mean();
  return (1 - strength) / ((strength + 1e-3F) * std::sqrt(static_cast<float>(draws.size())));
}

/// In deviations, with a row for each node.
Rows krige_channel(const Neighbourhood& around, std::size_t channel, std::span<const Node> nodes,
  const Rows& variant_weights)
{
  const Draws& draws = around.draws();
  const LoggedChannel log(around.neighbours, around.batch, channel, draws);
  Rows kriged = Rows::Zero(nodes.size(), draws.width());
  if (log.nodes.empty() || nodes.empty())
    return kriged;
  const Correlogram& correlogram = around.pool.correlogram();
  const std::size_t variants = variant_weights.rows();
  const auto within = correlations(correlogram, channel, log.nodes, log.nodes, variants);
  const auto towards = correlations(correlogram, channel, nodes, log.nodes, variants);
  for (std::size_t variant = 0; variant < variants; ++variant)
  {
    const Range fold = draws.fold(variant % 2);
    const Eigen::Index first = fold.first - fold.first % kernels::row_step;
    const Eigen::Index width = padded(fold.last) - first;
    const Rows logs = log.departures.middleCols(first, width).rowwise() *
                      variant_weights.row(variant).segment(first, width);
    const float nugget =
      correlogram.is_sampled() ? nugget_against_noise(towards[variant], draws) : 0;
    add_product(towards[variant], product(inverse_of(within[variant], log, nugget), logs),
      kriged.middleCols(first, width));
  }
  return kriged;
}

/// A site's classes, from a normal distribution about its kriged score. The logistic function
/// stands in for the normal one.
void write_classes(const Neighbourhood& around, std::size_t site, const Row& score, Rows& kriged)
{
  constexpr float logistic_scale = 1.702F;
  const auto& entries = around.units.entries;
  auto [first, last] = around.units.rows_of(site);
  float whole = 1;
  if (last > first && entries[last - 1].channel >= around.pool.field().classes)
    whole -= entries[--last].mean;
  const Row& weights = around.draws().weights;
  const float left =
    std::sqrt(std::max(1 - (score.square() * weights).sum() / weights.sum(), 0.02F));
  float below = 0;
  for (std::size_t row = first; row + 1 < last; ++row)
  {
    below = std::clamp(below + entries[row].mean / whole, 1e-6F, 1 - 1e-6F);
    Row chance = (logistic_scale * score - std::log(below / (1 - below))) * (1 / left);
    kernels::exponentiate(chance.data(), chance.size());
    chance = whole / (1 + chance);
    chance -= (chance * weights).sum() / weights.sum();
    kriged.row(row) += chance;
    kriged.row(row + 1) -= chance;
  }
}

} // namespace

Rows krige(const Neighbourhood& around, const Rows& variant_weights)
{
  const Channels& units = around.units;
  Rows kriged = Rows::Zero(units.departures.rows(), units.departures.cols());
  std::vector<Node> nodes;
  if (around.pool.kind() == Channels::Kind::Scores)
  {
    for (const Site& site : around.sites)
      nodes.push_back(site.node);
    const Rows scores = krige_channel(around, 0, nodes, variant_weights);
    for (std::size_t site = 0; site < nodes.size(); ++site)
      write_classes(around, site, scores.row(site), kriged);
    return kriged;
  }
  const auto rows = units.by_channel();
  for (std::size_t unit = 0; unit < rows.size(); ++unit, nodes.clear())
  {
    for (const std::size_t row : rows[unit])
      nodes.push_back(around.sites[units.entries[row].cell].node);
    const Rows found = krige_channel(around, unit, nodes, variant_weights);
    for (std::size_t i = 0; i < nodes.size(); ++i)
      kriged.row(rows[unit][i]) = found.row(i) * units.entries[rows[unit][i]].deviation;
  }
  return kriged;
}

} // namespace litho
