#include "litho/letters.h"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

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

std::string folded(std::string_view name)
{
  utf8proc_uint8_t* mapped = nullptr;
  const auto size =
    utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &mapped,
      static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE | UTF8PROC_LUMP));
  const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
  return lower(trim(size < 0 ? name : std::string_view(reinterpret_cast<char*>(mapped), size)));
}

std::string_view without_number(std::string_view text)
{
  return text.substr(0, text.find_last_not_of("0123456789") + 1);
}

} // namespace litho
