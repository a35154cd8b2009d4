#pragma once

#include "litho/stack/value_stack.h"

#include <array>

/// Vector kernels over one cell's realizations.
namespace litho::kernels
{

/// Multiplies each by the volume. Returns false if any was negative or infinite.
[[nodiscard]] bool scale_densities(std::span<double> densities, double volume);

/// Writes the set of the realizations whose level is at least `lowest`. It reads 64 a word.
void find_levels_from(
  const ValueScale::Level* levels, ValueScale::Level lowest, std::span<Word> set);

/// For each level, how many of the limits it reaches. The levels are a multiple of 64.
void count_limits_reached(std::span<const ValueScale::Level> levels,
  std::span<const ValueScale::Level> limits, std::uint16_t* counts);

/// For each of three weights, the lowest level such that those up to it weigh more. The levels are
/// a multiple of 16.
[[nodiscard]] std::array<float, 3> levels_past(
  std::span<const float> levels, const float* weights, const std::array<float, 3>& passed);

struct LevelStep
{
  float weight_so_far;
  /// The next higher level; `ValueScale::missing` if there is none.
  float next;
};
[[nodiscard]] LevelStep step_from(std::span<const float> levels, const float* weights, float level);

} // namespace litho::kernels
