#pragma once

#include "litho/base/bits.h"
#include "litho/system/buffer.h"

#include <cmath>

namespace litho
{

/// Turns one cell's values into two-byte levels and back. The levels run evenly from the cell's
/// lowest value to its highest, or by equal ratios where positive values span orders of magnitude.
struct ValueScale
{
  using Level = std::uint16_t;
  /// The levels on either side of these two are the infinities. The steps between them can be
  /// divided in many ways, which keeps small whole numbers exact.
  static constexpr Level first = 1;
  static constexpr Level last = 65'521;
  static constexpr Level outside = 65'534;
  static constexpr Level missing = 65'535;
  static constexpr double most_even_ratio = 100;

  /// Of the finite values; the wrong way round if there are none.
  double lowest = HUGE_VAL;
  double highest = -HUGE_VAL;

  [[nodiscard]] bool by_ratios() const { return lowest > 0 && highest > most_even_ratio * lowest; }
  /// The value of the first level, and the step to the next; as logarithms if `by_ratios`.
  [[nodiscard]] double origin() const
  {
    return by_ratios() ? std::log(lowest) : lowest <= highest ? lowest : 0;
  }
  [[nodiscard]] double step() const
  {
    return lowest < highest
             ? ((by_ratios() ? std::log(highest) : highest) - origin()) / (last - first)
             : 0;
  }
  /// The most by which a kept value is out.
  [[nodiscard]] double error() const
  {
    return by_ratios() ? highest * std::expm1(step() / 2) : step() / 2;
  }
  /// The lowest level that counts as at or above a value.
  [[nodiscard]] Level level_from(double value) const;
};

/// A continuous property's values, which someone else owns. Each cell has two words for its scale,
/// and then a level for each realization, filled up to a whole word with "missing".
struct ValueView
{
  static constexpr std::size_t scale_words = 2;
  static constexpr std::size_t levels_per_word = 4;

  std::size_t realizations = 0;
  std::span<const Word> words;
  /// As those of a stack.
  std::span<const std::uint32_t> checks;

  [[nodiscard]] std::size_t cells() const { return checks.size(); }
  [[nodiscard]] std::size_t cell_words() const
  {
    return scale_words + divide_up(realizations, levels_per_word);
  }
  [[nodiscard]] ValueScale scale(std::size_t cell) const
  {
    const Word* own = &words[cell * cell_words()];
    return {std::bit_cast<double>(own[0]), std::bit_cast<double>(own[1])};
  }
  /// Writes one for each realization.
  void levels(std::size_t cell, ValueScale::Level* levels) const;
  /// The same as values, or as their natural logarithms. NaN where there is none.
  void values(std::size_t cell, bool logarithms, double* values) const;

  /// For each realization, which of `count` equal parts of the cell's values its own lies in, from
  /// 0. Ties share the lowest. It is `count` where there is no value.
  [[nodiscard]] std::vector<std::uint8_t> quantiles(std::size_t cell, std::size_t count) const;
};

struct PackedValues
{
  /// 0 if the values were not kept.
  std::size_t realizations = 0;
  Buffer<Word> words;
  Buffer<std::uint32_t> checks;

  [[nodiscard]] ValueView view() const
  {
    const std::size_t width = ValueView{realizations, {}, {}}.cell_words();
    return {realizations, {words.data(), checks.size() * width}, checks};
  }
};

} // namespace litho
