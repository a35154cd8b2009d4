#include "litho/formats/reorder.h"

#include "litho/formats/kernels/sweeps.h"

#include <cstring>

namespace litho::formats
{
namespace
{

/// Starting a thread takes as long as copying a few megabytes in order.
constexpr std::size_t task_bytes = 1 << 23;
constexpr std::size_t gathering_task_bytes = 1 << 21;

/// Bytes that stay in the second-level cache between being read and being swapped.
constexpr std::size_t cached_bytes = 1 << 18;

template <std::size_t size>
void gather(const char* source, std::ptrdiff_t step, std::size_t count, char* target)
{
#pragma GCC unroll 8
  for (std::ptrdiff_t index = 0; index < static_cast<std::ptrdiff_t>(count); ++index)
    std::memcpy(target + index * size, source + index * step, size);
}

/// Gathers four rows of 4-byte values that lie side by side in the source. `count` is a multiple
/// of 4.
void gather_four(
  const char* source, std::ptrdiff_t step, std::size_t count, char* target, std::ptrdiff_t pitch)
{
  using Four [[gnu::vector_size(16)]] = std::uint32_t;
  for (std::size_t done = 0; done < count; done += 4, source += 4 * step, target += sizeof(Four))
  {
    Four in[4];
    for (int at = 0; at < 4; ++at)
    {
      // Too many streams for the processor to foresee.
      __builtin_prefetch(source + at * step + 512, 0, 2);
      std::memcpy(&in[at], source + at * step, sizeof(Four));
    }
    const Four a = __builtin_shufflevector(in[0], in[1], 0, 4, 1, 5);
    const Four b = __builtin_shufflevector(in[2], in[3], 0, 4, 1, 5);
    const Four c = __builtin_shufflevector(in[0], in[1], 2, 6, 3, 7);
    const Four d = __builtin_shufflevector(in[2], in[3], 2, 6, 3, 7);
    const Four out[] = {__builtin_shufflevector(a, b, 0, 1, 4, 5),
      __builtin_shufflevector(a, b, 2, 3, 6, 7), __builtin_shufflevector(c, d, 0, 1, 4, 5),
      __builtin_shufflevector(c, d, 2, 3, 6, 7)};
    for (int at = 0; at < 4; ++at)
      std::memcpy(target + at * pitch, &out[at], sizeof(Four));
  }
}

/// Copies `count` values along x of each of `rows` rows. Distances are in bytes.
struct RowCopier
{
  Scalar type;
  std::endian order;
  std::ptrdiff_t size;
  std::ptrdiff_t step;
  std::ptrdiff_t source_pitch;
  std::ptrdiff_t target_pitch;

  void operator()(const char* source, std::size_t count, std::ptrdiff_t rows, char* target) const
  {
    const bool side_by_side = size == 4 && step != size && std::abs(source_pitch) == size;
    const std::ptrdiff_t tiled_rows = side_by_side ? rows / 4 * 4 : 0;
    const auto tiled = static_cast<std::ptrdiff_t>(count / 4 * 4);
    const bool backwards = source_pitch < 0;
    for (std::ptrdiff_t row = backwards ? 3 : 0; row < tiled_rows; row += 4)
      gather_four(source + row * source_pitch, step, tiled, target + row * target_pitch,
        backwards ? -target_pitch : target_pitch);
    const auto gather_rest = size == 1   ? gather<1>
                             : size == 2 ? gather<2>
                             : size == 4 ? gather<4>
                                         : gather<8>;
    for (std::ptrdiff_t row = 0; row < rows; ++row)
    {
      const char* from = source + row * source_pitch;
      char* to = target + row * target_pitch;
      if (const std::ptrdiff_t done = row < tiled_rows ? tiled : 0;
          step != size && done < static_cast<std::ptrdiff_t>(count))
        gather_rest(from + done * step, step, count - done, to + done * size);
      if (step == size || order != std::endian::native)
        copy_values(step == size ? from : to, type, order, count, to);
    }
  }
};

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
  for (int axis = 0; axis < 3; ++axis)
    if (strides[axis] < 0)
      source -= strides[axis] * static_cast<std::ptrdiff_t>(cells[axis] - 1) * size;

  // Rows follow one another along the axis that is closer in the source, and are short enough for
  // the source's cache lines to last from one row to the next.
  const int inner =
    cells[2] > 1 && (cells[1] == 1 || std::abs(strides[2]) < std::abs(strides[1])) ? 2 : 1;
  const int outer = 3 - inner;
  const RowCopier copy{storage.type, storage.order, size, strides[0] * size, strides[inner] * size,
    target_strides[inner] * size};
  const bool in_order = std::abs(strides[0]) == 1;
  const std::size_t run = in_order ? task_bytes / size : 256;
  const std::size_t runs = divide_up(cells[0], run);
  const std::size_t rows = cells[outer] * runs * cells[inner];
  const std::size_t grain =
    (in_order ? task_bytes : gathering_task_bytes) / (std::min(run, cells[0]) * size);
  executor.for_ranges(rows, grain, [&](Range range) {
    for (std::size_t row = range.first; row < range.last;)
    {
      const auto x = static_cast<std::ptrdiff_t>(row / cells[inner] % runs * run);
      const auto o = static_cast<std::ptrdiff_t>(row / cells[inner] / runs);
      const auto i = static_cast<std::ptrdiff_t>(row % cells[inner]);
      const std::size_t together = std::min(cells[inner] - i, range.last - row);
      copy(source + (x * strides[0] + i * strides[inner] + o * strides[outer]) * size,
        std::min(run, cells[0] - x), static_cast<std::ptrdiff_t>(together),
        target + (x + i * target_strides[inner] + o * target_strides[outer]) * size);
      row += together;
    }
  });
}

Values reorder(const char* source, const Storage& storage, Executor& executor)
{
  Values values(storage.type, cell_count(storage.cells));
  copy_box(source, storage, values.bytes(), strides_of(storage.cells, {0, 1, 2}), executor);
  return values;
}

Values reorder(
  const InputFile& file, std::size_t offset, const Storage& storage, Executor& executor)
{
  if (storage.strides != strides_of(storage.cells, {0, 1, 2}))
    return reorder(file.bytes().data() + offset, storage, executor);
  Values values(storage.type, cell_count(storage.cells));
  const std::size_t size = size_of(storage.type);
  executor.for_ranges(values.size() * size, task_bytes, [&](Range range) {
    for (std::size_t first = range.first; first < range.last; first += cached_bytes)
    {
      const std::size_t last = std::min(first + cached_bytes, range.last);
      char* target = values.bytes() + first;
      file.copy({offset + first, offset + last}, target);
      copy_values(target, storage.type, storage.order, (last - first) / size, target);
    }
  });
  return values;
}

void copy_values(
  const char* source, Scalar type, std::endian order, std::size_t count, char* target)
{
  if (const std::size_t size = size_of(type); order != std::endian::native && size > 1)
    swap_bytes(source, size, count, target);
  else if (source != target)
    std::memcpy(target, source, count * size);
}

} // namespace litho::formats
