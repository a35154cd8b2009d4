#include "litho/stack/value_stack.h"

#include "litho/stack/kernels/levels.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>

namespace litho
{

static_assert(std::endian::native == std::endian::little, "Levels are read from words as bytes.");

namespace
{

/// A radix sort, which has no branch to mispredict.
void sort_by_bytes(std::vector<ValueScale::Level>& levels)
{
  std::vector<ValueScale::Level> sorted(levels.size());
  for (const int shift : {0, 8})
  {
    std::array<std::uint32_t, 256> places{};
    for (const ValueScale::Level level : levels)
      ++places[level >> shift & 255];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    for (const ValueScale::Level level : levels)
      sorted[places[level >> shift & 255]++] = level;
    levels.swap(sorted);
  }
}

} // namespace

ValueScale::Level ValueScale::level_from(double value) const
{
  // A float 0.7 is below the double 0.7, yet belongs above a cut-off typed as 0.7.
  const auto as_float = [](double number) -> double {
    return std::abs(number) < 1e38 ? static_cast<float>(number) : number;
  };
  if (as_float(lowest) == lowest && as_float(highest) == highest)
    value = std::min(value, as_float(value));
  if (value <= lowest)
    return first;
  if (value > highest)
    return last + 1;
  // Where rounding could go either way, the lower level counts.
  const double steps =
    std::floor(((by_ratios() ? std::log(value) : value) - origin()) / step() + 0.4999);
  // The lowest value is known exactly, and is often a common one such as 0.
  return static_cast<Level>(first + std::fmin(std::fmax(steps, 1), last - first));
}

void ValueView::levels(std::size_t cell, ValueScale::Level* levels) const
{
  std::memcpy(levels, &words[cell * cell_words() + scale_words], realizations * sizeof *levels);
}

void ValueView::values(std::size_t cell, bool logarithms, double* values) const
{
  kernels::from_levels(
    scale(cell), &words[cell * cell_words() + scale_words], logarithms, {values, realizations});
}

std::vector<std::uint8_t> ValueView::quantiles(std::size_t cell, std::size_t count) const
{
  std::vector<ValueScale::Level> own(realizations);
  levels(cell, own.data());
  std::vector<ValueScale::Level> sorted = own;
  std::erase_if(sorted, [](ValueScale::Level level) { return level >= ValueScale::outside; });
  sort_by_bytes(sorted);
  std::vector<ValueScale::Level> limits(count - 1);
  for (std::size_t i = 0; i < limits.size() && !sorted.empty(); ++i)
    limits[i] = sorted[(sorted.size() - 1) * (i + 1) / count];

  std::vector<std::uint8_t> found(realizations);
  const auto count_above = [&](ValueScale::Level limit) {
    std::ranges::transform(own, found, found.begin(),
      [=](ValueScale::Level level, std::uint8_t below) { return below + (level > limit ? 1 : 0); });
  };
  std::ranges::for_each(limits, count_above);
  // Where there is no value, the level is above every limit and this one too.
  count_above(ValueScale::outside - 1);
  return found;
}

} // namespace litho
