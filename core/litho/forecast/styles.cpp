#include "litho/forecast/styles.h"

#include <numeric>

namespace litho
{
namespace
{

constexpr int reach = 6;
constexpr std::size_t most_pairs = 200'000;
/// The part of the variance that must lie between the clusters. Halving a normal sample gives 0.64.
constexpr double clear_split = 0.8;
constexpr double least_share = 0.15;

/// A row for each offset, with each draw's own correlation less the mean of all.
Eigen::MatrixXf own_correlograms(std::span<const Patch> patches, const Draws& draws)
{
  constexpr int side = 2 * reach + 1;
  constexpr int centre = side * side * side / 2;
  Rows sums = Rows::Zero(centre + 1, draws.width());
  for (const Patch& patch : patches)
  {
    const auto& [entries, departures] = std::tie(patch.channels.entries, patch.channels.departures);
    const auto rows = patch.channels.by_channel();
    std::size_t pairs = 0;
    // A prime step visits the rows in a scattered order.
    for (std::size_t turn = 0; turn < entries.size() && pairs < most_pairs / patches.size(); ++turn)
    {
      const std::size_t row = turn * 1'000'003 % entries.size();
      for (const std::size_t other : rows[entries[row].channel])
        if (const Node lag = patch.nodes[entries[other].cell] - patch.nodes[entries[row].cell];
            (lag.abs() <= reach).all())
          if (const int slot = lag[0] + side * (lag[1] + side * lag[2]); slot >= 0)
          {
            sums.row(slot) += departures.row(row) * departures.row(other);
            ++pairs;
          }
    }
  }
  Eigen::MatrixXf own = (sums.rowwise() / (sums.row(0) + 1e-9F)).leftCols(draws.size());
  return own.colwise() - own.rowwise().mean();
}

Eigen::VectorXf first_component(const Eigen::MatrixXf& own)
{
  Eigen::Index furthest = 0;
  own.colwise().squaredNorm().maxCoeff(&furthest);
  Eigen::VectorXf scores = Eigen::VectorXf::Unit(own.cols(), furthest);
  for (int round = 0; round < 20; ++round)
    scores = (own.transpose() * (own * scores)).normalized();
  return scores;
}

} // namespace

std::vector<int> find_styles(std::span<const Patch> patches, const Draws& draws)
{
  const Eigen::VectorXf scores = first_component(own_correlograms(patches, draws));
  std::vector<float> sorted(scores.begin(), scores.end());
  std::ranges::sort(sorted);

  // Otsu's threshold. The scores have a sum of 0 and a sum of squares of 1.
  const double count = draws.size();
  double best = clear_split;
  std::optional<float> threshold;
  double sum = 0;
  for (std::size_t below = 1; below < sorted.size(); ++below)
  {
    sum += sorted[below - 1];
    const double between = sum * sum * count / (below * (count - below));
    if (between > best &&
        std::min<double>(below, count - below) >= std::max(least_share * count, 3.0))
      std::tie(best, threshold) = std::pair(between, sorted[below]);
  }
  std::vector<int> styles;
  for (std::size_t draw = 0; threshold && draw < draws.size(); ++draw)
    styles.push_back(scores[draw] >= *threshold ? 1 : 0);
  return styles;
}

} // namespace litho
