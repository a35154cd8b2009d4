#pragma once

#include "litho/stack/stack_view.h"

#include <optional>

namespace litho
{

/// A unit's position in each of two stacks.
struct UnitPair
{
  std::optional<std::size_t> input;
  std::optional<std::size_t> reference;
};

/// Every unit of either stack, once. Units match by name, whatever its case. If `true_codes`, and
/// one stack's units have no names, they match by code. Throws if units with names match none.
[[nodiscard]] std::vector<UnitPair> match_units(
  std::span<const Unit> input, std::span<const Unit> reference, bool true_codes);

} // namespace litho
