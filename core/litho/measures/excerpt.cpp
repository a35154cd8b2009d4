#include "litho/measures/excerpt.h"

namespace litho
{
namespace
{

/// With "missing", these fill five planes.
constexpr std::size_t rank_count = 31;

/// Calls fill(stack, place, index) on the rank that owns each cell, and gives all ranks the result.
template <typename Fill>
PackedStack gather(const StackLayout& layout, const Numbering& numbering,
  std::span<const CellId> ids, Executor& executor, const Fill& fill)
{
  PackedStack stack(
    ids.size(), layout.realizations, std::vector<Unit>(layout.units), layout.has_missing);
  std::ranges::fill(stack.words, 0);
  std::ranges::fill(stack.checks, 0);
  executor.for_ranges(ids.size(), cells_per_task / 4, [&](Range range) {
    for (std::size_t place = range.first; place < range.last; ++place)
      if (const auto index = numbering.owned(ids[place]))
        fill(stack, place, *index);
  });
  const auto pool = [&](auto& own) {
    std::ranges::copy(executor.ranks().sum(std::vector(own.begin(), own.end())), own.begin());
  };
  if (executor.ranks().count() > 1)
  {
    pool(stack.words);
    pool(stack.checks);
  }
  return stack;
}

} // namespace

Excerpt::Excerpt(PackedStack stack, const Weights& weights, Executor& executor)
    : packed_(std::move(stack))
    , census_(packed_.view(), weights, executor)
{
}

Excerpt::Excerpt(
  const Census& census, const Numbering& numbering, std::span<const CellId> ids, Executor& executor)
    : Excerpt(gather(census.stack().layout, numbering, ids, executor,
                [&](PackedStack& stack, std::size_t place, std::size_t index) {
                  const auto words = census.stack().cell(index);
                  std::ranges::copy(words, &stack.words[place * words.size()]);
                  stack.checks[place] = census.stack().checks[index];
                }),
        census.weights(), executor)
{
}

Excerpt::Excerpt(const ValueView& values, const Weights& weights, const Numbering& numbering,
  std::span<const CellId> ids, Executor& executor)
    : Excerpt(gather({values.realizations, rank_count, true}, numbering, ids, executor,
                [&](PackedStack& stack, std::size_t place, std::size_t index) {
                  stack.set_cell(place, values.quantiles(index, rank_count));
                }),
        weights, executor)
{
}

} // namespace litho
