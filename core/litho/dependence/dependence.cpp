#include "litho/dependence/dependence.h"

#include "litho/base/error.h"
#include "litho/dependence/chains.h"
#include "litho/dependence/families.h"
#include "litho/dependence/value_signs.h"
#include "litho/spelling/number_words.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace litho
{
namespace
{

/// Where chance makes exact repeats, it makes near misses too. Copying does not.
bool has_few_states(const Sequence& distinct)
{
  constexpr std::size_t few_patterns = 16;
  constexpr double near_miss = 2;
  const std::size_t probes = std::min<std::size_t>(64, distinct.size());
  std::size_t crowded = 0;
  for (std::size_t probe = 0; probe < probes; ++probe)
  {
    const std::size_t place = probe * distinct.size() / probes;
    bool missed = false;
    for (std::size_t other = 0; other < distinct.size() && !missed; ++other)
      missed = other != place && distinct.distance(place, other) <= near_miss;
    crowded += missed ? 1 : 0;
  }
  return distinct.signatures->patterns() <= few_patterns || 4 * crowded >= probes;
}

/// All, if a tree can take them. Otherwise the first few, which show any large families.
Sequence start_of(Sequence sequence)
{
  if (sequence.size() > SpanningTree::most_members)
    sequence.members.resize(SpanningTree::most_members / 2);
  return sequence;
}

/// Leaves the first of each family in `heads`, and makes it the original of the others. `tree` is
/// of the start of `heads`, before and after.
void merge_families(Sequence& heads, SpanningTree& tree, std::vector<std::size_t>& original_of)
{
  for (bool more = true; more;)
  {
    const std::vector<std::size_t> family = find_families(heads, tree);
    for (std::size_t place = 0; place < family.size(); ++place)
      original_of[heads.members[place]] = heads.members[family[place]];
    more = heads.size() > family.size();
    if (std::erase_if(heads.members, [&](std::size_t one) { return original_of[one] != one; }) == 0)
      break;
    tree = SpanningTree(start_of(heads), 0);
  }
  for (std::size_t& original : original_of)
    original = original_of[original];
}

/// Keeps steps that are far enough apart. Each stands for those that it rules out.
void thin_chain(Dependence& found)
{
  constexpr double tolerated_share = 0.2;
  const std::vector<std::size_t>& chain = found.originals;
  const double limit = tolerated_share * std::ranges::max(found.correlations);
  for (std::size_t place = 0; place < chain.size(); ++place)
    for (std::size_t lag = 1; found.draw_of[chain[place]] == chain[place] &&
                              lag <= found.correlations.size() && place + lag < chain.size();
         ++lag)
      if (found.correlations[lag - 1] > limit)
        found.draw_of[chain[place + lag]] = chain[place];
  for (std::size_t index = 0; index < found.realizations; ++index)
    found.draw_of[index] = found.draw_of[found.original_of[index]];
}

void follow_chain(
  const Sequence& chain, std::vector<double> correlations, bool continuous, Dependence& found)
{
  if (correlations.empty())
    return;
  // Gaussian values of correlation r lie on both sides of a third with a chance of
  // acos((1 + r) / 2) / pi.
  for (double& correlation : correlations)
    if (continuous && correlation > 0)
      correlation = 2 * std::cos((1 - correlation) * std::numbers::pi / 3) - 1;
  const double lags = std::ranges::count_if(correlations, [](double one) { return one > 0; });
  const double time = unbiased_time(
    1 + 2 * std::reduce(correlations.begin(), correlations.end()), 2 * lags, chain.size());
  found.order = Dependence::Order::Chained;
  found.correlation_time = std::min(time, std::max(found.size_without_copies, 1.0));
  found.correlations = correlations;
  // Those without data go last.
  std::vector<bool> chained(found.realizations);
  for (const std::size_t member : chain.members)
    chained[member] = true;
  std::erase_if(found.originals, [&](std::size_t original) { return chained[original]; });
  found.originals.insert(found.originals.begin(), chain.members.begin(), chain.members.end());
  thin_chain(found);
}

/// Another member stands in for a draw's own realization if that has no weight.
void keep_draws(Dependence& found, const Weights& weights)
{
  std::vector<std::optional<std::size_t>> kept(found.realizations);
  found.draw_weights.assign(found.realizations, 0);
  for (std::size_t index = 0; index < found.realizations; ++index)
    if (weights[index] > 0)
    {
      const std::size_t draw = found.draw_of[index];
      kept[draw] = kept[draw].value_or(weights[draw] > 0 ? draw : index);
      found.draw_weights[*kept[draw]] += weights[index];
    }
}

/// `same_as` has the first that each realization repeats exactly. With `continuous` values, the
/// signatures are of which side of its octiles each cell is on.
Dependence judge(const Signatures& signatures, std::vector<std::size_t> same_as, bool continuous)
{
  const std::size_t count = same_as.size();
  Sequence all{&signatures, {}};
  Sequence heads{&signatures, {}};
  for (std::size_t index = 0; index < count; ++index)
    if (signatures.is_blank(index))
      same_as[index] = index;
    else
    {
      all.members.push_back(index);
      if (same_as[index] == index)
        heads.members.push_back(index);
    }
  if (all.size() == 0)
    return Dependence(count);

  const Sequence distinct = heads;
  std::vector<std::size_t> families = same_as;
  SpanningTree tree(start_of(heads), 0);
  merge_families(heads, tree, families);
  // Among few states nothing is close but by chance, and only values can show a copy.
  const bool few_states = has_few_states(heads);
  const Sequence& given = !few_states ? heads : continuous ? distinct : all;
  Dependence found = !few_states  ? Dependence(std::move(families))
                     : continuous ? Dependence(std::move(same_as))
                                  : Dependence(count);
  found.grouped = false;
  // Realizations without data are no draws, and the measures allow for them cell by cell.
  std::vector<double> has_data(count);
  for (const std::size_t member : all.members)
    has_data[member] = 1;
  found.size_without_copies =
    effective_size(found.by_original(has_data)) * (static_cast<double>(count) / all.size());

  const std::vector<double> correlations = correlogram(given, false);
  if (!correlations.empty())
    found.order = Dependence::Order::Arranged;
  if (!correlations.empty() && !is_arranged(given, correlations))
    follow_chain(given, correlations, continuous, found);
  else if (!few_states && heads.size() == tree.order.size())
    if (const auto chain = unshuffle(heads, tree))
      follow_chain(*chain, correlogram(*chain, true), continuous, found);
  keep_draws(found, Weights(count));
  return found;
}

} // namespace

Dependence::Dependence(std::size_t count)
    : realizations(count)
    , mass(static_cast<double>(count))
    , original_of(count)
    , size_without_copies(static_cast<double>(count))
    , draw_weights(count, 1)
{
  std::iota(original_of.begin(), original_of.end(), 0);
  originals = draw_of = original_of;
}

Dependence::Dependence(std::vector<std::size_t> groups)
    : Dependence(groups.size())
{
  grouped = true;
  original_of = draw_of = std::move(groups);
  std::erase_if(originals, [&](std::size_t index) { return original_of[index] != index; });
  keep_draws(*this, Weights(realizations));
  size_without_copies = litho::effective_size(draw_weights);
}

void Dependence::weigh(const Weights& weights)
{
  if (weights.are_ones())
    return;
  weighted = true;
  mass = weights.total();
  size_without_copies = litho::effective_size(by_original(weights.all()));
  keep_draws(*this, weights);
}

std::vector<double> Dependence::by_original(std::span<const double> numbers) const
{
  std::vector<double> sums(realizations);
  for (std::size_t index = 0; index < realizations; ++index)
    sums[original_of[index]] += numbers[index];
  std::vector<double> found(originals.size());
  std::ranges::transform(originals, found.begin(), [&](std::size_t one) { return sums[one]; });
  return found;
}

double Dependence::variance_of_sum(std::span<const double> factors) const
{
  const std::vector<double> sums = by_original(factors);
  const auto product = [&](std::size_t lag) {
    return std::inner_product(sums.begin() + lag, sums.end(), sums.begin(), 0.0);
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
    add("they are in ", originals.size(), " groups");
  else if (copies() > 0)
    add(copies(), " are copies or near copies of others");
  if (order == Order::Chained)
    add("they follow on from each other, as in a chain, and ", significant(correlation_time, 3),
      " in a row are worth one");
  if (!words.empty())
    return text("realizations: ", words, "; drill estimates learn from ",
      std::ranges::count_if(draw_weights, [](double weight) { return weight > 0; }));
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
