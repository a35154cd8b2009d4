#include "litho/forecast/kernels/scoring.h"

#include "litho/forecast/kernels/matrices.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/forecast/kernels/scoring.cpp"
#include <hwy/foreach_target.h>

#include "litho/kernels/lanes-inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

SiteScore score_site(
  const SiteRows& rows, const Link& link, float* gains, float* optimism, float* scratch)
{
  const hn::CappedTag<float, row_step> d;
  using Vector = hn::Vec<decltype(d)>;
  const auto load = [&](const float* from) HWY_ATTR { return hn::LoadU(d, from); };
  const auto set = [&](float value) HWY_ATTR { return hn::Set(d, value); };
  const std::size_t size = rows.units * rows.width;
  float* logits = scratch;
  float* leads = scratch + size;
  float* odds = scratch + 2 * size;
  for (std::size_t unit = 0; unit < rows.units; ++unit)
  {
    const float share = rows.shares[unit];
    for (std::size_t at = unit * rows.width; at < (unit + 1) * rows.width; at += hn::Lanes(d))
    {
      const Vector kriged = hn::MulAdd(set(link.kriged), load(rows.kriged + at), set(share));
      const auto blend = [&](const float* learnt) HWY_ATTR {
        const Vector sum = hn::MulAdd(set(link.learnt), load(learnt + at), kriged);
        const Vector raised = hn::Add(hn::Clamp(sum, set(0), set(1)), set(Link::floor));
        return hn::Mul(
          set(link.sharpness), hn::Log(d, hn::Mul(raised, set(1 / (share + Link::floor)))));
      };
      const Vector logit = blend(rows.held_out);
      hn::StoreU(logit, d, logits + at);
      hn::StoreU(hn::Sub(blend(rows.in_sample), logit), d, leads + at);
      hn::StoreU(hn::Mul(set(share), hn::Exp(d, logit)), d, odds + at);
    }
  }

  Vector valid = set(0);
  Vector divergence = set(0);
  Vector gained = set(0);
  Vector led = set(0);
  for (std::size_t draw = 0; draw < rows.width; draw += hn::Lanes(d))
  {
    Vector sum = set(0);
    for (std::size_t at = draw; at < size; at += rows.width)
      sum = hn::Add(sum, load(odds + at));
    const Vector scale = hn::Div(set(1), sum);
    const Vector weight = load(rows.weights + draw);
    Vector gain = hn::Log(d, scale);
    Vector expected = gain;
    Vector lead = set(0);
    for (std::size_t unit = 0, at = draw; unit < rows.units; ++unit, at += rows.width)
    {
      const Vector chance = hn::Mul(scale, load(odds + at));
      const Vector found = hn::Add(load(rows.departures + at), set(rows.shares[unit]));
      gain = hn::MulAdd(found, load(logits + at), gain);
      expected = hn::MulAdd(chance, load(logits + at), expected);
      lead = hn::MulAdd(hn::Sub(found, chance), load(leads + at), lead);
      // Each unit's first vector collects its mean chance.
      float* mean = odds + unit * rows.width;
      hn::StoreU(hn::MulAdd(weight, chance, draw == 0 ? set(0) : load(mean)), d, mean);
    }
    const auto counts = hn::Gt(weight, set(0));
    hn::StoreU(hn::IfThenElseZero(counts, gain), d, gains + draw);
    hn::StoreU(hn::IfThenElseZero(counts, lead), d, optimism + draw);
    valid = hn::Add(valid, weight);
    divergence = hn::MulAdd(weight, expected, divergence);
    gained = hn::MulAdd(weight, gain, gained);
    led = hn::MulAdd(weight, lead, led);
  }

  const float mass = total(d, valid);
  SiteScore score{0, total(d, divergence) / mass, total(d, gained) / mass, total(d, led) / mass};
  float mean_entropy = 1e-9F;
  for (std::size_t unit = 0; unit < rows.units; ++unit)
  {
    const float mean = std::max(total(d, load(odds + unit * rows.width)) / mass, 1e-20F);
    const float log_mean = std::log(mean);
    const float log_share = std::log(rows.shares[unit]);
    score.entropy -= rows.shares[unit] * log_share;
    score.claimed -= mean * (log_mean - log_share);
    mean_entropy -= mean * log_mean;
  }
  score.claimed = std::clamp(score.claimed / mean_entropy, 0.0F, 1.0F) * score.entropy;
  return score;
}

void add_blend_sums(const SiteRows& rows, float* sums)
{
  const hn::CappedTag<float, row_step> d;
  for (std::size_t draw = 0; draw < rows.width; draw += hn::Lanes(d))
    for (std::size_t at = draw; at < rows.units * rows.width; at += rows.width)
    {
      const auto kriged = hn::LoadU(d, rows.kriged + at);
      const auto held_out = hn::LoadU(d, rows.held_out + at);
      const auto add = [&](std::size_t row, auto left, auto right) HWY_ATTR {
        float* sum = sums + row * rows.width + draw;
        const auto weighed = hn::Mul(hn::LoadU(d, rows.weights + draw), left);
        hn::StoreU(hn::MulAdd(weighed, right, hn::LoadU(d, sum)), d, sum);
      };
      add(0, kriged, hn::LoadU(d, rows.departures + at));
      add(1, held_out, hn::LoadU(d, rows.departures + at));
      add(2, kriged, kriged);
      add(3, kriged, held_out);
      add(4, held_out, held_out);
    }
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

HWY_EXPORT(score_site);
HWY_EXPORT(add_blend_sums);

void add_blend_sums(const SiteRows& rows, float* sums)
{
  HWY_DYNAMIC_DISPATCH(add_blend_sums)(rows, sums);
}

SiteScore score_site(
  const SiteRows& rows, const Link& link, float* gains, float* optimism, float* scratch)
{
  return HWY_DYNAMIC_DISPATCH(score_site)(rows, link, gains, optimism, scratch);
}

} // namespace litho::kernels
#endif
