#include "litho/gaussian/kernels/products.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/gaussian/kernels/products.cpp"
#include <hwy/foreach_target.h>

#include "litho/kernels/lanes-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

/// At most 512 bits.
template <typename T>
using Tag = hn::CappedTag<T, 64 / sizeof(T)>;
/// A block of sums is `wide` by `tall` vectors, which with its operands fills the registers.
constexpr std::size_t wide = 4;
constexpr std::size_t tall = hn::MaxLanes(Tag<double>()) == 8 ? 6 : 2;

template <typename T>
HWY_INLINE hn::Vec<Tag<T>> load_floats(const float* values)
{
  const auto floats = hn::LoadU(hn::Rebind<float, Tag<T>>(), values);
  if constexpr (std::is_same_v<T, float>)
    return floats;
  else
    return hn::PromoteTo(Tag<T>(), floats);
}

template <typename T, std::size_t Rows, std::size_t Columns>
struct Block
{
  HWY_INLINE Block()
  {
#pragma GCC unroll 32
    for (auto& sum : sums)
      sum = hn::Zero(Tag<T>());
  }

  /// Adds the outer product of factor(row) with the floats at values + column * step.
  template <typename Factor>
  HWY_INLINE void add(const float* values, std::size_t step, const Factor& factor)
  {
    hn::Vec<Tag<T>> loaded[Columns];
#pragma GCC unroll 8
    for (std::size_t column = 0; column < Columns; ++column)
      loaded[column] = load_floats<T>(values + column * step);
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
  hn::Vec<Tag<T>> sums[size];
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

template <typename T>
HWY_INLINE void project(const float* panel, std::size_t realizations, const T* directions,
  std::size_t count, double* squares)
{
  const Tag<T> d;
  constexpr std::size_t lanes = hn::MaxLanes(d);
  in_blocks<tall>(0, count, [&](std::size_t first, auto rows) HWY_ATTR {
    alignas(64) T products[rows * panel_cells];
    for (std::size_t cell = 0; cell < panel_cells; cell += wide * lanes)
    {
      Block<T, rows, wide> block;
      for (std::size_t r = 0; r < realizations; ++r)
      {
        // The next panel arrives, a line at a time, while this one is worked on.
        if (first < 4 * tall)
          hwy::Prefetch(panel + (realizations + r) * panel_cells + first / tall * 16);
        block.add(panel + r * panel_cells + cell, lanes, [&](std::size_t row) HWY_ATTR {
          return hn::Set(d, directions[(first + row) * realizations + r]);
        });
      }
#pragma GCC unroll 32
      for (std::size_t i = 0; i < decltype(block)::size; ++i)
        hn::Store(block.sums[i], d, products + i / wide * panel_cells + cell + i % wide * lanes);
    }
    for (std::size_t i = 0; i < std::size(products); ++i)
      squares[first * panel_cells + i] = static_cast<double>(products[i]) * products[i];
  });
}

void project_floats(const float* panel, std::size_t realizations, const float* directions,
  std::size_t count, double* squares)
{
  project(panel, realizations, directions, count, squares);
}

void project_doubles(const float* panel, std::size_t realizations, const double* directions,
  std::size_t count, double* squares)
{
  project(panel, realizations, directions, count, squares);
}

void add_weighted_sums(const float* first_panel, std::size_t panels, std::size_t realizations,
  const double* factors, std::size_t count, double* sums)
{
  const Tag<double> d;
  const std::size_t cells = panels * panel_cells;
  in_blocks<wide>(0, realizations, [&](std::size_t r, auto columns) HWY_ATTR {
    in_blocks<tall>(0, count, [&](std::size_t first, auto rows) HWY_ATTR {
      Block<double, rows, decltype(columns)::value> block;
      for (std::size_t cell = 0; cell < cells; cell += hn::Lanes(d))
      {
        const float* values =
          first_panel + (cell / panel_cells * realizations + r) * panel_cells + cell % panel_cells;
        // Each block of sensitivities fetches one of the next realizations.
        hwy::Prefetch(values + (wide + first / tall % wide) * panel_cells);
        block.add(values, panel_cells, [&](std::size_t row) HWY_ATTR {
          return hn::LoadU(d, factors + (first + row) * cells + cell);
        });
      }
#pragma GCC unroll 32
      for (std::size_t i = 0; i < decltype(block)::size; ++i)
        sums[(first + i / columns) * realizations + r + i % columns] += total(d, block.sums[i]);
    });
  });
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

HWY_EXPORT(project_floats);
HWY_EXPORT(project_doubles);
HWY_EXPORT(add_weighted_sums);

void square_projections(const float* panel, std::size_t realizations, const double* directions,
  std::size_t count, double* squares)
{
  HWY_DYNAMIC_DISPATCH(project_doubles)(panel, realizations, directions, count, squares);
}

void square_projections(const float* panel, std::size_t realizations, const float* directions,
  std::size_t count, double* squares)
{
  HWY_DYNAMIC_DISPATCH(project_floats)(panel, realizations, directions, count, squares);
}

void add_weighted_sums(const float* first_panel, std::size_t panels, std::size_t realizations,
  const double* factors, std::size_t count, double* sums)
{
  HWY_DYNAMIC_DISPATCH(add_weighted_sums)(first_panel, panels, realizations, factors, count, sums);
}

} // namespace litho::kernels
#endif
