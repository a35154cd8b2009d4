#pragma once

#include "litho/bits.h"

namespace litho::kernels
{

/// For each of `count` sets of kept.size() words, writes the bits that are in `kept` side by side,
/// filled up with zeros to a whole word.
void extract_bits(const Word* sets, std::size_t count, std::span<const Word> kept, Word* extracted);

} // namespace litho::kernels
