#pragma once

#include <cstddef>

namespace litho
{

inline constexpr std::size_t max_realizations = 1'000'000;
/// With "missing" as one more outcome, every outcome fits a byte.
inline constexpr std::size_t max_units = 255;

} // namespace litho
