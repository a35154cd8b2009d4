#pragma once

#include <optional>
#include <string_view>

/// Numbers as a spreadsheet shows them.
namespace litho::formats
{

/// The number in a field with this decimal mark, and perhaps thousands marks or a typeset minus.
[[nodiscard]] std::optional<double> shown_number(std::string_view field, char decimal);

/// The number in a field with a decimal comma.
[[nodiscard]] std::optional<double> comma_number(std::string_view field);

/// Whether the mark in a number could as well be between thousands, as in 1,234.
[[nodiscard]] bool could_group(std::string_view field, char mark);

} // namespace litho::formats
