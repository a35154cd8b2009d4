#include "litho/stack/tile_scales.h"

#include "litho/stack/kernels/levels.h"

namespace litho
{

template <typename T>
void TileScales::Ranges<T>::cover(std::size_t cells)
{
  if (lowest.size() > 0)
    return;
  lowest = Buffer<T>(cells);
  highest = Buffer<T>(cells);
  std::ranges::fill(lowest, HUGE_VALF);
  std::ranges::fill(highest, -HUGE_VALF);
}

std::size_t TileScales::survey(const TileValues& values)
{
  const kernels::Unranged left_out = std::visit(
    [&]<typename T>(std::span<const T> numbers) {
      auto& ranges = std::get<Ranges<T>&>(std::tie(floats_, doubles_));
      ranges.cover(numbers.size());
      return kernels::widen_ranges(numbers, ranges.lowest.data(), ranges.highest.data());
    },
    values);
  all_within_ &= !left_out.any;
  return left_out.nans;
}

void TileScales::settle()
{
  const std::size_t cells = std::max(floats_.lowest.size(), doubles_.lowest.size());
  floats_.cover(cells);
  doubles_.cover(cells);
  origins_ = Buffer<double>(cells);
  factors_ = Buffer<double>(cells);
  for (std::size_t cell = 0; cell < cells; ++cell)
  {
    // Adding 0 turns -0 into 0, whichever came first.
    const ValueScale scale{std::min<double>(doubles_.lowest[cell], floats_.lowest[cell]) + 0.0,
      std::max<double>(doubles_.highest[cell], floats_.highest[cell]) + 0.0};
    doubles_.lowest[cell] = scale.lowest;
    doubles_.highest[cell] = scale.highest;
    const double step = scale.step();
    const double factor = std::isnormal(step) ? 1 / step : 1;
    origins_[cell] = scale.origin();
    factors_[cell] = scale.by_ratios() ? -factor : factor;
    any_by_ratios_ |= scale.by_ratios();
    all_within_ &= std::isfinite(step);
    range_ = {std::min(range_.lowest, scale.lowest), std::max(range_.highest, scale.highest)};
    filled_cells_ += scale.lowest <= scale.highest ? 1 : 0;
    error_ = std::max(error_, scale.error());
  }
  floats_ = {};
}

void TileScales::to_levels(
  const TileValues& values, std::span<const std::uint8_t> hidden, Word* row) const
{
  std::visit(
    [&](auto numbers) {
      kernels::to_levels(
        numbers, {origins_.data(), factors_.data(), any_by_ratios_, all_within_}, row);
    },
    values);
  // Such a cell has been marked as missing, and the two marks differ in their last bit.
  static_assert(ValueScale::outside == (ValueScale::missing ^ 1));
  for (std::size_t i = 0; i < hidden.size() && !all_within_; ++i)
    if (hidden[i] == Realization::outside)
      row[i / ValueView::levels_per_word] ^= Word{1} << i % ValueView::levels_per_word * 16;
}

void TileScales::forget_cells()
{
  doubles_ = {};
  origins_ = {};
  factors_ = {};
}

} // namespace litho
