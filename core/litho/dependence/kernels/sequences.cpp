#include "litho/dependence/kernels/sequences.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/dependence/kernels/sequences.cpp"
#include <hwy/foreach_target.h>

#include "litho/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

std::size_t count_differences(
  const Word* one, const Word* other, std::size_t planes, std::size_t width)
{
  const Words d;
  auto counts = hn::Zero(d);
  std::size_t word = 0;
  for (; word + hn::Lanes(d) <= width; word += hn::Lanes(d))
  {
    auto differs = hn::Zero(d);
    for (std::size_t at = word; at < planes * width; at += width)
      differs = hn::Or(differs, hn::Xor(hn::LoadU(d, one + at), hn::LoadU(d, other + at)));
    counts = hn::Add(counts, hn::PopulationCount(differs));
  }
  std::size_t count = total(d, counts);
  for (; word < width; ++word)
  {
    Word differs = 0;
    for (std::size_t plane = 0; plane < planes; ++plane)
      differs |= one[plane * width + word] ^ other[plane * width + word];
    count += hwy::PopCount(differs);
  }
  return count;
}

std::size_t count_changes(const Word* cell, std::size_t planes, std::size_t count)
{
  const std::size_t width = divide_up(count, word_bits);
  std::size_t changes = 0;
  for (std::size_t word = 0; word < width; ++word)
  {
    Word differs = 0;
    for (const Word* bits = cell + word; bits < cell + planes * width; bits += width)
      differs |= *bits ^ (*bits << 1 | (word > 0 ? bits[-1] >> 63 : *bits & 1));
    const std::size_t left = count - word * word_bits;
    changes += hwy::PopCount(left < word_bits ? differs << (word_bits - left) : differs);
  }
  return changes;
}

LagSum sum_at_lag(
  std::span<const std::uint8_t> outcomes, std::size_t lag, std::uint8_t units, bool ordered)
{
  // Sums this short fit 32 bits, so that the compiler makes wide vectors of them.
  constexpr std::size_t block = 1 << 15;
  const int most = ordered ? 255 : 1;
  LagSum sum;
  for (std::size_t first = lag; first < outcomes.size(); first += block)
  {
    std::uint32_t pairs = 0;
    std::uint32_t unlikeness = 0;
    for (std::size_t i = first; i < std::min(first + block, outcomes.size()); ++i)
    {
      const std::uint8_t high = std::max(outcomes[i], outcomes[i - lag]);
      const std::uint8_t low = std::min(outcomes[i], outcomes[i - lag]);
      const std::uint8_t gap = high < units ? std::min<std::uint8_t>(high - low, most) : 0;
      pairs += high < units ? 1 : 0;
      unlikeness += static_cast<std::uint16_t>(gap * gap);
    }
    sum.pairs += pairs;
    sum.unlikeness += unlikeness;
  }
  return sum;
}

void count_prefixes(const Word* set, std::span<const std::size_t> ends, std::uint32_t* counts)
{
  std::size_t word = 0;
  std::size_t before = 0;
  for (const std::size_t end : ends)
  {
    for (; (word + 1) * word_bits < end; ++word)
      before += hwy::PopCount(set[word]);
    *counts++ = before + hwy::PopCount(set[word] << ((word + 1) * word_bits - end));
  }
}

void add_to_members(std::span<const Word> set, float term, float* sums)
{
  const hn::CappedTag<float, 16> d;
  for (const Word word : set)
    for (std::size_t bit = 0; bit < word_bits; bit += hn::Lanes(d), sums += hn::Lanes(d))
      hn::StoreU(
        hn::Add(hn::LoadU(d, sums), hn::IfThenElseZero(mask_of(d, word >> bit), hn::Set(d, term))),
        d, sums);
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

HWY_EXPORT(count_differences);
HWY_EXPORT(count_changes);
HWY_EXPORT(sum_at_lag);
HWY_EXPORT(count_prefixes);
HWY_EXPORT(add_to_members);

std::size_t count_differences(
  const Word* one, const Word* other, std::size_t planes, std::size_t width)
{
  return HWY_DYNAMIC_DISPATCH(count_differences)(one, other, planes, width);
}

std::size_t count_changes(const Word* cell, std::size_t planes, std::size_t count)
{
  return HWY_DYNAMIC_DISPATCH(count_changes)(cell, planes, count);
}

LagSum sum_at_lag(
  std::span<const std::uint8_t> outcomes, std::size_t lag, std::uint8_t units, bool ordered)
{
  return HWY_DYNAMIC_DISPATCH(sum_at_lag)(outcomes, lag, units, ordered);
}

void count_prefixes(const Word* set, std::span<const std::size_t> ends, std::uint32_t* counts)
{
  HWY_DYNAMIC_DISPATCH(count_prefixes)(set, ends, counts);
}

void add_to_members(std::span<const Word> set, float term, float* sums)
{
  HWY_DYNAMIC_DISPATCH(add_to_members)(set, term, sums);
}

} // namespace litho::kernels
#endif
