#include "litho/measures/kernels/deviations.h"

#include "litho/base/constants.h"
#include "litho/stack/kernels/levels.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/measures/kernels/deviations.cpp"
#include <hwy/foreach_target.h>

#include "litho/kernels/lanes-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

Moments take_moments(
  const double* values, const Weights& weights, const double* roots, float* deviations)
{
  const Reals d;
  const hn::Rebind<float, Reals> floats;
  const std::size_t size = weights.all().size();
  const double* masses = weights.padded().data();
  // Offsets from one of the values keep a constant cell's variance exactly 0.
  std::size_t first = 0;
  while (first + 1 < size && (std::isnan(values[first]) || masses[first] == 0))
    ++first;
  const auto origin = hn::Set(d, values[first]);

  auto mass = hn::Zero(d);
  auto sum = hn::Zero(d);
  std::size_t count = 0;
  std::size_t missing = 0;
  for (std::size_t r = 0; r < size; r += hn::Lanes(d))
  {
    const auto value = hn::LoadU(d, values + r);
    const auto weight = hn::LoadU(d, masses + r);
    const auto counts = hn::Gt(weight, hn::Zero(d));
    const auto valid = hn::And(hn::Eq(value, value), counts);
    mass = hn::Add(mass, hn::IfThenElseZero(valid, weight));
    sum = hn::Add(sum, hn::IfThenElseZero(valid, hn::Mul(hn::Sub(value, origin), weight)));
    count += hn::CountTrue(d, valid);
    missing += hn::CountTrue(d, hn::AndNot(valid, counts));
  }
  const double valid = missing == 0 ? weights.total() : total(d, mass);
  const double mean = count > 0 ? values[first] + total(d, sum) / valid : not_a_number;

  auto squares = hn::Zero(d);
  for (std::size_t r = 0; r < size; r += hn::Lanes(d))
  {
    const auto value = hn::LoadU(d, values + r);
    const auto root = hn::LoadU(d, roots + r);
    const auto rounded = hn::DemoteTo(
      floats, hn::IfThenElseZero(hn::And(hn::Eq(value, value), hn::Gt(root, hn::Zero(d))),
                hn::Mul(hn::Sub(value, hn::Set(d, mean)), root)));
    hn::StoreU(rounded, floats, deviations + r);
    squares = hn::MulAdd(hn::PromoteTo(d, rounded), hn::PromoteTo(d, rounded), squares);
  }
  // Infinite values leave NaN, which here means too few.
  const double scatter = std::fmin(total(d, squares), HUGE_VAL);
  return {valid, mean, count > 1 && valid > 1 ? scatter / (valid - 1) : not_a_number};
}

using Level = ValueScale::Level;

/// Sums over a cell's levels, in steps above the first.
struct StepSums
{
  std::int64_t plain = 0;
  std::int64_t squares = 0;
  bool all_finite = true;
};

/// Reads up to three words past the levels' last.
HWY_INLINE StepSums sum_steps(const Word* words, std::size_t size)
{
  const hn::CappedTag<std::int16_t, 16> d;
  const hn::CappedTag<std::int32_t, 8> wide;
  const std::size_t lanes = hn::Lanes(d);
  const auto* levels = reinterpret_cast<const std::int16_t*>(words);
  // Steps from the middle fit 16 bits with a sign, and a run of their products with a byte fits 32.
  constexpr std::int64_t middle = 1 << 15;
  constexpr std::size_t run = 256;
  StepSums sums;
  auto highest = hn::Zero(d);
  for (std::size_t first = 0; first < size; first += run)
  {
    auto plain = hn::Zero(wide);
    auto by_high = plain;
    auto by_low = plain;
    const auto add_products = [&](auto a, auto b, auto sum) HWY_ATTR {
      auto odd = hn::Zero(wide);
      sum = hn::ReorderWidenMulAccumulate(wide, a, b, sum, odd);
      return hn::Add(sum, odd);
    };
    const auto load = [&](std::size_t r) HWY_ATTR {
      return hn::Add(hn::LoadU(d, levels + r), hn::Set(d, middle - ValueScale::first));
    };
    const auto add = [&](auto steps) HWY_ATTR {
      highest = hn::Max(highest, steps);
      plain = add_products(steps, hn::Set(d, 1), plain);
      by_high = add_products(steps, hn::ShiftRight<8>(steps), by_high);
      by_low = add_products(steps, hn::And(steps, hn::Set(d, 255)), by_low);
    };
    const std::size_t last = std::min(first + run, size);
    std::size_t r = first;
    for (; r + lanes <= last; r += lanes)
    {
      hwy::Prefetch(levels + r + 8 * run);
      add(load(r));
    }
    if (r < last)
      add(hn::IfThenElseZero(hn::FirstN(d, last - r), load(r)));
    sums.plain += total(wide, plain);
    sums.squares += 256 * std::int64_t{total(wide, by_high)} + total(wide, by_low);
  }
  const auto count = static_cast<std::int64_t>(size);
  return {sums.plain + middle * count, sums.squares + middle * (2 * sums.plain + middle * count),
    hn::AllFalse(d, hn::Gt(highest, hn::Set(d, ValueScale::last - ValueScale::first - middle)))};
}

/// A deviation is (level - centre) * step + offset. The centre is whole, so that little is rounded.
struct PanelScales
{
  std::array<float, panel_cells> centres{};
  std::array<float, panel_cells> steps{};
  std::array<float, panel_cells> offsets{};
};

/// `levels` lie as the panel does. Returns each cell's sum of squares.
HWY_INLINE std::array<double, panel_cells> write_deviations(
  const Level* levels, std::size_t size, const PanelScales& scales, float* panel)
{
  const hn::CappedTag<float, 16> d;
  const hn::RebindToSigned<decltype(d)> wholes;
  const hn::Rebind<Level, decltype(d)> narrow;
  const Reals reals;
  constexpr std::size_t line = cache_line / sizeof(float);
  constexpr std::size_t real_lanes = hn::MaxLanes(reals);
  std::array<double, panel_cells> scatters;
  const float* ahead = panel + size * panel_cells;
  for (std::size_t first = 0; first < panel_cells; first += line)
  {
    for (std::size_t row = 0; row < size * panel_cells; row += panel_cells, ahead += line)
    {
      hwy::Prefetch(ahead);
      for (std::size_t i = first; i < first + line; i += hn::Lanes(d))
      {
        const auto level =
          hn::ConvertTo(d, hn::PromoteTo(wholes, hn::LoadU(narrow, levels + row + i)));
        hn::StoreU(hn::MulAdd(hn::Sub(level, hn::LoadU(d, &scales.centres[i])),
                     hn::LoadU(d, &scales.steps[i]), hn::LoadU(d, &scales.offsets[i])),
          d, panel + row + i);
      }
    }
    // A cell's share along its own direction is 1 only if these are of the rounded deviations.
    hn::Vec<Reals> squares[line / real_lanes];
    for (auto& sum : squares)
      sum = hn::Zero(reals);
    for (std::size_t r = 0; r < size; ++r)
      for (std::size_t k = 0; k < std::size(squares); ++k)
      {
        const auto deviation = load_reals(panel + r * panel_cells + first + k * real_lanes);
        squares[k] = hn::MulAdd(deviation, deviation, squares[k]);
      }
    for (std::size_t k = 0; k < std::size(squares); ++k)
      hn::StoreU(squares[k], reals, &scatters[first + k * real_lanes]);
  }
  return scatters;
}

Word take_even_moments(const ValueView& values, Moments* moments, float* panel, Word* scratch)
{
  const std::size_t size = values.realizations;
  const auto count = static_cast<double>(size);
  const std::size_t width = values.cell_words();
  const Word* words = &values.words[ValueView::scale_words];
  std::array<StepSums, panel_cells> sums;
  for (std::size_t i = 0; i < panel_cells; ++i)
    sums[i] =
      values.scale(i).by_ratios() ? StepSums{0, 0, false} : sum_steps(words + i * width, size);
  Word done = 0;
  PanelScales scales;
  for (std::size_t i = 0; i < panel_cells; ++i)
  {
    const ValueScale scale = values.scale(i);
    const double step = sums[i].all_finite ? scale.step() : not_a_number;
    const bool suits_floats = step == 0 || (step > 1e-30 && step < 1e30);
    if (!suits_floats)
      continue;
    done |= Word{1} << i;
    const double mean = sums[i].plain / count;
    const double scatter = (sums[i].squares - mean * sums[i].plain) * step * step;
    moments[i] = {count, scale.origin() + mean * step, scatter / (count - 1)};
    const auto whole = static_cast<int>(mean);
    scales.centres[i] = static_cast<float>(whole + ValueScale::first);
    scales.steps[i] = static_cast<float>(step);
    scales.offsets[i] = static_cast<float>((whole - mean) * step);
  }
  if (!panel || done == 0)
    return done;

  transpose_levels({words, width}, panel_cells,
    (width - ValueView::scale_words) * ValueView::levels_per_word,
    {scratch, panel_cells / ValueView::levels_per_word}, words + panel_cells * width);
  const auto scatters =
    write_deviations(reinterpret_cast<const Level*>(scratch), size, scales, panel);
  for (std::size_t i = 0; i < panel_cells; ++i)
    moments[i].variance = scatters[i] / (count - 1);
  return done;
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

HWY_EXPORT(take_moments);
HWY_EXPORT(take_even_moments);

Word take_even_moments(const ValueView& values, Moments* moments, float* panel, Word* scratch)
{
  return HWY_DYNAMIC_DISPATCH(take_even_moments)(values, moments, panel, scratch);
}

Moments take_moments(
  const double* values, const Weights& weights, const double* roots, float* deviations)
{
  return HWY_DYNAMIC_DISPATCH(take_moments)(values, weights, roots, deviations);
}

} // namespace litho::kernels
#endif
