#include "litho/formats/text/words.h"

#include <locale>

namespace litho::formats
{
namespace
{

bool is_quote(char c)
{
  return c == '"' || c == '\'';
}

/// The bytes before the first that is not UTF-8.
std::size_t utf8_size(std::string_view text)
{
  std::mbstate_t state{};
  const auto* first = reinterpret_cast<const char8_t*>(text.data());
  return std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic())
    .length(state, first, first + text.size(), text.size());
}

} // namespace

bool is_listed(std::string_view word, std::string_view list)
{
  while (!list.empty())
    if (take_word(list) == word)
      return true;
  return false;
}

std::string shown(std::string_view text)
{
  constexpr std::size_t longest = 40;
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string result = "\"";
  for (const unsigned char c : text.substr(0, longest))
    if (c >= ' ' && c <= '~')
      result += static_cast<char>(c);
    else
      result += {'\\', 'x', digits[c / 16], digits[c % 16]};
  return result + (text.size() > longest ? "...\"" : "\"");
}

void require_utf8(std::string_view name, const std::string& where)
{
  if (utf8_size(name) < name.size())
    throw Error(where, ": ", shown(name), " is not UTF-8. Save the file as UTF-8.");
}

std::string readable(std::string message)
{
  for (std::size_t at = 0;
       (at += utf8_size(std::string_view(message).substr(at))) < message.size();)
    message[at] = '?';
  return message;
}

void add_note(std::vector<std::string>& notes, const std::string& sentence)
{
  constexpr std::size_t most = 30;
  if (notes.size() < most && std::ranges::find(notes, sentence) == notes.end())
    notes.push_back(sentence);
}

std::size_t line_end(std::string_view text, std::size_t from)
{
  while (from < text.size() && !is_line_end(text[from]))
    ++from;
  return std::min(from, text.size());
}

std::string_view take_word(std::string_view& text)
{
  while (!text.empty() && is_blank(text.front()))
    text.remove_prefix(1);
  std::size_t size = 0;
  if (!text.empty() && is_quote(text.front()))
  {
    for (size = 1; size < text.size() && !is_line_end(text[size]);)
      if (text[size++] == text.front())
        break;
  }
  else
  {
    while (size < text.size() && !is_blank(text[size]))
      ++size;
  }
  const std::string_view word = text.substr(0, size);
  text.remove_prefix(size);
  return word;
}

std::string_view first_word(std::string_view text)
{
  return take_word(text);
}

std::string_view unquoted(std::string_view word)
{
  if (word.size() >= 2 && is_quote(word.front()) && word.back() == word.front())
    return trim(word.substr(1, word.size() - 2));
  return word;
}

std::vector<std::string_view> split_words(std::string_view line)
{
  std::vector<std::string_view> words;
  for (auto word = take_word(line); !word.empty(); word = take_word(line))
    words.push_back(unquoted(word));
  return words;
}

std::string_view Lines::next()
{
  while (offset_ < text_.size() && is_blank(text_[offset_]))
    ++offset_;
  const std::size_t start = offset_;
  offset_ = line_end(text_, start);
  return trim(text_.substr(start, offset_ - start));
}

} // namespace litho::formats
