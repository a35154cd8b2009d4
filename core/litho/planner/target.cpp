#include "litho/planner/target.h"

#include "litho/base/error.h"

#include <cmath>

namespace litho
{

Target::Target(const Census& census, std::vector<double> weights, Ranks& ranks)
    : census_(census)
    , weights_(std::move(weights))
{
  double total = 0;
  for (std::size_t cell = 0; cell < census.cells(); ++cell)
    if (std::isnan(census.entropy()[cell]))
      weights_[cell] = 0;
    else
    {
      total += weights_[cell];
      entropy_ += weights_[cell] * census.entropy()[cell];
    }
  total = ranks.sum(total);
  if (!(total > 0 && std::isfinite(total)))
    throw Error("The target is empty: no cell that has data has a weight above 0.");
  entropy_ = ranks.sum(entropy_) / total;
  for (double& weight : weights_)
    weight /= total;
}

double Target::gain(const RemainingEntropy& remaining, Executor& executor) const
{
  return executor.sum_ranges(census_.cells(), cells_per_task, [&](Range cells) {
    std::vector<double> left(cells.size());
    remaining(cells, left.data());
    double sum = 0;
    for (std::size_t cell = cells.first; cell < cells.last; ++cell)
      if (weights_[cell] > 0)
        sum += weights_[cell] * (census_.entropy()[cell] - left[cell - cells.first]);
    return sum;
  });
}

} // namespace litho
