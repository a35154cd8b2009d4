#include "litho/formats/reorder.h"

#include <cstring>

namespace litho::formats
{
namespace
{

/// Starting a thread takes as long as copying a few megabytes in order.
constexpr std::size_t task_bytes = 1 << 23;
constexpr std::size_t gathering_task_bytes = 1 << 21;

template <typename Word>
Word swapped(Word word)
{
  if constexpr (sizeof word == 2)
    return __builtin_bswap16(word);
  else if constexpr (sizeof word == 4)
    return __builtin_bswap32(word);
  else if constexpr (sizeof word == 8)
    return __builtin_bswap64(word);
  else
    return word;
}

/// In 16-bit halves, which vectorises on every processor.
template <typename Word>
void swap_row(const char* source, std::size_t count, char* target)
{
  constexpr std::size_t halves = sizeof(Word) / 2;
  for (std::size_t index = 0; index < count; ++index)
    for (std::size_t half = 0; half < halves; ++half)
    {
      std::uint16_t pair;
      std::memcpy(&pair, source + 2 * (index * halves + halves - 1 - half), 2);
      pair = swapped(pair);
      std::memcpy(target + 2 * (index * halves + half), &pair, 2);
    }
}

template <typename Word, bool swap>
void copy_row(const char* source, std::ptrdiff_t stride, std::size_t count, char* target)
{
  if (stride == 1 && (!swap || sizeof(Word) == 1))
  {
    std::memcpy(target, source, count * sizeof(Word));
    return;
  }
  if (stride == 1)
  {
    swap_row<Word>(source, count, target);
    return;
  }
  const std::ptrdiff_t step = stride * static_cast<std::ptrdiff_t>(sizeof(Word));
#pragma GCC unroll 8
  for (std::ptrdiff_t index = 0; index < static_cast<std::ptrdiff_t>(count); ++index)
  {
    Word word;
    std::memcpy(&word, source + index * step, sizeof word);
    word = swap ? swapped(word) : word;
    std::memcpy(target + index * sizeof word, &word, sizeof word);
  }
}

using CopyRow = void (*)(const char*, std::ptrdiff_t, std::size_t, char*);

CopyRow row_copier(Scalar type, std::endian order)
{
  const auto of = [order]<typename Word>(Word) -> CopyRow {
    return order == std::endian::native ? copy_row<Word, false> : copy_row<Word, true>;
  };
  const std::size_t size = size_of(type);
  return size == 1   ? of(std::uint8_t{})
         : size == 2 ? of(std::uint16_t{})
         : size == 4 ? of(std::uint32_t{})
                     : of(std::uint64_t{});
}

} // namespace

Strides strides_of(
  const Cells& cells, const std::array<int, 3>& axes, const std::array<bool, 3>& backwards)
{
  Strides strides{};
  std::ptrdiff_t stride = 1;
  for (const int axis : axes)
  {
    strides[axis] = backwards[axis] ? -stride : stride;
    stride *= static_cast<std::ptrdiff_t>(cells[axis]);
  }
  return strides;
}

void copy_box(const char* source, const Storage& storage, char* target,
  const Strides& target_strides, Executor& executor)
{
  const Cells& cells = storage.cells;
  const Strides& strides = storage.strides;
  const auto size = static_cast<std::ptrdiff_t>(size_of(storage.type));
  const CopyRow copy = row_copier(storage.type, storage.order);
  for (int axis = 0; axis < 3; ++axis)
    if (strides[axis] < 0)
      source -= strides[axis] * static_cast<std::ptrdiff_t>(cells[axis] - 1) * size;

  // Rows follow one another along the axis that is closer in the source, and are short enough for
  // the source's cache lines to last from one row to the next.
  const int inner =
    cells[2] > 1 && (cells[1] == 1 || std::abs(strides[2]) < std::abs(strides[1])) ? 2 : 1;
  const int outer = 3 - inner;
  const bool in_order = std::abs(strides[0]) == 1;
  const std::size_t run = in_order ? task_bytes / size : 256;
  const std::size_t runs = (cells[0] + run - 1) / run;
  const std::size_t rows = cells[outer] * runs * cells[inner];
  const std::size_t grain =
    (in_order ? task_bytes : gathering_task_bytes) / (std::min(run, cells[0]) * size);
  executor.for_ranges(rows, grain, [&](Range range) {
    for (std::size_t row = range.first; row < range.last;)
    {
      const auto x = static_cast<std::ptrdiff_t>(row / cells[inner] % runs * run);
      const auto o = static_cast<std::ptrdiff_t>(row / cells[inner] / runs);
      const std::size_t count = std::min(run, cells[0] - x);
      for (auto i = static_cast<std::ptrdiff_t>(row % cells[inner]);
           i < static_cast<std::ptrdiff_t>(cells[inner]) && row < range.last; ++i, ++row)
        copy(source + (x * strides[0] + i * strides[inner] + o * strides[outer]) * size, strides[0],
          count, target + (x + i * target_strides[inner] + o * target_strides[outer]) * size);
    }
  });
}

Values reorder(const char* source, const Storage& storage, Executor& executor)
{
  Values values(storage.type, cell_count(storage.cells));
  copy_box(source, storage, values.bytes(), strides_of(storage.cells, {0, 1, 2}), executor);
  return values;
}

void copy_values(
  const char* source, Scalar type, std::endian order, std::size_t count, char* target)
{
  row_copier(type, order)(source, 1, count, target);
}

} // namespace litho::formats
