#pragma once

#include "litho/stack/value_stack.h"

/// Vector kernels between a continuous property's values and their two-byte levels.
namespace litho::kernels
{

/// What `widen_ranges` left out.
struct Unranged
{
  std::size_t nans = 0;
  /// Whether any value is NaN or infinite.
  bool any = false;
};

/// Widens each cell's range to take in its value, if that is finite. The values are a multiple of
/// 64.
Unranged widen_ranges(std::span<const float> values, float* lowest, float* highest);
Unranged widen_ranges(std::span<const double> values, double* lowest, double* highest);

/// The scales of some cells, side by side.
struct LevelScales
{
  const double* origins;
  /// 1 / the step; negative for a scale by ratios.
  const double* factors;
  bool any_by_ratios;
  /// Whether every value is known to fall between the first level and the last.
  bool all_within;
};

/// One value from each of a multiple of 64 cells. NaN becomes "missing".
void to_levels(std::span<const float> values, const LevelScales& scales, Word* levels);
void to_levels(std::span<const double> values, const LevelScales& scales, Word* levels);

/// Rows of levels, each starting `stride` words after the one before.
template <typename W>
struct LevelRows
{
  W* words;
  std::size_t stride;
};

/// Level j of row i of `from` becomes level i of row j of `to`. Both counts are multiples of 4.
/// Meanwhile as many levels at `ahead` are fetched into the cache; that may be any address.
void transpose_levels(LevelRows<const Word> from, std::size_t rows, std::size_t columns,
  LevelRows<Word> to, const Word* ahead);

/// One cell's values, as `ValueView::values`. One without a logarithm gets minus infinity.
void from_levels(
  const ValueScale& scale, const Word* levels, bool logarithms, std::span<double> values);

} // namespace litho::kernels
