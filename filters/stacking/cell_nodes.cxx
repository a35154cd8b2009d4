#include "stacking/cell_nodes.h"

#include "grids/positions.h"
#include "litho/forecast/nodes.h"
#include "litho/measures/census.h"
#include "stacking/stack_storage.h"

#include <vtkDataSet.h>

#include <set>

namespace litho
{
namespace
{

/// Stacks that have been appended each have a lattice of their own.
bool has_one_lattice(const StoredStack& stack, std::span<const Word> keys, Ranks& ranks)
{
  const auto tag = [](Word key) { return key >> 32; };
  std::vector<Word> tags;
  if (!keys.empty())
  {
    const auto [least, most] = std::ranges::minmax(keys);
    tags = {tag(least), tag(most)};
  }
  tags = ranks.join(std::move(tags));
  return stack.lattice[0] > 0 && std::set(tags.begin(), tags.end()).size() == 1;
}

void code_by_lattice(
  const StoredStack& stack, std::span<const Word> keys, Buffer<Word>& codes, Executor& executor)
{
  executor.for_ranges(keys.size(), 16 * cells_per_task, [&](Range cells) {
    for (std::size_t cell = cells.first; cell < cells.last; ++cell)
    {
      auto rest = static_cast<std::uint32_t>(keys[cell]);
      Node node;
      for (int axis = 0; axis < 3; ++axis)
      {
        const auto size = static_cast<std::uint32_t>(stack.lattice[axis]);
        node[axis] = static_cast<int>(rest % size >> std::bit_width((size - 1) / node_limit));
        rest /= size;
      }
      codes[cell] = morton_code(node);
    }
  });
}

/// The median size of a cell along each axis, or else the spacing of so many scattered points.
Point typical_step(const StackOnGrid& stacked, const Box& bounds, Executor& executor)
{
  Ranks& ranks = executor.ranks();
  vtkDataSet* grid = stacked.grid;
  const double count = stacked.numbering.originals(ranks);
  std::vector<Point> sizes;
  for (const std::size_t cell :
    scattered_sample(grid, vtkDataObject::CELL, count / 1'000, executor))
    if (stacked.stack.association != vtkDataObject::CELL ||
        stacked.numbering.id(cell) == stacked.numbering.first + cell)
    {
      std::array<double, 6> limits{};
      grid->GetCellBounds(static_cast<vtkIdType>(cell), limits.data());
      const Box box = box_of(limits.data());
      sizes.emplace_back(box.high - box.low);
    }
  sizes = ranks.join(std::move(sizes));

  const Eigen::Array3d extent = bounds.high - bounds.low;
  const auto spanned = bounds.spanned_axes();
  const double spacing =
    std::pow(spanned.select(extent, 1).prod() / count, 1.0 / std::max<int>(spanned.count(), 1));
  Point step;
  for (int axis = 0; axis < 3; ++axis)
  {
    const auto middle = sizes.begin() + std::ssize(sizes) / 2;
    std::ranges::nth_element(sizes, middle, {}, [&](const Point& size) { return size[axis]; });
    const double median = sizes.empty() ? 0 : (*middle)[axis];
    step[axis] = !spanned[axis]
                   ? HUGE_VAL
                   : std::max(median > 0 ? median : spacing, extent[axis] / (node_limit - 2));
  }
  return step;
}

void code_by_position(const StackOnGrid& stacked, Buffer<Word>& codes, Executor& executor)
{
  const Box bounds = executor.ranks().sum(bounds_of(stacked.grid));
  const Point step = typical_step(stacked, bounds, executor);
  // On a lattice this puts every position in the middle of its node.
  const double offset = stacked.stack.association == vtkDataObject::CELL ? 0 : 0.5;
  Positions::prepare(stacked.grid, stacked.stack.association);
  executor.for_ranges(codes.size(), cells_per_task, [&](Range cells) {
    Positions positions(stacked.grid, stacked.stack.association);
    for (std::size_t cell = cells.first; cell < cells.last; ++cell)
    {
      const Point at = (positions[cell] - bounds.low).cwiseQuotient(step);
      const auto along = [&](int axis) {
        return static_cast<int>(std::fmin(std::fmax(at[axis] + offset, 0), node_limit - 1));
      };
      codes[cell] = morton_code({along(0), along(1), along(2)});
    }
  });
  for (const auto& [piece, first] : stacked.numbering.pieces)
    codes[piece] = codes[first];
}

} // namespace

Buffer<Word> node_codes(const StackOnGrid& stacked, Executor& executor)
{
  const std::span<const Word> keys = cell_keys(stacked.stack.association, stacked.grid);
  Buffer<Word> codes(stacked.numbering.cells);
  if (!executor.ranks().any(keys.size() != codes.size()) &&
      has_one_lattice(stacked.stack, keys, executor.ranks()))
    code_by_lattice(stacked.stack, keys, codes, executor);
  else
    code_by_position(stacked, codes, executor);
  return codes;
}

} // namespace litho
