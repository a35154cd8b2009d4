#pragma once

#include "litho/stack/tile_scales.h"

namespace litho
{

/// Takes levels a realization at a time, and leaves them a cell at a time. It works in tiles as
/// `Packer` does, and calls for different tiles may run at the same time.
class ValuePacker
{
public:
  /// A tile is a multiple of 64 cells.
  ValuePacker(std::size_t cells, std::size_t tile_cells, std::size_t realizations);

  /// The bytes that `reserve` takes, with those of the scales.
  [[nodiscard]] double bytes() const;
  void reserve();

  /// A tile's levels come as a row of so many words for each realization.
  [[nodiscard]] std::size_t row_words() const { return tile_cells_ / ValueView::levels_per_word; }
  /// Room for one tile's rows.
  [[nodiscard]] Buffer<Word> make_rows() const;
  /// The tile's own memory, where its first rows can wait for the others.
  [[nodiscard]] Word* waiting_rows(std::size_t tile) const;
  /// `rows` is from `make_rows`.
  void put(std::size_t tile, const TileScales& scales, const Buffer<Word>& rows);

  [[nodiscard]] PackedValues finish() { return std::move(values_); }

private:
  [[nodiscard]] std::size_t padded_cells() const
  {
    return divide_up(cells_, tile_cells_) * tile_cells_;
  }
  [[nodiscard]] std::size_t padded_rows() const
  {
    return (cell_words_ - ValueView::scale_words) * ValueView::levels_per_word;
  }

  std::size_t cells_;
  std::size_t tile_cells_;
  std::size_t realizations_;
  std::size_t cell_words_;
  PackedValues values_;
};

} // namespace litho
