#include "litho/stack/kernels/extraction.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/stack/kernels/extraction.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

HWY_INLINE Word extract(Word word, Word mask)
{
#if HWY_ARCH_X86_64 && HWY_TARGET <= HWY_AVX2
  return _pext_u64(word, mask);
#else
  Word bits = 0;
  for (Word place = 1; (word & mask) != 0; mask &= mask - 1, place <<= 1)
    bits |= (word & mask & -mask) != 0 ? place : 0;
  return bits;
#endif
}

void extract_bits(const Word* sets, std::size_t count, std::span<const Word> kept, Word* extracted)
{
  for (std::size_t set = 0; set < count; ++set)
  {
    Word pending = 0;
    std::size_t filled = 0;
    for (const Word mask : kept)
    {
      const Word bits = extract(*sets++, mask);
      const std::size_t room = word_bits - filled;
      pending |= bits << filled;
      filled += hwy::PopCount(mask);
      if (filled < word_bits)
        continue;
      *extracted++ = pending;
      pending = room < word_bits ? bits >> room : 0;
      filled -= word_bits;
    }
    if (filled > 0)
      *extracted++ = pending;
  }
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

HWY_EXPORT(extract_bits);

void extract_bits(const Word* sets, std::size_t count, std::span<const Word> kept, Word* extracted)
{
  HWY_DYNAMIC_DISPATCH(extract_bits)(sets, count, kept, extracted);
}

} // namespace litho::kernels
#endif
