#include "litho/formats/kernels/sweeps.h"

#include <cmath>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/formats/kernels/sweeps.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace litho::formats::HWY_NAMESPACE
{
namespace hn = hwy::HWY_NAMESPACE;

template <typename Word>
HWY_INLINE void swap_each(const char* source, std::size_t count, char* target)
{
  for (std::size_t index = 0; index < count; ++index)
  {
    Word word;
    std::memcpy(&word, source + index * sizeof word, sizeof word);
    if constexpr (sizeof word == 2)
      word = __builtin_bswap16(word);
    else if constexpr (sizeof word == 4)
      word = __builtin_bswap32(word);
    else
      word = __builtin_bswap64(word);
    std::memcpy(target + index * sizeof word, &word, sizeof word);
  }
}

void swap_words(const char* source, std::size_t size, std::size_t count, char* target)
{
  if (size == 2)
    swap_each<std::uint16_t>(source, count, target);
  else if (size == 4)
    swap_each<std::uint32_t>(source, count, target);
  else
    swap_each<std::uint64_t>(source, count, target);
}

template <typename T>
HWY_INLINE bool reaches(const T* values, std::size_t count, T size)
{
  const hn::ScalableTag<T> d;
  auto found = hn::FirstN(d, 0);
  std::size_t index = 0;
  for (; index + hn::Lanes(d) <= count; index += hn::Lanes(d))
    found = hn::Or(found, hn::Ge(hn::Abs(hn::LoadU(d, values + index)), hn::Set(d, size)));
  for (; index < count; ++index)
    if (std::abs(values[index]) >= size)
      return true;
  return !hn::AllFalse(d, found);
}

bool floats_reach(const float* values, std::size_t count, float size)
{
  return reaches(values, count, size);
}

bool doubles_reach(const double* values, std::size_t count, double size)
{
  return reaches(values, count, size);
}

} // namespace litho::formats::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::formats
{

HWY_EXPORT(swap_words);
HWY_EXPORT(floats_reach);
HWY_EXPORT(doubles_reach);

void swap_bytes(const char* source, std::size_t size, std::size_t count, char* target)
{
  HWY_DYNAMIC_DISPATCH(swap_words)(source, size, count, target);
}

bool any_reaches(std::span<const float> values, float size)
{
  return HWY_DYNAMIC_DISPATCH(floats_reach)(values.data(), values.size(), size);
}

bool any_reaches(std::span<const double> values, double size)
{
  return HWY_DYNAMIC_DISPATCH(doubles_reach)(values.data(), values.size(), size);
}

} // namespace litho::formats
#endif
