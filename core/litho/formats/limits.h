#pragma once

#include <cstddef>

namespace litho::formats
{

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
// A few bytes of repeat counts can fill any grid, which a fuzzer would report as a hang.
inline constexpr std::size_t max_cells = 20'000;
inline constexpr std::size_t max_corner_point_cells = 5'000;
inline constexpr std::size_t batch_bytes = 0;
#else
inline constexpr std::size_t max_cells = 1'000'000'000;
inline constexpr std::size_t max_corner_point_cells = 100'000'000;
/// Realizations that are interleaved in a file are read together, as many as fit in this.
inline constexpr std::size_t batch_bytes = std::size_t{64} << 20;
#endif

inline constexpr std::size_t max_columns = 100'000;
inline constexpr std::size_t max_properties = 1'000;
inline constexpr std::size_t max_include_depth = 32;
inline constexpr std::size_t max_included_files = 10'000;
/// Lines that may come before a table's column names.
inline constexpr std::size_t max_title_lines = 200;

} // namespace litho::formats
