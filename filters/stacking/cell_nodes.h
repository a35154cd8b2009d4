#pragma once

#include "stacking/stack_reading.h"

namespace litho
{

/// The Morton code of each cell's node: its i, j and k, or on a grid without them its position, in
/// steps of a typical cell. Collective.
[[nodiscard]] Buffer<Word> node_codes(const StackOnGrid& stacked, Executor& executor);

} // namespace litho
