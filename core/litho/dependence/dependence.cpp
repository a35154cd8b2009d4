#include "litho/dependence/dependence.h"

#include "litho/base/error.h"
#include "litho/dependence/signatures.h"
#include "litho/dependence/value_signs.h"
#include "litho/spelling/number_words.h"
#include "litho/statistics/random.h"
#include "litho/weighting/equal_subset.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace litho
{
namespace
{

/// A model with no more patterns than this has few states, so repeats are to be expected.
constexpr std::size_t few_patterns = 16;
/// So they are where this share of the realizations have another within a few patterns.
constexpr double crowded_share = 0.25;
constexpr std::size_t near_miss = 2;
constexpr std::size_t probes = 64;

/// Too few to tell a chain by.
constexpr std::size_t shortest_chain = 12;
/// Lags that are always tried, to find chains whose steps are interleaved.
constexpr std::size_t first_lags = 64;
constexpr std::size_t most_lags = 5'000;
constexpr std::size_t pairs_per_lag = 1'000;
constexpr double significance = 4.5;
constexpr double least_correlation = 0.02;
/// Realizations pass for independent below this share of the highest correlation, or this value.
constexpr double tolerated_share = 0.3;
constexpr double tolerated_correlation = 0.05;

/// The original realizations, in order.
struct Sequence
{
  const Signatures& signatures;
  std::vector<std::size_t> members;

  [[nodiscard]] std::size_t size() const { return members.size(); }
  [[nodiscard]] double distance(std::size_t one, std::size_t other) const
  {
    return static_cast<double>(signatures.distance(members[one], members[other]));
  }
  /// The sum over all pairs that are `lag` apart.
  [[nodiscard]] double distance_at(std::size_t lag) const
  {
    double sum = 0;
    for (std::size_t place = lag; place < size(); ++place)
      sum += distance(place - lag, place);
    return sum;
  }
  [[nodiscard]] double nearest_distance(std::size_t place) const
  {
    double nearest = HUGE_VAL;
    for (std::size_t other = 0; other < size(); ++other)
      nearest = other == place ? nearest : std::min(nearest, distance(place, other));
    return nearest;
  }
  /// Of some evenly spread places.
  template <typename Test>
  [[nodiscard]] double share_that(const Test& test) const
  {
    const std::size_t tried = std::min(probes, size());
    double passed = 0;
    for (std::size_t probe = 0; probe < tried; ++probe)
      passed += test(probe * size() / tried) ? 1 : 0;
    return passed / tried;
  }
};

/// Where chance makes exact repeats, it makes near misses too. Copying does not.
bool has_few_states(const Sequence& distinct)
{
  return distinct.signatures.patterns() <= few_patterns ||
         distinct.share_that([&](std::size_t place) {
           return distinct.nearest_distance(place) <= near_miss;
         }) >= crowded_share;
}

/// By lag: 1 - the mean distance at that lag over that of any pair. It is 0 outside the runs of
/// positive values that hold a significant one, and ends with the last of those.
std::vector<double> correlogram(const Sequence& sequence)
{
  const std::size_t size = sequence.size();
  constexpr int draws = 8'000;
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
    if (correlation <= 0)
    {
      std::fill(found.begin() + std::max(run_start, end), found.end(), 0);
      run_start = lag + 1;
    }
    else if (end > run_start ||
             correlation > std::max(significance * scatter / std::sqrt(pairs), least_correlation))
      end = lag + 1;
  }
  found.resize(end);
  return found;
}

double highest(const std::vector<double>& correlations, std::size_t first, std::size_t last)
{
  double most = 0;
  for (std::size_t lag = first; lag <= last && lag < correlations.size(); ++lag)
    most = std::max(most, correlations[lag]);
  return most;
}

/// Sorting makes realizations alike over a good part of the ensemble, and so does a chain that
/// has hardly moved. But only a chain wanders, or has a realization's nearest match next to it,
/// unless the ensemble is a sweep that runs straight from one end to the other.
bool is_arranged(const Sequence& sequence, const std::vector<double>& correlations, bool few_states)
{
  const std::size_t size = sequence.size();
  const std::size_t far = std::clamp<std::size_t>(size / 16, 3, most_lags / 2);
  if (highest(correlations, far, 2 * far) < highest(correlations, 1, size) / 2)
    return false;
  const double travelled = sequence.distance_at(1);
  double reach = 0;
  for (std::size_t place = 1; place < size; ++place)
    reach = std::max(reach, sequence.distance(0, place));
  // Four steps take a random walk twice as far as one, and a sorted ensemble hardly farther.
  constexpr std::size_t stride = 4;
  const double strode = sequence.distance_at(stride);
  if (travelled > 4 * reach && strode / (size - stride) > 1.45 * travelled / (size - 1))
    return false;
  const auto follows_on = [&](std::size_t place) {
    const double next = std::min(sequence.distance(place, (place + 1) % size),
      sequence.distance(place, (place + size - 1) % size));
    return next <= sequence.nearest_distance(place);
  };
  return few_states || travelled < 3 * reach || sequence.share_that(follows_on) < 0.6;
}

void thin_chain(
  const Sequence& sequence, const std::vector<double>& correlations, Dependence& found)
{
  const double limit =
    std::max(tolerated_share * highest(correlations, 1, sequence.size()), tolerated_correlation);
  std::vector<std::size_t> linked;
  double time = 1;
  double lags = 0;
  for (std::size_t lag = 1; lag < correlations.size(); ++lag)
  {
    time += 2 * correlations[lag];
    lags += correlations[lag] > 0 ? 2 : 0;
    if (correlations[lag] > limit)
      linked.push_back(lag);
  }
  time = unbiased_time(time, lags, static_cast<double>(sequence.size()));
  found.correlation_time = std::clamp(time, 1.0, std::max(found.size_without_copies, 1.0));

  found.correlations.assign(correlations.begin() + 1, correlations.end());

  std::vector<bool> barred(sequence.size() + correlations.size());
  std::fill(found.independent.begin(), found.independent.end(), 0);
  for (std::size_t place = 0; place < sequence.size(); ++place)
    if (!barred[place])
    {
      insert(found.independent, sequence.members[place]);
      for (const std::size_t lag : linked)
        barred[place + lag] = true;
    }
}

/// In a chain, each member that is kept stands for those up to the next.
void pool_weights(Dependence& found, const Weights& weights)
{
  std::vector<std::size_t> kept_for(found.realizations);
  std::vector<std::size_t> first_with_weight(found.realizations, found.realizations);
  found.draw_weights.assign(found.realizations, 0);
  for (std::size_t index = 0, kept = 0; index < found.realizations; ++index)
  {
    kept = contains(found.independent, index) ? index : kept;
    kept_for[index] = found.original_of[index] == index ? kept : kept_for[found.original_of[index]];
    if (weights[index] > 0)
    {
      std::size_t& first = first_with_weight[kept_for[index]];
      first = std::min(first, index);
      found.draw_weights[first] += weights[index];
    }
  }
}

/// With `continuous` values, the signatures are of which side of its octiles each cell is on.
Dependence judge(
  const Signatures& signatures, const std::vector<std::size_t>& originals, bool continuous)
{
  Dependence found(originals.size());
  std::vector<double> repeats(found.realizations);
  Sequence sequence{signatures, {}};
  Sequence distinct{signatures, {}};
  double squares = 0;
  for (std::size_t index = 0; index < originals.size(); ++index)
    if (!signatures.is_blank(index))
    {
      sequence.members.push_back(index);
      if (originals[index] == index)
        distinct.members.push_back(index);
      squares += 2 * repeats[originals[index]]++ + 1;
    }
  const bool few_states = has_few_states(distinct);
  if (continuous || !few_states)
  {
    for (const std::size_t index : sequence.members)
      if ((found.original_of[index] = originals[index]) != index)
        litho::erase(found.independent, index);
    // Kish's size of a weighted sample.
    found.size_without_copies *= sequence.size() / squares;
    sequence.members = distinct.members;
  }
  pool_weights(found, Weights(found.realizations));
  if (sequence.size() < shortest_chain || signatures.patterns() == 0)
    return found;

  std::vector<double> correlations = correlogram(sequence);
  if (correlations.size() < 2)
    return found;
  found.order = is_arranged(sequence, correlations, few_states) ? Dependence::Order::Arranged
                                                                : Dependence::Order::Chained;
  // Gaussian values of correlation r lie on both sides of a third with a chance of
  // acos((1 + r) / 2) / pi.
  for (double& correlation : correlations)
    if (continuous && correlation > 0)
      correlation = 2 * std::cos((1 - correlation) * std::numbers::pi / 3) - 1;
  if (found.order == Dependence::Order::Chained)
    thin_chain(sequence, correlations, found);
  pool_weights(found, Weights(found.realizations));
  return found;
}

} // namespace

Dependence::Dependence(std::size_t count)
    : realizations(count)
    , mass(static_cast<double>(count))
    , original_of(count)
    , size_without_copies(static_cast<double>(count))
    , draw_weights(count, 1)
    , independent(full_set(count))
{
  std::iota(original_of.begin(), original_of.end(), 0);
}

Dependence::Dependence(std::vector<std::size_t> groups)
    : Dependence(groups.size())
{
  grouped = true;
  original_of = std::move(groups);
  std::vector<double> sizes(realizations);
  for (std::size_t index = 0; index < realizations; ++index)
  {
    ++sizes[original_of[index]];
    if (original_of[index] != index)
      litho::erase(independent, index);
  }
  size_without_copies = litho::effective_size(sizes);
  draw_weights = sizes;
}

void Dependence::weigh(const Weights& weights)
{
  if (weights.are_ones())
    return;
  weighted = true;
  pool_weights(*this, weights);
  mass = weights.total();
  std::vector<double> pooled(realizations);
  for (std::size_t index = 0; index < realizations; ++index)
    pooled[original_of[index]] += weights[index];
  size_without_copies = litho::effective_size(pooled);

  // In a chain, each member that is kept stands for those up to the next.
  std::vector<double> drawn(realizations);
  for (std::size_t index = 0, kept = 0; index < realizations; ++index)
  {
    kept = contains(independent, index) ? index : kept;
    drawn[kept] += pooled[index] / mass;
  }
  independent = draw_subset(drawn, std::lround(litho::effective_size(drawn)), 1);
}

std::vector<std::size_t> Dependence::originals() const
{
  std::vector<std::size_t> found;
  for (std::size_t index = 0; index < realizations; ++index)
    if (original_of[index] == index)
      found.push_back(index);
  return found;
}

double Dependence::variance_of_sum(std::span<const double> factors) const
{
  std::vector<double> sums(realizations);
  for (std::size_t index = 0; index < realizations; ++index)
    sums[original_of[index]] += factors[index];
  std::size_t count = 0;
  for (const std::size_t original : originals())
    sums[count++] = sums[original];
  const auto product = [&](std::size_t lag) {
    return std::inner_product(sums.begin() + lag, sums.begin() + count, sums.begin(), 0.0);
  };
  double variance = product(0);
  for (std::size_t lag = 1; lag <= correlations.size(); ++lag)
    variance += 2 * correlations[lag - 1] * product(lag);
  return variance;
}

std::string Dependence::describe() const
{
  std::string words;
  const auto add = [&](
                     const auto&... parts) { words += text(words.empty() ? "" : "; ", parts...); };
  if (weighted)
    add("they are weighted");
  if (copies() > 0 && grouped)
    add("they are in ", originals().size(), " groups");
  else if (copies() > 0)
    add(copies(), " are copies of others");
  if (order == Order::Chained)
    add("they follow on from each other, as in a chain, and ", significant(correlation_time, 3),
      " in a row are worth one");
  if (!words.empty())
    return text(
      "realizations: ", words, "; drill estimates learn from ", count_members(independent));
  return order == Order::Arranged ? "realizations: sorted or grouped, and taken as independent"
                                  : "realizations: taken as independent";
}

Dependence find_dependence(const StackView& stack, Executor& executor)
{
  const Signatures signatures(stack, executor);
  return signatures.patterns() == 0 ? Dependence(stack.layout.realizations)
                                    : judge(signatures, signatures.originals(), false);
}

Dependence find_dependence(const ValueView& values, Executor& executor)
{
  const PackedStack sides = split_at_octiles(values, executor);
  Executor alone;
  const Signatures signatures(sides.view(), alone);
  // Realizations that differ in the sample are no copies.
  const Dependence independent(values.realizations);
  const bool all_differ = signatures.originals() == independent.original_of;
  return judge(
    signatures, all_differ ? independent.original_of : find_originals(values, executor), true);
}

} // namespace litho
