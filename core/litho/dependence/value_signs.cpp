#include "litho/dependence/value_signs.h"

#include "litho/dependence/signatures.h"

#include <unordered_map>

namespace litho
{

PackedStack split_at_octiles(const ValueView& values, Executor& executor)
{
  constexpr std::size_t parts = 8;
  constexpr std::size_t splits = parts - 1;
  const auto patterns = sample_patterns(
    values.words, values.checks, values.realizations,
    [&](std::size_t cell) { return values.scale(cell).step() > 0; }, executor);
  PackedStack stack(patterns.size() * splits, values.realizations, {{0, "low"}, {1, "high"}}, true);
  std::vector<std::uint8_t> sides(values.realizations);
  for (std::size_t cell = 0; const auto& [check, words] : patterns)
  {
    const std::vector<std::uint8_t> octiles =
      ValueView{values.realizations, words, {}}.quantiles(0, parts);
    for (std::size_t split = 0; split < splits; ++split)
    {
      std::ranges::transform(octiles, sides.begin(), [&](std::uint8_t octile) {
        return octile == parts ? 2 : static_cast<int>(octile > split);
      });
      stack.set_cell(cell++, sides);
    }
  }
  stack.seal({0, stack.checks.size()});
  return stack;
}

std::vector<std::size_t> find_originals(const ValueView& values, Executor& executor)
{
  constexpr std::size_t lanes = 32;
  const std::size_t grain = std::max<std::size_t>(4096, divide_up(values.cells(), lanes));
  const auto hashes = executor.sum_ranges(values.cells(), grain, [&](Range range) {
    std::vector<std::uint64_t> sums(values.realizations);
    std::vector<ValueScale::Level> levels(values.realizations);
    for (std::size_t cell = range.first; cell < range.last; ++cell)
    {
      values.levels(cell, levels.data());
      const std::uint32_t factor = values.checks[cell] | 1;
      for (std::size_t r = 0; r < sums.size(); ++r)
        sums[r] += std::uint64_t{factor} * levels[r];
    }
    return sums;
  });
  std::unordered_map<std::uint64_t, std::size_t> first_with;
  std::vector<std::size_t> originals;
  originals.reserve(hashes.size());
  for (const std::uint64_t hash : hashes)
    originals.push_back(first_with.try_emplace(hash, originals.size()).first->second);
  return originals;
}

} // namespace litho
