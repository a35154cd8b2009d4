#include "litho/dependence/spanning_tree.h"

#include <algorithm>
#include <numeric>

namespace litho
{

SpanningTree::SpanningTree(const Sequence& sequence, std::size_t root)
    : order(sequence.size())
    , parents(sequence.size())
    , nearest(sequence.size(), {HUGE_VAL, HUGE_VAL, HUGE_VAL, HUGE_VAL})
{
  const auto meet = [](std::array<double, 4>& lengths, double length) {
    if (length < lengths.back())
    {
      lengths.back() = length;
      std::ranges::sort(lengths);
    }
  };
  std::iota(order.begin(), order.end(), 0);
  std::swap(order[0], order[root]);
  for (std::size_t joined = 1; joined < order.size(); ++joined)
  {
    const std::size_t last = order[joined - 1];
    std::size_t closest = joined;
    for (std::size_t outside = joined; outside < order.size(); ++outside)
    {
      const std::size_t place = order[outside];
      const double length = sequence.distance(last, place);
      meet(nearest[last], length);
      meet(nearest[place], length);
      if (length < parents[place].length)
        parents[place] = {last, length};
      if (parents[place].length < parents[order[closest]].length)
        closest = outside;
    }
    std::swap(order[joined], order[closest]);
  }
}

} // namespace litho
