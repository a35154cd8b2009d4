#include "litho/formats/text/number.h"

#include <charconv>
#include <cmath>
#include <limits>

namespace litho::formats
{
namespace
{

const char* skip_digits(const char* at, const char* last)
{
  return std::find_if_not(at, last, is_digit);
}

/// The end of a Fortran exponent that starts at `at`, or `at`. Without a letter it has 3 digits.
const char* fortran_exponent_end(std::string_view mantissa, const char* at, const char* last)
{
  const bool letter = *at == 'D' || *at == 'd';
  const char* sign = at + letter;
  const char* digits = sign + (sign != last && (*sign == '+' || *sign == '-'));
  const char* end = skip_digits(digits, last);
  const bool bare = digits != sign && end - digits == 3 && *digits >= '1' && *digits <= '3' &&
                    mantissa.find('.') != std::string_view::npos;
  const bool plain = mantissa.find_first_not_of("-.0123456789") == std::string_view::npos;
  return plain && end != digits && (letter || bare) ? end : at;
}

/// std::from_chars, with numbers beyond the range of a double as 0 or infinity.
const char* convert(const char* first, const char* last, double& value)
{
  const auto [end, status] = std::from_chars(first, last, value);
  if (status == std::errc::invalid_argument)
    return nullptr;
  if (status == std::errc::result_out_of_range)
  {
    const std::string_view word(first, end - first);
    const bool tiny = word.find('-', 1) != std::string_view::npos ||
                      (word.find_first_of("eE") == std::string_view::npos &&
                        word.find('.') < word.find_first_of("123456789"));
    value = (tiny ? 0 : std::numeric_limits<double>::infinity()) * (*first == '-' ? -1 : 1);
  }
  return end;
}

} // namespace

const char* scan_any_number(const char* first, const char* last, double& value)
{
  if (last - first > 1 && *first == '+' && first[1] != '-')
    ++first;
  const char* end = convert(first, last, value);
  if (!end || end == last || is_blank(*end) || *end == ',')
    return end;
  const std::string_view mantissa(first, end - first);
  const char* exponent_end = fortran_exponent_end(mantissa, end, last);
  if (exponent_end == end)
    return end;
  const std::string plain =
    std::string(mantissa) + 'e' + std::string(end + is_letter(*end), exponent_end);
  return convert(plain.data(), plain.data() + plain.size(), value) ? exponent_end : nullptr;
}

std::optional<double> to_number(std::string_view word)
{
  double value = 0;
  const char* last = word.data() + word.size();
  if (word.empty() || scan_number(word.data(), last, value) != last)
    return std::nullopt;
  return value;
}

std::optional<std::size_t> to_count(std::string_view word)
{
  const double value = to_number(word).value_or(-1);
  if (!(value >= 0 && value <= 0x1p53) || value != std::floor(value))
    return std::nullopt;
  return static_cast<std::size_t>(value);
}

std::vector<double> leading_numbers(std::string_view line, std::size_t most)
{
  const auto separates = [](char c) { return is_blank(c) || c == ','; };
  std::vector<double> numbers;
  const char* last = line.data() + line.size();
  for (const char* at = line.data(); numbers.size() < most;)
  {
    double value = 0;
    at = scan_number(std::find_if_not(at, last, separates), last, value);
    if (!at || (at != last && !separates(*at)) || !std::isfinite(value))
      break;
    numbers.push_back(value);
  }
  return numbers;
}

} // namespace litho::formats
