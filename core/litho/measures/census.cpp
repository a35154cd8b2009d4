#include "litho/measures/census.h"

#include "litho/constants.h"
#include "litho/error.h"
#include "litho/measures/count_entropy.h"
#include "litho/measures/kernels/counting.h"
#include "litho/stack/kernels/packing.h"

#include <array>

namespace litho
{

Census::Census(StackView stack)
    : stack_(stack)
    , n_log2_n_(n_log2_n_table(stack.layout.realizations))
    , all_(full_set(stack.layout.realizations))
    , cells_(stack.cells())
    , entropy_(stack.cells())
{
}

void Census::count(Range range)
{
  kernels::take_census(
    stack_, range, all_.data(), n_log2_n_.data(), cells_.data(), entropy_.data());
}

Census::Census(StackView stack, Executor& executor)
    : Census(stack)
{
  executor.for_ranges(cells(), cells_per_task, [&](Range range) { count(range); });
}

Census::Census(StackView stack, std::span<const Unit> units, std::span<const std::uint8_t> hidden,
  Executor& executor)
    : Census(stack)
{
  const std::uint64_t seed = check_seed(stack.layout, units);
  // Short enough for the words to be still in the cache when they are counted.
  constexpr std::size_t grain = cells_per_task / 4;
  executor.for_ranges(cells(), grain, [&](Range range) {
    std::array<std::uint32_t, grain> checks;
    kernels::check_cells(stack.cell(range.first).data(), stack.layout.cell_words(), seed,
      {checks.data(), range.size()});
    count(range);
    for (std::size_t cell = range.first; cell < range.last; ++cell)
    {
      if (!hidden.empty() && hidden[cell] != 0)
      {
        cells_[cell] = {};
        entropy_[cell] = not_a_number;
      }
      else if (checks[cell - range.first] != stack.checks[cell])
        throw Error("The stack is ruined, first at index ", cell,
          ": a filter has interpolated its values, or joined it to a stack of other units. Apply "
          "that filter before Realization Stack, or after the measure.");
    }
  });
}

std::size_t Census::most_uncertain_cell() const
{
  const auto lower = [](double a, double b) { return std::isnan(a) ? !std::isnan(b) : a < b; };
  return std::max_element(entropy_.begin(), entropy_.end(), lower) - entropy_.begin();
}

} // namespace litho
