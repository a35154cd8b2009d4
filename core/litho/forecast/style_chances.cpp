#include "litho/forecast/style_chances.h"

namespace litho
{
namespace
{

constexpr std::size_t most_cells = 400;

/// The drilled cells that are nearest to the middle one.
std::vector<Neighbour> central_cells(HoleLogs holes)
{
  std::vector<Neighbour> cells;
  for (const HoleLog* hole : holes)
    for (std::size_t cell = 0; cell < hole->cells.size(); ++cell)
      if (hole->cells[cell].tells)
        cells.push_back({hole, cell, 1});
  std::ranges::sort(cells, {}, [](const Neighbour& cell) { return morton_code(cell.node()); });
  if (cells.size() <= most_cells)
    return cells;
  const Node middle = cells[cells.size() / 2].node();
  std::ranges::stable_sort(
    cells, {}, [&](const Neighbour& cell) { return length(cell.node() - middle); });
  cells.resize(most_cells);
  return cells;
}

/// For each batch, how much better the second style's correlations fit each draw's logs.
std::vector<Row> contrasts(const Pool& pool, HoleLogs holes)
{
  const std::vector<Neighbour> cells = central_cells(holes);
  const std::size_t channels = pool.field().values ? 1 : pool.field().census.stack().layout.units;
  std::vector<Row> found;
  for (const Draws& draws : pool.batches())
  {
    Row contrast = Row::Zero(draws.width());
    for (std::size_t channel = 0; channel < channels; ++channel)
    {
      LoggedChannel log(cells, found.size(), channel, draws);
      for (std::size_t row = 0; row < log.nodes.size(); ++row)
        log.departures.row(row) *= log.deviations[row];
      const std::vector<Rows> of =
        correlations(pool.correlogram(), channel, log.nodes, log.nodes, 4);
      for (std::size_t fold = 0; fold < 2; ++fold)
      {
        const auto own = Eigen::seqN(draws.fold(fold).first, draws.fold(fold).size());
        const Rows difference = of[2 + fold] - of[fold];
        contrast(own) +=
          (product(difference, log.departures) * log.departures)(Eigen::all, own).colwise().sum();
      }
    }
    found.push_back(contrast);
  }
  return found;
}

/// Fisher's linear discriminant: the log odds of the second style are slope * contrast + offset.
struct Discriminant
{
  Discriminant(const Row& contrast, std::span<const int> styles, const Draws& draws)
  {
    Eigen::Array2f mass = Eigen::Array2f::Zero();
    Eigen::Array2f mean = Eigen::Array2f::Zero();
    for (std::size_t draw = 0; draw < draws.size(); ++draw)
    {
      mass[styles[draw]] += draws.weights[draw];
      mean[styles[draw]] += draws.weights[draw] * contrast[draw];
    }
    mean /= mass;
    float variance = 1e-6F;
    for (std::size_t draw = 0; draw < draws.size(); ++draw)
      variance +=
        draws.weights[draw] * std::pow(contrast[draw] - mean[styles[draw]], 2) / mass.sum();
    slope = std::max(mean[1] - mean[0], 0.0F) / variance;
    offset = std::log(mass[1] / mass[0]) - slope * mean.mean();
  }

  float slope;
  float offset;
};

} // namespace

std::vector<Rows> variant_weights(const Pool& pool, HoleLogs holes)
{
  std::vector<Rows> chances;
  if (pool.styles().empty())
    for (const Draws& draws : pool.batches())
      chances.emplace_back(Rows::Ones(1, draws.width()));
  else
  {
    const std::vector<Row> found = contrasts(pool, holes);
    const Discriminant odds(found[0], pool.styles(), pool.batches()[0]);
    for (const Row& contrast : found)
    {
      const Row second = (odds.slope * contrast + odds.offset).min(20).max(-20).logistic();
      chances.emplace_back(2, second.size()) << 1 - second, second;
    }
  }

  std::vector<Rows> weights;
  for (const Rows& styles : chances)
  {
    const Draws& draws = pool.batches()[weights.size()];
    Rows& own = weights.emplace_back(Rows::Zero(2 * styles.rows(), draws.width()));
    for (Eigen::Index variant = 0; variant < own.rows(); ++variant)
    {
      const auto fold = Eigen::seqN(draws.fold(variant % 2).first, draws.fold(variant % 2).size());
      own(variant, fold) = styles(variant / 2, fold);
    }
  }
  return weights;
}

} // namespace litho
