#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace litho::kernels
{

/// The least and the greatest value that is not NaN; the wrong way round if there is none. Values
/// whose flags, if there are any, share a bit with `skipped` are left out.
/// For double, float, int and unsigned char.
template <typename T>
[[nodiscard]] std::array<T, 2> value_range(
  std::span<const T> values, const std::uint8_t* flags, std::uint8_t skipped);

} // namespace litho::kernels
