#pragma once

#include "litho/stack/packer.h"

namespace litho
{

/// The stack of the realizations in `kept`, in their old order and with the same units, whether or
/// not those still occur. Every cell gets a new check, so take a census of `stack` first.
[[nodiscard]] PackedStack subset_stack(const StackView& stack, std::span<const Unit> units,
  std::span<const Word> kept, Executor& executor);

} // namespace litho
