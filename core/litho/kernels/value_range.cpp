#include "litho/kernels/value_range.h"

#include <algorithm>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/kernels/value_range.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

/// Keeps a range for each place in a block, which the compiler turns into vectors for every type.
template <typename T>
std::array<T, 2> value_range(
  std::span<const T> values, const std::uint8_t* flags, std::uint8_t skipped)
{
  constexpr std::size_t block = 256 / sizeof(T);
  constexpr T top = std::numeric_limits<T>::max();
  constexpr T bottom = std::numeric_limits<T>::lowest();
  std::array<T, block> low;
  std::array<T, block> high;
  low.fill(top);
  high.fill(bottom);
  const auto take = [&](std::size_t place, T value, bool counts) HWY_ATTR {
    low[place] = (counts & (value < low[place])) ? value : low[place];
    high[place] = (counts & (value > high[place])) ? value : high[place];
  };
  std::size_t first = 0;
  for (; first + block <= values.size(); first += block)
    if (flags)
      for (std::size_t i = 0; i < block; ++i)
        take(i, values[first + i], (flags[first + i] & skipped) == 0);
    else
      for (std::size_t i = 0; i < block; ++i)
        take(i, values[first + i], true);
  for (; first < values.size(); ++first)
    take(0, values[first], !flags || (flags[first] & skipped) == 0);
  return {*std::min_element(low.begin(), low.end()), *std::max_element(high.begin(), high.end())};
}

constexpr auto& range_of_doubles = value_range<double>;
constexpr auto& range_of_floats = value_range<float>;
constexpr auto& range_of_ints = value_range<int>;
constexpr auto& range_of_bytes = value_range<unsigned char>;

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

// Highway 1.0 cannot export a template, so each type has its own table.
#define LITHO_EXPORT_VALUE_RANGE(T, NAME)                                                          \
  HWY_EXPORT(NAME);                                                                                \
  template <>                                                                                      \
  std::array<T, 2> value_range(                                                                    \
    std::span<const T> values, const std::uint8_t* flags, std::uint8_t skipped)                    \
  {                                                                                                \
    return HWY_DYNAMIC_DISPATCH(NAME)(values, flags, skipped);                                     \
  }

LITHO_EXPORT_VALUE_RANGE(double, range_of_doubles)
LITHO_EXPORT_VALUE_RANGE(float, range_of_floats)
LITHO_EXPORT_VALUE_RANGE(int, range_of_ints)
LITHO_EXPORT_VALUE_RANGE(unsigned char, range_of_bytes)

} // namespace litho::kernels
#endif
