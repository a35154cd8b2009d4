#include "litho/forecast/kernel_ridge.h"

namespace litho
{
namespace
{

/// exp(-distance) between each two draws' logs, where the mean distance is 1. It is 0 for padding.
Rows likeness(const Neighbourhood& around)
{
  const Draws& draws = around.draws();
  std::vector<std::pair<const float*, float>> rows;
  for (const Neighbour& neighbour : around.neighbours)
    for (const Channels& seen : neighbour.hole->batches[around.batch].seen)
    {
      const Range own = seen.rows_of(neighbour.cell);
      // Of two outcomes, one says all.
      const bool twins = own.size() == 2;
      for (std::size_t row = own.first; row < own.last - (twins ? 1 : 0); ++row)
        rows.emplace_back(
          &seen.departures(row, 0), std::sqrt(std::sqrt(neighbour.weight) * (twins ? 2 : 1)));
    }
  Rows logs(rows.size(), draws.width());
  for (std::size_t row = 0; row < rows.size(); ++row)
    logs.row(row) = Row::Map(rows[row].first, draws.width()) * rows[row].second;

  Rows kernel = product(logs.transpose(), logs);
  const Row halves = kernel.matrix().diagonal().array().transpose() / 2;
  const float scale = draws.weights.sum() / (2 * (halves * draws.weights).sum() + 1e-20F);
  for (Eigen::Index draw = 0; draw < kernel.rows(); ++draw)
    kernel.row(draw) = (kernel.row(draw) - halves - halves[draw]) * scale;
  kernels::exponentiate(kernel.data(), kernel.size());
  kernel.rightCols(draws.width() - draws.size()) = 0;
  kernel.bottomRows(draws.width() - draws.size()) = 0;
  return kernel;
}

} // namespace

Learnt learn_the_rest(const Neighbourhood& around, const Rows& kriged)
{
  const Draws& draws = around.draws();
  const Channels& units = around.units;
  const Row real = (draws.weights > 0).cast<float>();
  const Row shares = draws.weights / draws.weights.sum();
  Rows missed(kriged.rows(), kriged.cols());
  float explained = 0;
  float whole = 1e-9F;
  for (Eigen::Index row = 0; row < missed.rows(); ++row)
  {
    const auto valid = units.weights.row(units.entries[row].cell);
    missed.row(row) = (units.departures.row(row) - kriged.row(row)) * valid.sign();
    missed.row(row) -= (missed.row(row) * shares).sum();
    explained += (kriged.row(row).square() * shares).sum();
    whole += units.entries[row].deviation * units.entries[row].deviation;
  }

  Rows inverse = likeness(around);
  explained = std::clamp(explained / whole, 0.003F, 0.9F);
  // The more that the logs are known to explain, the closer the fit.
  constexpr float noise = 0.1F;
  const Row ridge = noise * (1 - explained) / explained / (draws.weights + 1 - real);
  inverse.matrix().diagonal() += ridge.matrix().transpose();
  if (!kernels::invert(inverse.data(), inverse.cols(), 0))
    return {Rows::Zero(kriged.rows(), kriged.cols()), Rows::Zero(kriged.rows(), kriged.cols())};
  // The mean is free.
  const Row sums = product(real, inverse);
  const Row scaled = sums / -sums.sum();
  add_product(scaled.transpose(), sums, inverse);
  inverse.bottomRows(draws.width() - draws.size()) = 0;

  Learnt learnt{product(missed, inverse), std::move(missed)};
  const Row own = real / inverse.matrix().diagonal().array().transpose().max(1e-20F);
  const Row others = real / (1 - shares).max(1e-6F);
  for (Eigen::Index row = 0; row < kriged.rows(); ++row)
  {
    float* dual = &learnt.held_out(row, 0);
    float* found = &learnt.in_sample(row, 0);
    for (Eigen::Index draw = 0; draw < draws.width(); ++draw)
      std::tie(dual[draw], found[draw]) =
        std::pair(found[draw] * others[draw] - dual[draw] * own[draw],
          found[draw] - dual[draw] * ridge[draw]);
  }
  return learnt;
}

} // namespace litho
