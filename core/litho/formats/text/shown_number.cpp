#include "litho/formats/text/shown_number.h"

#include "litho/formats/text/number.h"

namespace litho::formats
{
namespace
{

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t longest_number = 64;

/// Whether marks part the digits in threes, as in 1,234,567.
bool is_grouped(std::string_view whole, char mark)
{
  whole.remove_prefix(whole.starts_with('-') ? 1 : 0);
  for (std::size_t at = 0; at < whole.size(); ++at)
    if ((whole.size() - at) % 4 == 0 ? at == 0 || whole[at] != mark : !is_digit(whole[at]))
      return false;
  return !whole.starts_with('0');
}

} // namespace

std::optional<double> shown_number(std::string_view field, char decimal)
{
  if (field.size() > longest_number)
    return std::nullopt;
  std::string plain(field);
  for (const auto& [from, to] :
    {std::pair<std::string_view, const char*>{"\u2212", "-"}, {"\u00A0", " "}, {"\u202F", " "}})
    for (std::size_t at = 0; (at = plain.find(from)) != npos;)
      plain.replace(at, from.size(), to);
  const char other = decimal == ',' ? '.' : ',';
  for (const char mark : {other, ' ', '\''})
    if (const std::size_t end = plain.find(decimal);
        plain.find(mark, end) == npos && is_grouped(std::string_view(plain).substr(0, end), mark))
      std::erase(plain, mark);
  if (plain.find(other) != npos)
    return std::nullopt;
  std::ranges::replace(plain, decimal, '.');
  return to_number(plain);
}

std::optional<double> comma_number(std::string_view field)
{
  return field.find(',') == npos ? std::nullopt : shown_number(field, ',');
}

bool could_group(std::string_view field, char mark)
{
  return std::ranges::count(field, mark) == 1 && is_grouped(field, mark);
}

} // namespace litho::formats
