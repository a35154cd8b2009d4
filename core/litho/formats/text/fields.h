#pragma once

#include "litho/formats/text/number.h"

namespace litho::formats
{

/// Walks the rows and fields of delimited text. A separator of ' ' means any run of blanks.
class Fields
{
public:
  Fields(std::string_view text, char separator)
      : at_(text.data())
      , last_(text.data() + text.size())
      , separator_(separator)
  {
  }

  /// For text that starts at a field in the middle of a row.
  [[nodiscard]] static Fields within_row(std::string_view text, char separator)
  {
    Fields fields(text, separator);
    fields.more_ = true;
    return fields;
  }

  /// Moves to the next row that is not blank. The row before must have been read to its end.
  bool next_row()
  {
    do
      skip_padding();
    while (at_ != last_ && is_line_end(*at_) && ++at_);
    more_ = at_ != last_;
    return more_;
  }

  /// Whether the row has another field.
  [[nodiscard]] bool more() const { return more_; }
  [[nodiscard]] const char* position() const { return at_; }

  /// The next field, trimmed and without its quotes. Quotes may hold separators and line ends.
  std::string_view next();

  /// Takes the next field if it is a bare number.
  [[gnu::always_inline]] bool next_number(double& value)
  {
    const char* end = scan_number(at_, last_, value);
    if (end && last_ - end > 1 && *end == separator_ && !is_blank(end[1]))
    {
      at_ = end + 1;
      return true;
    }
    if (!end || !(end == last_ || ends_field(*end)))
      return false;
    at_ = end;
    leave_field();
    return true;
  }

  /// Passes over at most `most` fields of the row, and returns how many.
  std::size_t skip(std::size_t most);

  /// The fields that are left in the row.
  std::vector<std::string_view> rest_of_row();

private:
  [[nodiscard]] bool ends_field(char c) const
  {
    return c == separator_ || (separator_ == ' ' ? is_blank(c) : is_line_end(c));
  }

  void skip_padding()
  {
    while (
      at_ != last_ && is_blank(*at_) && !is_line_end(*at_) && (*at_ != separator_ || *at_ == ' '))
      ++at_;
  }

  void leave_field()
  {
    if (separator_ == ' ')
      skip_padding();
    more_ = at_ != last_ && !is_line_end(*at_);
    if (more_ && separator_ != ' ')
    {
      ++at_;
      skip_padding();
    }
  }

  const char* at_;
  const char* last_;
  char separator_;
  bool more_ = false;
};

/// A field's text, with doubled quotes single again.
[[nodiscard]] std::string field_text(std::string_view field);

/// The entries of a setting that has commas between them.
[[nodiscard]] std::vector<std::string> comma_list(const std::string& setting);

/// Whether a field is empty or one of the usual ways to write "not available".
[[nodiscard]] bool is_missing_field(std::string_view field);

} // namespace litho::formats
