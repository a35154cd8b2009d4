#include "litho/dependence/families.h"

#include <algorithm>
#include <numeric>

namespace litho
{
namespace
{

using Family = std::vector<std::size_t>;

/// The links just below each gap, by Wainer and Schacht's gapping. Among independent draws the
/// weighted gaps between the sorted logarithms are about exponential, whatever the model's number
/// of parameters, so Fisher's test tells one that is too wide.
std::vector<std::size_t> find_gaps(const std::vector<double>& lengths)
{
  const auto count = static_cast<double>(lengths.size());
  std::vector<double> levels;
  std::vector<double> gaps;
  for (std::size_t rank = 0; rank < lengths.size(); ++rank)
  {
    // Lengths are whole numbers, so ties are spread up to the next.
    const auto [first, last] = std::equal_range(lengths.begin(), lengths.end(), lengths[rank]);
    const double before = lengths.begin() + rank - first;
    levels.push_back(std::log(lengths[rank] + (before + 0.5) / (last - first)));
    if (rank > 0)
      gaps.push_back(rank * (count - rank) * (levels[rank] - levels[rank - 1]));
  }
  const double total = std::reduce(gaps.begin(), gaps.end());
  std::vector<std::size_t> found;
  for (std::size_t rank = 0; rank < gaps.size(); ++rank)
  {
    const double chance = (count - 1) * std::pow(1 - gaps[rank] / total, count - 2);
    // A small ensemble has little evidence to give, so less will do, most of all where the two
    // sides are far apart.
    const double contrast = std::exp(levels[(rank + 1 + levels.size()) / 2] - levels[rank / 2]);
    if (chance < (contrast > 3 ? 0.1 : 0.002 + 1 / (count * count)))
      found.push_back(rank);
  }
  return found;
}

/// The parts that links up to this length hold together, largest first.
std::vector<Family> cut(const SpanningTree& tree, double longest)
{
  std::vector<Family> families;
  std::vector<std::size_t> family_of(tree.order.size());
  for (const std::size_t place : tree.order)
  {
    const auto [parent, length] = tree.parents[place];
    family_of[place] = length <= longest ? family_of[parent] : families.size();
    families.resize(std::max(families.size(), family_of[place] + 1));
    families[family_of[place]].push_back(place);
  }
  std::ranges::stable_sort(families, std::greater(), &Family::size);
  return families;
}

/// Whether there are many draws, and nearly all of them are in three families at most.
bool are_few_and_large(const std::vector<Family>& families, std::size_t members)
{
  constexpr std::size_t most_scenarios = 3;
  constexpr double fewest_members = 16;
  constexpr double nearly_all = 0.95;
  double links = 0;
  for (std::size_t rank = 0; rank < std::min(most_scenarios, families.size()); ++rank)
    links += families[rank].size() - 1.0;
  return members >= fewest_members && links >= nearly_all * (members - families.size());
}

/// Draws of one scenario differ again and again in its uncertain cells, while scattered changes
/// to a copy seldom recur. Noise in the values recurs too, but leaves the copies `close`.
bool is_scenario(const Sequence& sequence, const Family& family, bool few, double close)
{
  constexpr double least_recurrence = 0.25;
  const std::size_t quarter = family.size() / 4;
  if (quarter == 0)
    return false;
  double differences = 0;
  double recurring = 0;
  for (std::size_t first = 0; first < family.size(); ++first)
  {
    const auto member = [&](std::size_t step) {
      return sequence.members[family[(first + step * quarter) % family.size()]];
    };
    differences += sequence.signatures->distance(member(0), member(2));
    recurring +=
      sequence.signatures->recurring_differences({member(0), member(2)}, {member(1), member(3)});
  }
  const double within = differences / family.size();
  return recurring > least_recurrence * differences && (few || within > close);
}

} // namespace

std::vector<std::size_t> find_families(const Sequence& sequence, const SpanningTree& tree)
{
  std::vector<double> lengths;
  for (const std::size_t place : std::span(tree.order).subspan(1))
    lengths.push_back(tree.parents[place].length);
  std::ranges::sort(lengths);

  std::vector<std::size_t> heads(tree.order.size());
  std::iota(heads.begin(), heads.end(), 0);
  if (heads.size() < SpanningTree::fewest_members)
    return heads;
  for (const std::size_t gap : find_gaps(lengths))
  {
    const std::vector<Family> families = cut(tree, lengths[gap]);
    const bool few = are_few_and_large(families, heads.size());
    double apart = 0;
    for (std::size_t next = 0; next < families.size(); ++next)
      apart += sequence.distance(families[next][0], families[(next + 1) % families.size()][0]);
    const double close = std::min(apart / families.size() / 2, lengths[gap + 1]);
    for (const Family& family : families)
      if (!is_scenario(sequence, family, few, close))
        for (const std::size_t head = std::ranges::min(family); const std::size_t place : family)
          heads[place] = head;
  }
  return heads;
}

} // namespace litho
