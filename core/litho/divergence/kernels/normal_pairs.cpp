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

constexpr std::size_t node_count = 21;
using Nodes = std::array<float, node_count>;
/// In standard deviations.
constexpr Nodes nodes = [] {
  Nodes all{};
  for (std::size_t node = 0; node < node_count; ++node)
    all[node] = 0.5 * node - 0.25 * (node_count - 1);
  return all;
}();

/// log(1 + x) / x for x from 0 to 1, by Chebyshev interpolation. It is within 6e-9.
template <typename D>
HWY_INLINE hn::Vec<D> log1p_per(D d, hn::Vec<D> x)
{
  constexpr std::array factors{0.0195425274F, -0.0563736132F, 0.105436238F, -0.152696671F,
    0.196632743F, -0.249516163F, 0.333297105F, -0.499998926F, 1.0F};
  auto sum = hn::Set(d, -0.00317605705F);
  for (const float factor : factors)
    sum = hn::MulAdd(sum, x, hn::Set(d, factor));
  return sum;
}

/// There is no closed form. With r the wide density over the narrow one, the divergence is 1 - half
/// the mean, under the narrow one, of log2(1 + r) + r log2(1 + 1 / r). That is smooth however the
/// widths differ, so the trapezoid rule needs few nodes.
template <typename D>
HWY_INLINE void integrate(
  D d, const Nodes& weights, const float* shifts, const float* ratios, float* bits)
{
  const auto shift = hn::LoadU(d, shifts);
  const auto ratio = hn::LoadU(d, ratios);
  const auto log_ratio = hn::Log(d, ratio);
  // Short loops let the processor work on several nodes at once.
  hn::Vec<D> log_r[node_count];
  hn::Vec<D> small[node_count];
  const auto size_of = [&](std::size_t node)
                         HWY_ATTR { return hn::Min(hn::Abs(log_r[node]), hn::Set(d, 60)); };
  for (std::size_t node = 0; node < node_count; ++node)
  {
    const float z = nodes[node];
    const auto x = hn::MulAdd(ratio, hn::Set(d, z), shift);
    log_r[node] =
      hn::MulAdd(hn::Mul(x, x), hn::Set(d, -0.5), hn::Add(log_ratio, hn::Set(d, z * z / 2)));
  }
  for (std::size_t node = 0; node < node_count; ++node)
    small[node] = hn::Exp(d, hn::Neg(size_of(node)));
  auto mean = hn::Zero(d);
  for (std::size_t node = 0; node < node_count; ++node)
  {
    const auto near_per_small = log1p_per(d, small[node]);
    const auto near = hn::Mul(near_per_small, small[node]);
    const auto far = hn::Add(near, size_of(node));
    const auto term = hn::IfThenElse(hn::Le(log_r[node], hn::Zero(d)),
      hn::MulAdd(small[node], far, near), hn::Add(far, near_per_small));
    mean = hn::MulAdd(term, hn::Set(d, weights[node]), mean);
  }
  const auto divergence = hn::NegMulAdd(mean, hn::Set(d, std::numbers::log2e / 2), hn::Set(d, 1));
  hn::StoreU(hn::Max(divergence, hn::Zero(d)), d, bits);
}

void normal_jensen_shannon(const float* shifts, const float* ratios, std::span<float> bits)
{
  Nodes weights;
  float total = 0;
  for (std::size_t node = 0; node < weights.size(); ++node)
    total += weights[node] = std::exp(-std::pow(nodes[node], 2) / 2);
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
