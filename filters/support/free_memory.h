#pragma once

#include <cstddef>

namespace litho
{

/// In bytes.
[[nodiscard]] std::size_t free_memory();

} // namespace litho
