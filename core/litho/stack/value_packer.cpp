#include "litho/stack/value_packer.h"

#include "litho/stack/kernels/levels.h"
#include "litho/stack/kernels/packing.h"

namespace litho
{

ValuePacker::ValuePacker(std::size_t cells, std::size_t tile_cells, std::size_t realizations)
    : cells_(cells)
    , tile_cells_(tile_cells)
    , realizations_(realizations)
    , cell_words_(ValueView{realizations, {}, {}}.cell_words())
{
}

double ValuePacker::bytes() const
{
  return static_cast<double>(padded_cells()) * (cell_words_ + 2) * sizeof(Word);
}

void ValuePacker::reserve()
{
  values_ = {
    realizations_, Buffer<Word>(padded_cells() * cell_words_), Buffer<std::uint32_t>(cells_)};
}

Buffer<Word> ValuePacker::make_rows() const
{
  Buffer<Word> rows(padded_rows() * row_words());
  static_assert(ValueScale::missing == 0xffff);
  std::fill(rows.begin() + realizations_ * row_words(), rows.end(), ~Word{0});
  return rows;
}

Word* ValuePacker::waiting_rows(std::size_t tile) const
{
  return &values_.words[tile * tile_cells_ * cell_words_];
}

void ValuePacker::put(std::size_t tile, const TileScales& scales, const Buffer<Word>& rows)
{
  // So many cells stay in the fastest cache.
  constexpr std::size_t block = 32;
  const std::size_t first = tile * tile_cells_;
  const std::size_t count = std::min(tile_cells_, cells_ - first);
  Word* words = &values_.words[first * cell_words_];
  for (std::size_t start = 0; start < count; start += block)
  {
    for (std::size_t cell = start; cell < start + block; ++cell)
    {
      words[cell * cell_words_] = std::bit_cast<Word>(scales[cell].lowest);
      words[cell * cell_words_ + 1] = std::bit_cast<Word>(scales[cell].highest);
    }
    kernels::transpose_levels({&rows[start / ValueView::levels_per_word], row_words()},
      padded_rows(), block, {words + start * cell_words_ + ValueView::scale_words, cell_words_},
      words + (start + block) * cell_words_);
  }
  kernels::check_cells(words, cell_words_, realizations_, {&values_.checks[first], count});
}

} // namespace litho
