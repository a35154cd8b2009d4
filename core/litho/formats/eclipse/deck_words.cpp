#include "litho/formats/eclipse/deck_words.h"

#include "litho/formats/text/number.h"

namespace litho::formats
{
namespace
{

constexpr std::size_t most_items = 1000;
constexpr std::size_t longest_name = 64;
constexpr std::size_t npos = std::string_view::npos;

Error unclosed(const Keyword& keyword)
{
  return keyword.error("has no closing slash; the file may be cut short.");
}

} // namespace

DeckWords::DeckWords(const InputFile& file)
    : text_(file.bytes())
    , at_(file.text_start())
{
}

std::string_view DeckWords::next()
{
  for (; at_ < text_.size(); ++at_)
    if (text_.substr(at_).starts_with("--"))
      at_ = line_end(text_, at_) - 1;
    else if (!is_blank(text_[at_]))
      break;
  std::string_view word = first_word(text_.substr(at_));
  if (!word.starts_with('\'') && !word.starts_with('"'))
    word = word.substr(0, word.starts_with('/') ? 1 : std::min(word.find('/'), word.find("--")));
  at_ += word.size();
  return word;
}

bool DeckWords::at_line_end() const
{
  std::size_t at = at_;
  while (at < text_.size() && is_blank(text_[at]) && !is_line_end(text_[at]))
    ++at;
  return at == text_.size() || is_line_end(text_[at]) || text_.substr(at).starts_with("--");
}

std::string_view DeckWords::whole_name(std::string_view word)
{
  DeckWords ahead = *this;
  ahead.skip_line();
  const std::string_view line(word.data(), text_.data() + ahead.at_);
  const std::string_view name = trim(line.substr(0, line.find("--")));
  if (name.empty() || name.size() > longest_name || name.find_first_of("'\"#") != npos ||
      name.starts_with('/') || name.ends_with('/') || !is_array_item(ahead.peek()) ||
      std::ranges::any_of(split_words(name), is_array_item))
    return {};
  *this = ahead;
  return name;
}

bool DeckWords::holds_words() const
{
  DeckWords ahead = *this;
  bool found = false;
  for (std::size_t count = 0; count < most_items && ahead.peek() != "/"; ++count)
    found = !is_array_item(ahead.next()) || found;
  return found && ahead.peek() == "/";
}

void DeckWords::skip_line()
{
  at_ = line_end(text_, at_);
}

std::string DeckWords::path(const Keyword& keyword)
{
  // Without quotes a path may hold slashes of its own.
  const std::size_t start = next().data() - text_.data();
  std::string_view word = first_word(text_.substr(start));
  if (word.ends_with('/'))
    word.remove_suffix(1);
  at_ = start + word.size();
  record(keyword);
  if (unquoted(word).empty())
    throw keyword.error("names no file.");
  return std::string(unquoted(word));
}

std::vector<std::string> DeckWords::record(const Keyword& keyword)
{
  std::vector<std::string> items;
  for (std::string_view word = next(); word != "/"; word = next())
  {
    const std::size_t star = word.find('*');
    const auto count = star == npos ? std::nullopt : to_count(word.substr(0, star));
    if (word.empty() || items.size() + count.value_or(1) > most_items)
      throw unclosed(keyword);
    items.insert(items.end(), count.value_or(1),
      std::string(word == "*" ? "" : unquoted(count ? word.substr(star + 1) : word)));
  }
  end_record();
  return items;
}

Range DeckWords::array(const Keyword& keyword)
{
  const std::size_t first = at_;
  for (;; skip_line())
  {
    const std::size_t slash = text_.find('/', at_);
    if (slash == npos)
      throw unclosed(keyword);
    std::size_t line = slash;
    while (line > at_ && !is_line_end(text_[line - 1]))
      --line;
    at_ = slash + 1;
    if (text_.substr(line, slash - line).find("--") == npos)
    {
      end_record();
      return {first, slash};
    }
  }
}

void DeckWords::end_record()
{
  // Simulators take the rest of the line as a comment, but files typed on one line go on with the
  // lone slash that ends a list, or with the next keyword.
  DeckWords ahead = *this;
  const std::string word = at_line_end() ? "" : std::string(ahead.next());
  const bool keyword = has_one_record(word) || is_known_property(word) || is_geometry(word);
  if (word != "/" && !(keyword && !ahead.at_line_end() && is_array_item(ahead.peek())))
    skip_line();
}

bool is_keyword_name(std::string_view word)
{
  return !word.empty() && word.size() <= longest_name && is_letter(word[0]) && !to_number(word) &&
         std::ranges::all_of(word, [](char c) {
           return is_letter(c) || is_digit(c) || c < 0 ||
                  std::string_view("_-+.[]()").find(c) != npos;
         });
}

bool is_array_item(std::string_view word)
{
  return to_number(word.substr(0, word.find_first_of("*,"))).has_value();
}

} // namespace litho::formats
