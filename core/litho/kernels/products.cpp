#include "litho/kernels/products.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/kernels/products.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{
namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::CappedTag<double, 8>;
constexpr std::size_t lanes = hn::MaxLanes(Doubles());
/// A block of sums is `wide` by `tall` vectors, which with its operands fills the registers.
constexpr std::size_t wide = 4;
constexpr std::size_t tall = lanes == 8 ? 6 : 2;

HWY_INLINE hn::Vec<Doubles> load_floats(const float* values)
{
  return hn::PromoteTo(Doubles(), hn::LoadU(hn::Rebind<float, Doubles>(), values));
}

template <std::size_t Rows, std::size_t Columns>
struct Block
{
  HWY_INLINE Block()
  {
#pragma GCC unroll 32
    for (auto& sum : sums)
      sum = hn::Zero(Doubles());
  }

  /// Adds the outer product of factor(row) with the floats at values + column * step.
  template <typename Factor>
  HWY_INLINE void add(const float* values, std::size_t step, const Factor& factor)
  {
    hn::Vec<Doubles> loaded[Columns];
#pragma GCC unroll 8
    for (std::size_t column = 0; column < Columns; ++column)
      loaded[column] = load_floats(values + column * step);
#pragma GCC unroll 8
    for (std::size_t row = 0; row < Rows; ++row)
    {
      const auto by = factor(row);
#pragma GCC unroll 8
      for (std::size_t column = 0; column < Columns; ++column)
        sums[row * Columns + column] = hn::MulAdd(by, loaded[column], sums[row * Columns + column]);
    }
  }

  static constexpr std::size_t size = Rows * Columns;
  hn::Vec<Doubles> sums[size];
};

/// Calls visit(first, size) over [0, count), with sizes known at compile time: Size, then less.
template <std::size_t Size, typename Visit>
HWY_INLINE void in_blocks(std::size_t first, std::size_t count, const Visit& visit)
{
  for (; first + Size <= count; first += Size)
    visit(first, std::integral_constant<std::size_t, Size>());
  if constexpr (Size > 1)
    in_blocks<Size / 2>(first, count, visit);
}

void square_projections(const float* panel, std::size_t realizations, const double* directions,
  std::size_t count, double* squares)
{
  const Doubles d;
  in_blocks<tall>(0, count, [&](std::size_t first, auto rows) HWY_ATTR {
    for (std::size_t cell = 0; cell < panel_cells; cell += wide * lanes)
    {
      Block<rows, wide> block;
      for (std::size_t r = 0; r < realizations; ++r)
        block.add(panel + r * panel_cells + cell, lanes, [&](std::size_t row) HWY_ATTR {
          return hn::Set(d, directions[(first + row) * realizations + r]);
        });
#pragma GCC unroll 32
      for (std::size_t i = 0; i < decltype(block)::size; ++i)
        hn::StoreU(hn::Mul(block.sums[i], block.sums[i]), d,
          squares + (first + i / wide) * panel_cells + cell + i % wide * lanes);
    }
  });
}

void add_weighted_sums(const float* first_panel, std::size_t panels, std::size_t realizations,
  const double* factors, std::size_t count, double* sums)
{
  const Doubles d;
  const std::size_t cells = panels * panel_cells;
  in_blocks<tall>(0, count, [&](std::size_t first, auto rows) HWY_ATTR {
    in_blocks<wide>(0, realizations, [&](std::size_t r, auto columns) HWY_ATTR {
      Block<decltype(rows)::value, columns> block;
      for (std::size_t cell = 0; cell < cells; cell += lanes)
        block.add(
          first_panel + (cell / panel_cells * realizations + r) * panel_cells + cell % panel_cells,
          panel_cells, [&](std::size_t row) HWY_ATTR {
            return hn::LoadU(d, factors + (first + row) * cells + cell);
          });
#pragma GCC unroll 32
      for (std::size_t i = 0; i < decltype(block)::size; ++i)
        sums[(first + i / columns) * realizations + r + i % columns] +=
          hn::GetLane(hn::SumOfLanes(d, block.sums[i]));
    });
  });
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

HWY_EXPORT(square_projections);
HWY_EXPORT(add_weighted_sums);

void square_projections(const float* panel, std::size_t realizations, const double* directions,
  std::size_t count, double* squares)
{
  HWY_DYNAMIC_DISPATCH(square_projections)(panel, realizations, directions, count, squares);
}

void add_weighted_sums(const float* first_panel, std::size_t panels, std::size_t realizations,
  const double* factors, std::size_t count, double* sums)
{
  HWY_DYNAMIC_DISPATCH(add_weighted_sums)(first_panel, panels, realizations, factors, count, sums);
}

} // namespace litho::kernels
#endif
