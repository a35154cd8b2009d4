#include "litho/forecast/lags.h"

#include <algorithm>

namespace litho
{

Lags::Lags(const Node& lattice_size)
    : longest_(lattice_size.max(1) - 1)
{
  // Each gap between knots is about this part of their offset.
  constexpr double spacing = 0.4;
  for (int axis = 0; axis < 3; ++axis)
  {
    const int longest = longest_[axis];
    std::vector<int> knots{0};
    for (int lag = 0; lag < longest;)
    {
      lag += std::max(static_cast<int>(lag * (lag < 128 ? spacing : 1)), 1);
      knots.push_back(std::min(lag, longest));
      knots.insert(knots.begin(), -knots.back());
    }
    for (int lag = -longest; lag <= longest; ++lag)
    {
      const auto lower = std::ranges::upper_bound(knots, lag) - 1;
      const float fraction = lag == *lower ? 0 : (lag - *lower + 0.0F) / (lower[1] - *lower);
      const bool upper = lag < 0 ? fraction >= 0.5F : fraction > 0.5F;
      const auto first = static_cast<std::uint32_t>((lower - knots.begin()) * steps_[axis]);
      axes_[axis].push_back(
        {first, first + static_cast<std::uint32_t>(upper ? steps_[axis] : 0), fraction});
    }
    steps_[axis + 1] = steps_[axis] * knots.size();
  }
}

} // namespace litho
