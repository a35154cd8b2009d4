#include "litho/forecast/kernels/matrices.h"

#include <algorithm>
#include <array>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/forecast/kernels/matrices.cpp"
#include <hwy/foreach_target.h>

#include "litho/kernels/lanes-inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

using Floats = hn::CappedTag<float, row_step>;
constexpr std::size_t lanes = hn::MaxLanes(Floats());

/// The sums stay in registers.
template <std::size_t Rows, std::size_t Vectors>
HWY_INLINE void add_block(
  Factors left, RowsAt<const float> right, RowsAt<float> sums, std::size_t depth)
{
  const Floats d;
  hn::Vec<Floats> block[Rows * Vectors];
#pragma GCC unroll 16
  for (std::size_t i = 0; i < Rows * Vectors; ++i)
    block[i] = hn::LoadU(d, sums.data + i / Vectors * sums.down + i % Vectors * lanes);
  for (std::size_t k = 0; k < depth; ++k, left.data += left.across, right.data += right.down)
#pragma GCC unroll 16
    for (std::size_t i = 0; i < Rows * Vectors; ++i)
      block[i] = hn::MulAdd(hn::Set(d, left.data[i / Vectors * left.down]),
        hn::LoadU(d, right.data + i % Vectors * lanes), block[i]);
#pragma GCC unroll 16
  for (std::size_t i = 0; i < Rows * Vectors; ++i)
    hn::StoreU(block[i], d, sums.data + i / Vectors * sums.down + i % Vectors * lanes);
}

template <std::size_t Rows, std::size_t Vectors>
HWY_INLINE void add_strip(
  Factors left, RowsAt<const float> right, RowsAt<float> sums, std::size_t rows, std::size_t depth)
{
  for (; rows >= Rows; rows -= Rows, left.data += Rows * left.down, sums.data += Rows * sums.down)
    add_block<Rows, Vectors>(left, right, sums, depth);
  if constexpr (Rows > 1)
    add_strip<Rows / 2, Vectors>(left, right, sums, rows, depth);
}

void add_product(Factors left, RowsAt<const float> right, RowsAt<float> sums, std::size_t rows,
  std::size_t depth, std::size_t width)
{
  for (; width >= 2 * lanes; width -= 2 * lanes, right.data += 2 * lanes, sums.data += 2 * lanes)
    add_strip<6, 2>(left, right, sums, rows, depth);
  if (width > 0)
    add_strip<8, 1>(left, right, sums, rows, depth);
}

using Corner = std::array<std::array<float, row_step>, row_step>;

HWY_INLINE bool invert_corner(Corner& corner, float least_pivot)
{
  const Floats d;
  for (std::size_t k = 0; k < row_step; ++k)
  {
    const float pivot = corner[k][k];
    if (!(pivot >= least_pivot))
      return false;
    std::array<float, row_step> factors{};
    for (std::size_t row = 0; row < row_step; ++row)
      factors[row] = corner[row][k];
    for (std::size_t at = 0; at < row_step; at += lanes)
    {
      const auto is_k = hn::Eq(hn::Iota(d, at), hn::Set(d, k));
      const auto scaled = hn::Mul(
        hn::IfThenElse(is_k, hn::Set(d, 1), hn::LoadU(d, &corner[k][at])), hn::Set(d, 1 / pivot));
      for (std::size_t row = 0; row < row_step; ++row)
        hn::StoreU(hn::NegMulAdd(hn::Set(d, factors[row]), scaled,
                     hn::IfThenZeroElse(is_k, hn::LoadU(d, &corner[row][at]))),
          d, &corner[row][at]);
      hn::StoreU(scaled, d, &corner[k][at]);
    }
  }
  return true;
}

/// Gauss-Jordan elimination, `row_step` rows at a time.
bool invert(float* matrix, std::size_t width, float least_pivot)
{
  std::vector<float> strip(row_step * width);
  std::vector<float> columns(row_step * width);
  for (std::size_t first = 0; first < width; first += row_step)
  {
    float* own = matrix + first * width;
    Corner corner;
    for (std::size_t row = 0; row < row_step; ++row)
      std::copy_n(own + row * width + first, row_step, corner[row].data());
    if (!invert_corner(corner, least_pivot))
      return false;
    for (std::size_t row = 0; row < width; ++row)
    {
      float* cleared = matrix + row * width + first;
      std::transform(cleared, cleared + row_step, &columns[row * row_step], std::negate());
      std::fill_n(cleared, row_step, 0);
    }
    for (std::size_t row = 0; row < row_step; ++row)
      own[row * width + first + row] = 1;
    std::ranges::fill(strip, 0);
    HWY_NAMESPACE::add_product({corner[0].data(), row_step, 1}, {own, width}, {strip.data(), width},
      row_step, row_step, width);
    HWY_NAMESPACE::add_product({columns.data(), row_step, 1}, {strip.data(), width},
      {matrix, width}, width, row_step, width);
    std::ranges::copy(strip, own);
  }
  return true;
}

void exponentiate(float* values, std::size_t count)
{
  const Floats d;
  // Denormal results would slow all that follows.
  const auto limit = hn::Set(d, 20);
  for (std::size_t at = 0; at < count; at += lanes)
    hn::StoreU(
      hn::Exp(d, hn::Clamp(hn::LoadU(d, values + at), hn::Neg(limit), limit)), d, values + at);
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

HWY_EXPORT(add_product);
HWY_EXPORT(invert);
HWY_EXPORT(exponentiate);

void add_product(Factors left, RowsAt<const float> right, RowsAt<float> sums, std::size_t rows,
  std::size_t depth, std::size_t width)
{
  HWY_DYNAMIC_DISPATCH(add_product)(left, right, sums, rows, depth, width);
}

bool invert(float* matrix, std::size_t width, float least_pivot)
{
  return HWY_DYNAMIC_DISPATCH(invert)(matrix, width, least_pivot);
}

void exponentiate(float* values, std::size_t count)
{
  HWY_DYNAMIC_DISPATCH(exponentiate)(values, count);
}

} // namespace litho::kernels
#endif
