#include "litho/gaussian/posterior_shares.h"

#include "litho/kernels/products.h"

namespace litho
{
namespace
{

using kernels::panel_cells;

constexpr double level_step = 0.8;
constexpr Eigen::Index singles_at_once = 48;
/// Below this chance share, the directions do about as well as any one measurement, at less cost.
constexpr double crowded = 0.1;

} // namespace

PosteriorShares::PosteriorShares(const ValueEnsemble& values, const Responses& whitened,
  const Directions& directions, const ChanceShares& chance, GainEstimator estimator)
    : values_(values)
    , directions_(directions)
    , corrected_(estimator == GainEstimator::Corrected)
{
  const Screen plug_in = plug_in_screen(directions);
  if (!corrected_)
  {
    levels_.push_back({{plug_in}, {}});
    used_directions_ = plug_in.weights.size();
    return;
  }

  const Eigen::ArrayXd shares = chance.along(directions.vectors);
  double single_share = 1;
  if (whitened.cols() > 1 && plug_in.weights.dot(shares.matrix()) > crowded)
  {
    const Eigen::ArrayXd strengths = whitened.colwise().squaredNorm();
    single_weights_ = strengths / (strengths + 1);
    singles_ = whitened * (strengths > 0).select(strengths.rsqrt(), 0).matrix().asDiagonal();
    single_share = chance.along(singles_).mean();
  }

  double fewest = values.realizations;
  for (const Moments& cell : values.moments)
    fewest = cell.variance > 0 ? std::min(fewest, cell.valid) : fewest;
  for (std::size_t level = 0; level <= level_of(fewest); ++level)
  {
    const double inflation = std::pow(level_step, -static_cast<double>(level));
    levels_.push_back({leading_screens(directions, shares * inflation),
      single_screen(singles_.cols(), single_share * inflation)});
  }
  if (!levels_[0].leading.empty())
    used_directions_ = levels_[0].leading.back().weights.size();
}

std::size_t PosteriorShares::level_of(double valid) const
{
  if (!corrected_ || valid == values_.realizations)
    return 0;
  return std::ceil(std::log((valid - 1) / (values_.realizations - 1)) / std::log(level_step));
}

PosteriorShares::Scratch PosteriorShares::scratch() const
{
  return Scratch(panel_cells, std::max(used_directions_, singles_at_once));
}

PosteriorShares::Panel PosteriorShares::best_single(
  std::size_t panel, const Panel& per_square, const Panel& limits, Scratch& scratch) const
{
  Panel best = Panel::Zero();
  for (Eigen::Index first = 0; first < singles_.cols(); first += singles_at_once)
  {
    const Eigen::Index count = std::min(singles_at_once, singles_.cols() - first);
    kernels::square_projections(
      values_.panel(panel), values_.realizations, &singles_(0, first), count, scratch.data());
    for (Eigen::Index i = 0; i < count; ++i)
      if (const Panel shares = scratch.col(i).array() * per_square;
          (shares - limits).maxCoeff() > 0)
        best = best.max((shares > limits).select(shares * single_weights_[first + i], 0));
  }
  return best;
}

PosteriorShares::Panel PosteriorShares::of(std::size_t panel, Scratch& scratch) const
{
  // Turns a squared projection into a share of the cell's variance.
  Panel per_square = Panel::Zero();
  Panel single_limits = Panel::Ones();
  Eigen::Array<std::size_t, panel_cells, 1> levels;
  levels.setZero();
  const std::size_t first = panel * panel_cells;
  for (std::size_t i = 0; i < std::min(panel_cells, values_.cells() - first); ++i)
    if (const Moments& cell = values_.moments[first + i]; cell.variance > 0)
    {
      per_square[i] = 1 / (cell.variance * (cell.valid - 1));
      levels[i] = level_of(cell.valid);
      single_limits[i] = levels_[levels[i]].single.limit;
    }
  Panel remaining = Panel::Ones();
  if (directions_.strengths.size() == 0 || per_square.maxCoeff() == 0)
    return remaining;

  kernels::square_projections(values_.panel(panel), values_.realizations,
    directions_.vectors.data(), used_directions_, scratch.data());
  for (std::size_t level = 0; level < levels_.size(); ++level)
    if ((levels == level).any())
      for (const Screen& screen : levels_[level].leading)
      {
        const Panel explained =
          (scratch.leftCols(screen.weights.size()) * screen.weights).array() * per_square;
        for (std::size_t i = 0; i < panel_cells; ++i)
          if (levels[i] == level)
            remaining[i] = std::min(remaining[i], screen.remaining(explained[i]));
      }
  if (singles_.cols() > 0)
  {
    const Panel explained = best_single(panel, per_square, single_limits, scratch);
    for (std::size_t i = 0; i < panel_cells; ++i)
      remaining[i] =
        std::min(remaining[i], (1 - explained[i]) / (1 - levels_[levels[i]].single.chance));
  }
  // No cell can gain more than the strongest direction does.
  return remaining.max(1 / (1 + directions_.strengths[0]));
}

} // namespace litho
