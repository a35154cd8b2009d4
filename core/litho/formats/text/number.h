#pragma once

#include "litho/formats/text/words.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace litho::formats
{

/// What `scan_number` falls back on: any form that std::from_chars takes, a leading plus, and
/// Fortran's 1.0D+00 and 1.0-100.
[[nodiscard]] const char* scan_any_number(const char* first, const char* last, double& value);

/// Reads the number that [first, last) starts with, correctly rounded. Returns its end, or null.
[[nodiscard, gnu::always_inline]] inline const char* scan_number(
  const char* first, const char* last, double& value)
{
  // Up to 15 digits and a power of ten up to 22 are both exact, so one operation rounds correctly.
  static constexpr double powers[] = {1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11,
    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
  static constexpr double signs[] = {1, -1};
  if (first == last)
    return nullptr;
  const bool negative = *first == '-';
  const char* at = first + negative;
  std::uint64_t digits = 0;
  const auto take_digits = [&] {
    const char* start = at;
    for (; at != last && is_digit(*at); ++at)
      digits = digits * 10 + (*at - '0');
    return at - start;
  };
  std::ptrdiff_t count = take_digits();
  std::ptrdiff_t power = 0;
  if (at != last && *at == '.')
  {
    ++at;
    power = -take_digits();
    count -= power;
  }
  // Through a copy, so that the caller's value can stay in a register.
  const auto any_number = [&] {
    double found = value;
    const char* end = scan_any_number(first, last, found);
    value = found;
    return end;
  };
  if (count == 0 || count > 15)
    return any_number();
  if (at != last && !is_blank(*at) && *at != ',')
  {
    if (last - at >= 4 && (*at | 0x20) == 'e' && (at[1] == '+' || at[1] == '-') &&
        is_digit(at[2]) && is_digit(at[3]) && (last - at == 4 || !is_digit(at[4])))
    {
      power += (at[1] == '-' ? -1 : 1) * ((at[2] - '0') * 10 + at[3] - '0');
      at += 4;
      if (power < -22 || power > 22)
        return any_number();
    }
    else if (*at != '*' && *at != ';')
      return any_number();
  }
  value = static_cast<double>(static_cast<std::int64_t>(digits)) * signs[negative];
  if (power != 0)
    value = power < 0 ? value / powers[-power] : value * powers[power];
  return at;
}

/// The number that a whole word spells.
[[nodiscard]] std::optional<double> to_number(std::string_view word);

/// The whole number from 0 to 2^53 that a word spells.
[[nodiscard]] std::optional<std::size_t> to_count(std::string_view word);

/// The finite numbers that a line starts with, at most `most`. Commas separate as blanks do.
[[nodiscard]] std::vector<double> leading_numbers(std::string_view line, std::size_t most = 16);

} // namespace litho::formats
