#pragma once

#include <cstddef>
#include <string_view>

namespace litho::fuzz
{

/// Reads the input with the parser that a folder of `seeds` is named after, under a few settings,
/// and returns how many of them succeeded. What follows a line "====" is a second file, "other".
/// Refusing the input is fine; any exception but litho::Error is a fault, and is let through.
std::size_t read_with(std::string_view parser, std::string_view input);

} // namespace litho::fuzz
