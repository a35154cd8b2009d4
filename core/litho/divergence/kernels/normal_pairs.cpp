#include "litho/divergence/kernels/normal_pairs.h"

#include <array>
#include <cmath>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/divergence/kernels/normal_pairs.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{
namespace hn = hwy::HWY_NAMESPACE;

/// There is no closed form. With r the wide density over the narrow one, the divergence is 1 - half
/// the mean, under the narrow one, of log2(1 + r) + r log2(1 + 1 / r). That is smooth however the
/// widths differ, so the trapezoid rule needs few nodes.
template <typename D>
HWY_INLINE void integrate(
  D d, std::span<const float> weights, const float* shifts, const float* ratios, float* bits)
{
  const auto shift = hn::LoadU(d, shifts);
  const auto ratio = hn::LoadU(d, ratios);
  const auto log_ratio = hn::Log(d, ratio);
  auto mean = hn::Zero(d);
  for (std::size_t node = 0; node < weights.size(); ++node)
  {
    const float z = 0.5 * node - 0.25 * (weights.size() - 1);
    const auto x = hn::MulAdd(ratio, hn::Set(d, z), shift);
    const auto log_r =
      hn::MulAdd(hn::Mul(x, x), hn::Set(d, -0.5), hn::Add(log_ratio, hn::Set(d, z * z / 2)));
    const auto size = hn::Min(hn::Abs(log_r), hn::Set(d, 60));
    const auto small = hn::Exp(d, hn::Neg(size));
    const auto near = hn::Log1p(d, small);
    const auto far = hn::Add(near, size);
    const auto term = hn::IfThenElse(
      hn::Le(log_r, hn::Zero(d)), hn::MulAdd(small, far, near), hn::Add(far, hn::Div(near, small)));
    mean = hn::MulAdd(term, hn::Set(d, weights[node]), mean);
  }
  const auto divergence = hn::NegMulAdd(mean, hn::Set(d, std::numbers::log2e / 2), hn::Set(d, 1));
  hn::StoreU(hn::Max(divergence, hn::Zero(d)), d, bits);
}

void normal_jensen_shannon(const float* shifts, const float* ratios, std::span<float> bits)
{
  std::array<float, 21> weights;
  float total = 0;
  for (std::size_t node = 0; node < weights.size(); ++node)
    total += weights[node] = std::exp(-std::pow(0.5 * node - 0.25 * (weights.size() - 1), 2) / 2);
  for (float& weight : weights)
    weight /= total;

  const hn::ScalableTag<float> d;
  std::size_t i = 0;
  for (; i + hn::Lanes(d) <= bits.size(); i += hn::Lanes(d))
    integrate(d, weights, shifts + i, ratios + i, &bits[i]);
  for (; i < bits.size(); ++i)
    integrate(hn::CappedTag<float, 1>(), weights, shifts + i, ratios + i, &bits[i]);
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

HWY_EXPORT(normal_jensen_shannon);

void normal_jensen_shannon(const float* shifts, const float* ratios, std::span<float> bits)
{
  HWY_DYNAMIC_DISPATCH(normal_jensen_shannon)(shifts, ratios, bits);
}

} // namespace litho::kernels
#endif
