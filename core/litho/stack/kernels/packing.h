#pragma once

#include "litho/base/bits.h"

#include <limits>

/// Vector kernels that turn values into bit planes.
namespace litho::kernels
{

/// These kernels take whole multiples of this many values.
inline constexpr std::size_t packing_step = 64;

inline constexpr std::uint8_t unmatched = 255;

/// outcomes[i] = the label of the key whose bytes equal value i's, or `unmatched`. Values are
/// `width` = 1, 2, 4 or 8 bytes wide, and keys are cut to that. Values past the last multiple of
/// 256 may be left unmatched. Returns whether all matched.
bool match_keys(const void* values, std::size_t width, std::span<const std::uint64_t> keys,
  const std::uint8_t* labels, std::span<std::uint8_t> outcomes);

/// How close a set of numbers is to whole numbers.
struct Wholeness
{
  static constexpr double near_limit = 0.05;
  static constexpr double none = std::numeric_limits<double>::infinity();

  /// Within `near_limit` of a whole number other than 0.
  std::uint64_t near_nonzero = 0;
  std::uint64_t far = 0;
  double largest_deviation = 0;
  /// The range of the rounded values: of all, and of those that were near.
  double lowest = none;
  double highest = -none;
  double lowest_near = none;
  double highest_near = -none;

  void add(const Wholeness& other);
  bool operator==(const Wholeness&) const = default;
};

/// Rounds half to even, in place. Every NaN becomes the quiet NaN, and -0 becomes 0.
Wholeness round_values(std::span<double> values);

/// bins[i] = the number of edges at or below value i, or `missing` for NaN.
void bin_values(std::span<const float> values, std::span<const float> edges, std::uint8_t missing,
  std::uint8_t* bins);
void bin_values(std::span<const double> values, std::span<const double> edges, std::uint8_t missing,
  std::uint8_t* bins);

/// Writes `planes` rows of outcomes.size() bits; row p holds bit p of each outcome.
void split_planes(std::span<const std::uint8_t> outcomes, std::size_t planes, Word* rows);

/// `rows` is 64 rows of `width` words. Transposes each of these `width` 64 x 64 bit matrices.
void transpose_bits(Word* rows, std::size_t width);

/// The check of each cell of `cell_words` words. Saved stacks depend on this function.
void check_cells(
  const Word* words, std::size_t cell_words, std::uint64_t seed, std::span<std::uint32_t> checks);

} // namespace litho::kernels
