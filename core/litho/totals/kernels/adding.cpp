#include "litho/totals/kernels/adding.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/totals/kernels/adding.cpp"
#include <hwy/foreach_target.h>

#include "litho/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

using Levels = hn::CappedTag<ValueScale::Level, 32>;
using Floats = hn::CappedTag<float, 16>;

bool scale_densities(std::span<double> densities, double volume)
{
  const Reals d;
  auto unfit = hn::FirstN(d, 0);
  std::size_t done = 0;
  for (; done + hn::Lanes(d) <= densities.size(); done += hn::Lanes(d))
  {
    const auto some = load_reals(&densities[done]);
    unfit = hn::Or(unfit, hn::Or(hn::Lt(some, hn::Zero(d)), hn::Eq(some, hn::Set(d, HUGE_VAL))));
    hn::StoreU(hn::Mul(some, hn::Set(d, volume)), d, &densities[done]);
  }
  bool fit = hn::AllFalse(d, unfit);
  for (double& density : densities.subspan(done))
  {
    fit &= !(density < 0 || std::isinf(density));
    density *= volume;
  }
  return fit;
}

void find_levels_from(
  const ValueScale::Level* levels, ValueScale::Level lowest, std::span<Word> set)
{
  const Levels d;
  for (Word& word : set)
  {
    Word below = 0;
    for (std::size_t bit = 0; bit < word_bits; bit += hn::Lanes(d), levels += hn::Lanes(d))
      below |= bits_of(d, hn::Lt(hn::LoadU(d, levels), hn::Set(d, lowest))) << bit;
    word = ~below;
  }
}

void count_limits_reached(std::span<const ValueScale::Level> levels,
  std::span<const ValueScale::Level> limits, std::uint16_t* counts)
{
  const Levels d;
  for (std::size_t r = 0; r < levels.size(); r += hn::Lanes(d))
  {
    const auto some = hn::LoadU(d, &levels[r]);
    auto reached = hn::Set(d, limits.size());
    // A true mask is -1.
    for (const ValueScale::Level limit : limits)
      reached = hn::Add(reached, hn::VecFromMask(d, hn::Lt(some, hn::Set(d, limit))));
    hn::StoreU(reached, d, counts + r);
  }
}

HWY_INLINE hn::Vec<Floats> weight_up_to(float level, const float* levels, const float* weights)
{
  const Floats d;
  return hn::IfThenElseZero(hn::Le(hn::LoadU(d, levels), hn::Set(d, level)), hn::LoadU(d, weights));
}

std::array<float, 3> levels_past(
  std::span<const float> levels, const float* weights, const std::array<float, 3>& passed)
{
  const Floats d;
  // Bisection, which unlike sorting has no branch to mispredict.
  std::array<float, 3> found{};
  for (int bit = 1 << 15; bit > 0; bit /= 2)
  {
    const auto step = static_cast<float>(bit);
    auto low = hn::Zero(d);
    auto middle = low;
    auto high = low;
    for (std::size_t r = 0; r < levels.size(); r += hn::Lanes(d))
    {
      low = hn::Add(low, weight_up_to(found[0] + step - 1, &levels[r], weights + r));
      middle = hn::Add(middle, weight_up_to(found[1] + step - 1, &levels[r], weights + r));
      high = hn::Add(high, weight_up_to(found[2] + step - 1, &levels[r], weights + r));
    }
    const std::array below{total(d, low), total(d, middle), total(d, high)};
    for (std::size_t i = 0; i < found.size(); ++i)
      found[i] += static_cast<float>(bit & -static_cast<int>(below[i] <= passed[i]));
  }
  return found;
}

LevelStep step_from(std::span<const float> levels, const float* weights, float level)
{
  const Floats d;
  const auto none = hn::Set(d, ValueScale::missing);
  auto weight = hn::Zero(d);
  auto next = none;
  for (std::size_t r = 0; r < levels.size(); r += hn::Lanes(d))
  {
    const auto some = hn::LoadU(d, &levels[r]);
    weight = hn::Add(weight, weight_up_to(level, &levels[r], weights + r));
    next = hn::Min(next, hn::IfThenElse(hn::Le(some, hn::Set(d, level)), none, some));
  }
  return {total(d, weight), hn::GetLane(hn::MinOfLanes(d, next))};
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

HWY_EXPORT(scale_densities);
HWY_EXPORT(find_levels_from);
HWY_EXPORT(count_limits_reached);
HWY_EXPORT(levels_past);
HWY_EXPORT(step_from);

bool scale_densities(std::span<double> densities, double volume)
{
  return HWY_DYNAMIC_DISPATCH(scale_densities)(densities, volume);
}

void find_levels_from(
  const ValueScale::Level* levels, ValueScale::Level lowest, std::span<Word> set)
{
  HWY_DYNAMIC_DISPATCH(find_levels_from)(levels, lowest, set);
}

void count_limits_reached(std::span<const ValueScale::Level> levels,
  std::span<const ValueScale::Level> limits, std::uint16_t* counts)
{
  HWY_DYNAMIC_DISPATCH(count_limits_reached)(levels, limits, counts);
}

std::array<float, 3> levels_past(
  std::span<const float> levels, const float* weights, const std::array<float, 3>& passed)
{
  return HWY_DYNAMIC_DISPATCH(levels_past)(levels, weights, passed);
}

LevelStep step_from(std::span<const float> levels, const float* weights, float level)
{
  return HWY_DYNAMIC_DISPATCH(step_from)(levels, weights, level);
}

} // namespace litho::kernels
#endif
