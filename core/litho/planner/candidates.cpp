#include "litho/planner/candidates.h"

namespace litho
{
namespace
{

/// The first index below `count` with the least key.
template <typename Key>
std::size_t least_by(std::size_t count, const Key& key)
{
  std::size_t best = 0;
  auto least = key(0);
  for (std::size_t index = 1; index < count; ++index)
    if (const auto value = key(index); value < least)
      std::tie(best, least) = std::pair(index, value);
  return best;
}

using Place = Eigen::Vector2d;

/// k-means, started from points as far apart as can be.
std::vector<Place> middles_of_parts(const std::vector<Place>& places, std::size_t count)
{
  std::vector<Place> middles{places[0]};
  const auto nearest_to = [&](const Place& place) {
    return least_by(
      middles.size(), [&](std::size_t i) { return (middles[i] - place).squaredNorm(); });
  };
  std::vector<double> gaps(places.size(), HUGE_VAL);
  while (middles.size() < count)
    middles.push_back(places[least_by(places.size(), [&](std::size_t i) {
      return -(gaps[i] = std::min(gaps[i], (middles.back() - places[i]).squaredNorm()));
    })]);

  constexpr int passes = 30;
  std::vector<Place> before;
  for (int pass = 0; pass < passes && middles != before; ++pass)
  {
    before = middles;
    std::vector<Eigen::Vector3d> sums(count, Eigen::Vector3d::Zero());
    for (const Place& place : places)
      sums[nearest_to(place)] += Eigen::Vector3d(place.x(), place.y(), 1);
    for (std::size_t i = 0; i < count; ++i)
      if (sums[i].z() > 0)
        middles[i] = sums[i].head<2>() / sums[i].z();
  }
  return middles;
}

} // namespace

std::vector<HoleCells> holes_of(
  std::span<const Candidate> candidates, std::span<const std::size_t> choice)
{
  std::vector<HoleCells> holes;
  for (const std::size_t index : choice)
    holes.push_back(candidates[index].hole);
  return holes;
}

Choice evenly_spaced(std::span<const Candidate> candidates, std::size_t count)
{
  std::vector<Place> collars;
  for (const Candidate& candidate : candidates)
    collars.emplace_back(candidate.path.front().head<2>());
  Choice choice;
  std::vector<bool> taken(candidates.size());
  for (const Place& middle : middles_of_parts(collars, count))
  {
    choice.push_back(least_by(candidates.size(), [&](std::size_t index) {
      const Point reach = candidates[index].path.back() - candidates[index].path.front();
      return std::tuple<bool, double, double, double>(taken[index],
        (collars[index] - middle).squaredNorm(), reach.z() / reach.norm(), -reach.norm());
    }));
    taken[choice.back()] = true;
  }
  return choice;
}

Choice at_highest_entropy(std::span<const Candidate> candidates,
  std::span<const HoleCells> committed, const Census& drillable, std::size_t count)
{
  std::vector<double> entropy(drillable.entropy().begin(), drillable.entropy().end());
  const auto drill = [&](const HoleCells& hole) {
    for (const std::size_t cell : hole)
      entropy[cell] = 0;
  };
  std::for_each(committed.begin(), committed.end(), drill);
  Choice choice;
  while (choice.size() < count)
  {
    choice.push_back(least_by(candidates.size(), [&](std::size_t index) {
      double sum = 0;
      for (const std::size_t cell : candidates[index].hole)
        sum -= std::fmax(entropy[cell], 0);
      return sum;
    }));
    drill(candidates[choice.back()].hole);
  }
  return choice;
}

} // namespace litho
