#include "litho/measures/census.h"

#include "litho/base/constants.h"
#include "litho/measures/count_entropy.h"
#include "litho/measures/masses.h"

#include <numeric>

namespace litho
{

Census::Census(StackView stack, Weights weights)
    : stack_(stack)
    , weights_(std::move(weights))
    , n_log2_n_(n_log2_n_table(stack.layout.realizations))
    , all_(full_set(stack.layout.realizations))
    , cells_(stack.cells())
    , entropy_(stack.cells())
{
}

void Census::count(Range range, std::span<const std::uint8_t> hidden)
{
  kernels::take_census(
    stack_, range, all_.data(), n_log2_n_.data(), cells_.data(), entropy_.data());
  for (std::size_t cell = range.first; cell < range.last && !hidden.empty(); ++cell)
    if (hidden[cell] != 0)
      leave_out(cell);
  if (!weights_.are_ones())
    weigh(range);
}

void Census::weigh(Range range)
{
  const std::size_t units = stack_.layout.units;
  const std::vector<double> masses = unit_masses<double>(*this, range);
  for (std::size_t cell = range.first; cell < range.last; ++cell)
  {
    const auto own = std::span(masses).subspan((cell - range.first) * units, units);
    const double valid = std::accumulate(own.begin(), own.end(), 0.0);
    entropy_[cell] = entropy_of(own, valid, [](std::size_t, double) {});
    if (valid == 0)
      leave_out(cell);
  }
}

void Census::leave_out(std::size_t cell)
{
  cells_[cell] = {};
  entropy_[cell] = not_a_number;
}

Census::Census(
  StackView stack, Weights weights, Executor& executor, std::span<const std::uint8_t> hidden)
    : Census(stack, std::move(weights))
{
  executor.for_ranges(cells(), cells_per_task, [&](Range range) { count(range, hidden); });
}

Census::Census(StackView stack, std::span<const Unit> units, Weights weights,
  std::span<const std::uint8_t> hidden, Executor& executor)
    : Census(stack, std::move(weights))
{
  const std::uint64_t seed = check_seed(stack.layout, units);
  // Short enough for the words to be still in the cache when they are counted.
  executor.for_ranges(cells(), cells_per_task / 4, [&](Range range) {
    check_stored_cells(stack.words, stack.checks, seed, hidden, range);
    count(range, hidden);
  });
}

std::size_t Census::most_uncertain_cell() const
{
  const auto lower = [](double a, double b) { return std::isnan(a) ? !std::isnan(b) : a < b; };
  return std::max_element(entropy_.begin(), entropy_.end(), lower) - entropy_.begin();
}

} // namespace litho
