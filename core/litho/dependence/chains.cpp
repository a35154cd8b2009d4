#include "litho/dependence/chains.h"

#include "litho/statistics/random.h"

#include <algorithm>

namespace litho
{
namespace
{

constexpr std::size_t most_lags = 5'000;

double mean_distance(const Sequence& sequence, std::size_t lag)
{
  double sum = 0;
  for (std::size_t place = lag; place < sequence.size(); ++place)
    sum += sequence.distance(place - lag, place);
  return sum / (sequence.size() - lag);
}

/// The length of the way through them all, over the farthest that it gets from its start.
double winding(const Sequence& sequence)
{
  double reach = 0;
  for (std::size_t place = 1; place < sequence.size(); ++place)
    reach = std::max(reach, sequence.distance(0, place));
  return mean_distance(sequence, 1) * (sequence.size() - 1) / reach;
}

/// A step of a chain has two others at one step's distance, and two more at that of two steps.
/// Independent draws lie at random, so their distances scatter about as much as they grow from the
/// nearest two to the next two, whatever the model's number of parameters.
bool are_evenly_spaced(const SpanningTree& tree)
{
  const auto count = static_cast<double>(tree.nearest.size());
  if (tree.nearest.size() < SpanningTree::fewest_members)
    return false;
  double mean = 0;
  double square = 0;
  double growth = 0;
  for (const auto& lengths : tree.nearest)
  {
    const double near = std::log((lengths[0] + 0.5) * (lengths[1] + 0.5)) / 2;
    mean += near / count;
    square += near * near / count;
    growth += (std::log((lengths[2] + 0.5) * (lengths[3] + 0.5)) / 2 - near) / count;
  }
  const double scatter = std::sqrt(std::max(square - mean * mean, 0.0) * count / (count - 1));
  // Luck gives more growth in a small ensemble, or in small scenarios. Long links part those, and
  // the root's counts as one.
  const double parts = std::ranges::count_if(tree.parents,
    [&](const SpanningTree::Link& link) { return link.length > 2.25 * std::exp(mean); });
  // With very many parameters there is next to no scatter, even without a chain.
  constexpr double least_growth = 0.07;
  return growth > least_growth + scatter * (1 + 24 * parts / count);
}

} // namespace

std::vector<double> correlogram(const Sequence& sequence, bool known)
{
  // Lags that are always tried, to find chains whose steps are interleaved.
  constexpr std::size_t first_lags = 64;
  constexpr std::size_t pairs_per_lag = 1'000;
  constexpr double least_correlation = 0.02;
  const std::size_t size = sequence.size();
  constexpr std::size_t shortest = 12;
  if (size < shortest && !known)
    return {};
  constexpr int draws = 8 * pairs_per_lag;
  Random random(1, 2);
  double mean = 0;
  double square = 0;
  for (int draw = 0; draw < draws; ++draw)
  {
    const std::size_t one = draw % size;
    const double distance = sequence.distance(
      one, (one + 1 + static_cast<std::size_t>(random.uniform() * (size - 1))) % size);
    mean += distance / draws;
    square += distance * distance / draws;
  }
  const double scatter = std::sqrt(std::max(square / (mean * mean) - 1, 0.0));

  std::vector<double> found{1};
  std::size_t run_start = 1;
  std::size_t end = 1;
  for (std::size_t lag = 1; lag <= std::min({size / 2, most_lags, first_lags + 2 * (end - 1)});
       ++lag)
  {
    const std::size_t pairs = std::min(size - lag, pairs_per_lag);
    double sum = 0;
    for (std::size_t pair = 0; pair < pairs; ++pair)
      sum += sequence.distance(pair * (size - lag) / pairs, pair * (size - lag) / pairs + lag);
    const double correlation = found.emplace_back(1 - sum / pairs / mean);
    // Later lags are many tries, and distances can be skewed.
    const double significance = lag == 1 ? 4.5 : 6;
    if (!(correlation > 0))
    {
      std::fill(found.begin() + std::max(run_start, end), found.end(), 0);
      run_start = lag + 1;
    }
    else if (end > run_start || (known && lag == 1) ||
             correlation > std::max(significance * scatter / std::sqrt(pairs), least_correlation))
      end = lag + 1;
  }
  return {found.begin() + 1, found.begin() + end};
}

bool is_arranged(const Sequence& sequence, const std::vector<double>& correlations)
{
  const auto highest = [&](std::size_t first, std::size_t last) {
    double most = 0;
    for (std::size_t lag = first; lag <= last && lag <= correlations.size(); ++lag)
      most = std::max(most, correlations[lag - 1]);
    return most;
  };
  // Sorting makes realizations alike over a good part of the ensemble.
  const std::size_t far = std::clamp<std::size_t>(sequence.size() / 16, 3, most_lags / 2);
  if (highest(far, 2 * far) < highest(1, sequence.size()) / 2)
    return false;
  // So does a chain that has hardly moved. But four steps take a random walk twice as far as one,
  // and a sorted ensemble hardly farther, unless it runs straight from one end to the other.
  return winding(sequence) <= 4 || mean_distance(sequence, 4) <= 1.45 * mean_distance(sequence, 1);
}

std::optional<Sequence> unshuffle(const Sequence& sequence, const SpanningTree& tree)
{
  if (!are_evenly_spaced(tree))
    return std::nullopt;
  // The last to join is an end.
  Sequence chain{sequence.signatures, {}};
  for (const std::size_t place : SpanningTree(sequence, tree.order.back()).order)
    chain.members.push_back(sequence.members[place]);
  return winding(chain) > 2 ? std::optional(chain) : std::nullopt;
}

} // namespace litho
