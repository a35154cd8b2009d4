#pragma once

#include "litho/forecast/neighbours.h"

namespace litho
{

/// For each batch, a row for each variant of the pool's correlogram: its weight in each draw's
/// forecast. That is 0 outside its fold, and otherwise the chance of its style, given the logs.
[[nodiscard]] std::vector<Rows> variant_weights(const Pool& pool, HoleLogs holes);

} // namespace litho
