#pragma once

#include <cstddef>
#include <span>

/// Loops over every value of a file, compiled for each instruction set.
namespace litho::formats
{

/// Copies `count` words of 2, 4 or 8 bytes with their bytes reversed. The target may be the source.
void swap_bytes(const char* source, std::size_t size, std::size_t count, char* target);

/// Whether any value is at least this far from 0.
[[nodiscard]] bool any_reaches(std::span<const float> values, float size);
[[nodiscard]] bool any_reaches(std::span<const double> values, double size);

} // namespace litho::formats
