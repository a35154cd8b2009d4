#pragma once

#include "litho/formats/blocks/block_columns.h"
#include "litho/formats/blocks/block_rows.h"

namespace litho::formats
{

/// The cell of each row of a block model.
class Placement
{
public:
  /// Throws at a row that is off the grid, or in the same cell as another.
  Placement(const InputFile& file, const BlockRows& rows, const BlockColumns& columns,
    const RegularGrid& grid, Executor& executor);

  /// Null when every cell has a row.
  [[nodiscard]] std::shared_ptr<const ActiveCells> active() const;

  /// Whether any two blocks share a face across an axis.
  [[nodiscard]] bool has_neighbours(int axis) const;
  /// Whether some slice across an axis holds no block.
  [[nodiscard]] bool has_empty_slice(int axis) const;

  /// A column on the grid, with NaN or the empty label in cells without a row.
  [[nodiscard]] Property property(std::size_t column, Executor& executor) const;

private:
  const BlockRows& rows_;
  Cells cells_;
  /// By part and row.
  std::vector<std::vector<std::uint32_t>> cell_of_row_;
  std::shared_ptr<ActiveCells> active_;
};

} // namespace litho::formats
