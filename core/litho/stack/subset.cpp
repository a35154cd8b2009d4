#include "litho/stack/subset.h"

#include "litho/stack/kernels/extraction.h"
#include "litho/stack/kernels/packing.h"

namespace litho
{

PackedStack subset_stack(const StackView& stack, std::span<const Unit> units,
  std::span<const Word> kept, Executor& executor)
{
  StackLayout layout = stack.layout;
  layout.realizations = count_members(kept);
  PackedStack subset{layout, {units.begin(), units.end()},
    Buffer<Word>(stack.cells() * layout.cell_words()), Buffer<std::uint32_t>(stack.cells())};
  const std::uint64_t seed = check_seed(layout, units);
  // Short enough for the words to be still in the cache when they are checked.
  constexpr std::size_t grain = 1024;
  executor.for_ranges(stack.cells(), grain, [&](Range cells) {
    Word* words = subset.words.data() + cells.first * layout.cell_words();
    kernels::extract_bits(
      stack.cell(cells.first).data(), cells.size() * layout.planes(), kept, words);
    kernels::check_cells(
      words, layout.cell_words(), seed, {&subset.checks[cells.first], cells.size()});
  });
  return subset;
}

} // namespace litho
