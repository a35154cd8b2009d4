#include "litho/stack/kernels/levels.h"

#include "litho/base/constants.h"

#include <algorithm>
#include <array>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/stack/kernels/levels.cpp"
#include <hwy/foreach_target.h>

#include "litho/kernels/lanes-inl.h"

#include <hwy/cache_control.h>
#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

using Level = ValueScale::Level;
using Wholes = hn::Rebind<std::int32_t, Reals>;
using Levels = hn::Rebind<Level, Reals>;

/// Vectors that are worked on together.
constexpr std::size_t ways = 4;

template <typename T>
Unranged widen_ranges(std::span<const T> values, T* lowest, T* highest)
{
  const hn::CappedTag<T, 64 / ways> d;
  const std::size_t lanes = hn::Lanes(d);
  const auto is_finite = [&](auto value)
                           HWY_ATTR { return hn::Lt(hn::Abs(value), hn::Set(d, HUGE_VALF)); };
  Unranged left_out;
  for (std::size_t first = 0; first < values.size(); first += ways * lanes)
  {
    hn::Vec<decltype(d)> some[ways];
    for (std::size_t k = 0; k < ways; ++k)
      some[k] = hn::LoadU(d, &values[first + k * lanes]);
    const auto widen = [&](std::size_t k, auto low, auto high) HWY_ATTR {
      const std::size_t i = first + k * lanes;
      hn::StoreU(hn::Min(low, hn::LoadU(d, lowest + i)), d, lowest + i);
      hn::StoreU(hn::Max(high, hn::LoadU(d, highest + i)), d, highest + i);
    };
    // A finite sum has finite terms.
    if (hn::AllTrue(d, is_finite(hn::Add(hn::Add(some[0], some[1]), hn::Add(some[2], some[3])))))
      for (std::size_t k = 0; k < ways; ++k)
        widen(k, some[k], some[k]);
    else
      for (std::size_t k = 0; k < ways; ++k)
      {
        const auto finite = is_finite(some[k]);
        widen(k, hn::IfThenElse(finite, some[k], hn::Set(d, HUGE_VALF)),
          hn::IfThenElse(finite, some[k], hn::Set(d, -HUGE_VALF)));
        left_out.nans += lanes - hn::CountTrue(d, hn::Eq(some[k], some[k]));
        left_out.any |= !hn::AllTrue(d, finite);
      }
  }
  return left_out;
}

/// Minus infinity for 0 or less. Infinity and NaN stay.
HWY_INLINE hn::Vec<Reals> logarithm(hn::Vec<Reals> value)
{
  const Reals d;
  const auto ordinary = hn::And(hn::Gt(value, hn::Zero(d)), hn::Lt(value, hn::Set(d, HUGE_VAL)));
  return hn::IfThenElse(ordinary, hn::Log(d, hn::IfThenElse(ordinary, value, hn::Set(d, 1))),
    hn::IfThenElse(hn::Le(value, hn::Zero(d)), hn::Set(d, -HUGE_VAL), value));
}

/// With this added, a level's whole part is bits 32 to 47 of the double, and needs no conversion.
constexpr double level_offset = 0x1p20;

HWY_INLINE void store_levels(const hn::Vec<Reals> (&offset_levels)[ways], Level* levels)
{
#if HWY_TARGET == HWY_SCALAR
  for (std::size_t k = 0; k < ways; ++k)
  {
    const auto level = static_cast<Level>(std::bit_cast<Word>(hn::GetLane(offset_levels[k])) >> 32);
    std::memcpy(levels + k, &level, sizeof level);
  }
#else
  const hn::Repartition<float, Reals> halves;
  const hn::Repartition<Level, Reals> quarters;
  const auto upper_halves = [&](std::size_t k) HWY_ATTR {
    return hn::BitCast(quarters, hn::ConcatOdd(halves, hn::BitCast(halves, offset_levels[k + 1]),
                                   hn::BitCast(halves, offset_levels[k])));
  };
  hn::StoreU(hn::ConcatEven(quarters, upper_halves(2), upper_halves(0)), quarters, levels);
#endif
}

/// `Plain` if all values are within scales that are even.
template <bool Plain, typename T>
HWY_INLINE void convert(std::span<const T> values, LevelScales scales, Level* levels)
{
  const Reals d;
  const std::size_t lanes = hn::Lanes(d);
  const auto offset = [&](double level) HWY_ATTR { return hn::Set(d, level_offset + level); };
  for (std::size_t first = 0; first < values.size(); first += ways * lanes)
  {
    hn::Vec<Reals> found[ways];
#pragma GCC unroll 4
    for (std::size_t k = 0; k < ways; ++k)
    {
      const std::size_t i = first + k * lanes;
      // The next tile arrives while this one is worked on.
      if (k * lanes * sizeof(T) % cache_line == 0)
        hwy::Prefetch(values.data() + values.size() + i);
      auto value = load_reals(&values[i]);
      auto factor = hn::LoadU(d, scales.factors + i);
      if (!Plain && scales.any_by_ratios)
      {
        value = hn::IfThenElse(hn::Lt(factor, hn::Zero(d)), logarithm(value), value);
        factor = hn::Abs(factor);
      }
      // The half makes taking the whole part round.
      const auto level = hn::MulAdd(
        hn::Sub(value, hn::LoadU(d, scales.origins + i)), factor, offset(ValueScale::first + 0.5));
      found[k] = Plain ? level
                       : hn::IfThenElse(hn::Eq(level, level),
                           hn::Min(hn::Max(level, offset(0)), offset(ValueScale::last + 1)),
                           offset(ValueScale::missing));
    }
    store_levels(found, levels + first);
  }
}

template <typename T>
void to_levels(std::span<const T> values, const LevelScales& scales, Word* levels)
{
  if (scales.all_within && !scales.any_by_ratios)
    convert<true>(values, scales, reinterpret_cast<Level*>(levels));
  else
    convert<false>(values, scales, reinterpret_cast<Level*>(levels));
}

constexpr auto& widen_float_ranges = widen_ranges<float>;
constexpr auto& widen_double_ranges = widen_ranges<double>;
constexpr auto& floats_to_levels = to_levels<float>;
constexpr auto& doubles_to_levels = to_levels<double>;

#if HWY_TARGET != HWY_SCALAR
constexpr std::size_t square_side = 8;

/// Turns the one or two squares that lie side by side in vectors of type D. Strides are in levels.
template <typename D>
HWY_INLINE void transpose_squares(
  D d, const Level* from, std::size_t from_stride, Level* to, std::size_t to_stride)
{
  hn::Vec<D> rows[square_side];
#pragma GCC unroll 8
  for (std::size_t i = 0; i < square_side; ++i)
    rows[i] = hn::LoadU(d, from + i * from_stride);
#pragma GCC unroll 3
  for (int round = 0; round < 3; ++round)
  {
    // Three perfect shuffles turn eight rows.
    hn::Vec<D> mixed[square_side];
#pragma GCC unroll 4
    for (std::size_t i = 0; i < square_side / 2; ++i)
    {
      mixed[2 * i] = hn::InterleaveLower(d, rows[i], rows[i + square_side / 2]);
      mixed[2 * i + 1] = hn::InterleaveUpper(d, rows[i], rows[i + square_side / 2]);
    }
#pragma GCC unroll 8
    for (std::size_t i = 0; i < square_side; ++i)
      rows[i] = mixed[i];
  }
#pragma GCC unroll 8
  for (std::size_t i = 0; i < square_side; ++i)
    if constexpr (hn::MaxLanes(D()) == square_side)
      hn::StoreU(rows[i], d, to + i * to_stride);
    else
    {
      const hn::Half<D> half;
      hn::StoreU(hn::LowerHalf(half, rows[i]), half, to + i * to_stride);
      hn::StoreU(hn::UpperHalf(half, rows[i]), half, to + (square_side + i) * to_stride);
    }
}
#endif

void transpose_levels(LevelRows<const Word> from, std::size_t rows, std::size_t columns,
  LevelRows<Word> to, [[maybe_unused]] const Word* ahead)
{
  const auto* source = reinterpret_cast<const Level*>(from.words);
  auto* target = reinterpret_cast<Level*>(to.words);
  const std::size_t from_stride = from.stride * ValueView::levels_per_word;
  const std::size_t to_stride = to.stride * ValueView::levels_per_word;
#if HWY_TARGET != HWY_SCALAR
  const hn::CappedTag<Level, 2 * square_side> d;
  constexpr std::size_t line = cache_line / sizeof(Level);
  if (rows >= square_side && columns >= hn::Lanes(d))
  {
    // The last squares may overlap those before them.
    for (std::size_t row = 0; row < rows; row += square_side)
    {
      const std::size_t i = std::min(row, rows - square_side);
      for (std::size_t column = 0; column < columns; column += hn::Lanes(d))
      {
        const std::size_t j = std::min(column, columns - hn::Lanes(d));
        for (std::size_t done = 0; done < square_side * hn::Lanes(d);
             done += line, ahead += line / ValueView::levels_per_word)
          hwy::Prefetch(ahead);
        transpose_squares(
          d, source + i * from_stride + j, from_stride, target + j * to_stride + i, to_stride);
      }
    }
    return;
  }
#endif
  for (std::size_t i = 0; i < rows; ++i)
    for (std::size_t j = 0; j < columns; ++j)
      std::memcpy(target + j * to_stride + i, source + i * from_stride + j, sizeof(Level));
}

void from_levels(
  const ValueScale& scale, const Word* levels, bool logarithms, std::span<double> values)
{
  const Reals d;
  const std::size_t lanes = hn::Lanes(d);
  const auto origin = hn::Set(d, scale.origin());
  const auto step = hn::Set(d, scale.step());
  const bool by_ratios = scale.by_ratios();
  const auto convert = [&](std::size_t first, std::size_t count) HWY_ATTR {
    std::array<Level, hn::MaxLanes(Reals())> some{};
    std::memcpy(some.data(), reinterpret_cast<const char*>(levels) + first * sizeof(Level),
      count * sizeof(Level));
    const auto level = hn::PromoteTo(d, hn::PromoteTo(Wholes(), hn::LoadU(Levels(), some.data())));
    auto value = hn::MulAdd(hn::Sub(level, hn::Set(d, ValueScale::first)), step, origin);
    if (by_ratios && !logarithms)
      value = hn::Exp(d, value);
    else if (logarithms && !by_ratios)
      value = logarithm(value);
    value = hn::IfThenElse(hn::Eq(level, hn::Zero(d)), hn::Set(d, -HUGE_VAL), value);
    value =
      hn::IfThenElse(hn::Gt(level, hn::Set(d, ValueScale::last)), hn::Set(d, HUGE_VAL), value);
    return hn::IfThenElse(
      hn::Ge(level, hn::Set(d, ValueScale::outside)), hn::Set(d, not_a_number), value);
  };
  std::size_t done = 0;
  for (; done + lanes <= values.size(); done += lanes)
    hn::StoreU(convert(done, lanes), d, &values[done]);
  if (done == values.size())
    return;
  std::array<double, hn::MaxLanes(Reals())> rest;
  hn::StoreU(convert(done, values.size() - done), d, rest.data());
  std::copy_n(rest.begin(), values.size() - done, &values[done]);
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

HWY_EXPORT(widen_float_ranges);
HWY_EXPORT(widen_double_ranges);
HWY_EXPORT(floats_to_levels);
HWY_EXPORT(doubles_to_levels);
HWY_EXPORT(transpose_levels);
HWY_EXPORT(from_levels);

Unranged widen_ranges(std::span<const float> values, float* lowest, float* highest)
{
  return HWY_DYNAMIC_DISPATCH(widen_float_ranges)(values, lowest, highest);
}

Unranged widen_ranges(std::span<const double> values, double* lowest, double* highest)
{
  return HWY_DYNAMIC_DISPATCH(widen_double_ranges)(values, lowest, highest);
}

void to_levels(std::span<const float> values, const LevelScales& scales, Word* levels)
{
  HWY_DYNAMIC_DISPATCH(floats_to_levels)(values, scales, levels);
}

void to_levels(std::span<const double> values, const LevelScales& scales, Word* levels)
{
  HWY_DYNAMIC_DISPATCH(doubles_to_levels)(values, scales, levels);
}

void transpose_levels(LevelRows<const Word> from, std::size_t rows, std::size_t columns,
  LevelRows<Word> to, const Word* ahead)
{
  HWY_DYNAMIC_DISPATCH(transpose_levels)(from, rows, columns, to, ahead);
}

void from_levels(
  const ValueScale& scale, const Word* levels, bool logarithms, std::span<double> values)
{
  HWY_DYNAMIC_DISPATCH(from_levels)(scale, levels, logarithms, values);
}

} // namespace litho::kernels
#endif
