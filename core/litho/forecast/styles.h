#pragma once

#include "litho/forecast/patches.h"

namespace litho
{

/// Each draw's style, 0 or 1, if their short-range correlations fall into two clear clusters, as
/// those of two geological scenarios do. Otherwise it is empty.
[[nodiscard]] std::vector<int> find_styles(std::span<const Patch> patches, const Draws& draws);

} // namespace litho
