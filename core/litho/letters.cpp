#include "litho/letters.h"

namespace litho
{
namespace
{

std::string shift_letters(std::string_view text, char from, char to)
{
  std::string result(text);
  for (char& c : result)
    if (c >= from && c < from + 26)
      c = static_cast<char>(c - from + to);
  return result;
}

} // namespace

std::string_view trim(std::string_view text)
{
  while (!text.empty() && is_blank(text.front()))
    text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back()))
    text.remove_suffix(1);
  return text;
}

std::string lower(std::string_view text)
{
  return shift_letters(text, 'A', 'a');
}

std::string upper(std::string_view text)
{
  return shift_letters(text, 'a', 'A');
}

std::string_view without_number(std::string_view text)
{
  return text.substr(0, text.find_last_not_of("0123456789") + 1);
}

} // namespace litho
