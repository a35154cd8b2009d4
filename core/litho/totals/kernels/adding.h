#pragma once

#include "litho/stack/value_stack.h"

#include <array>

/// Vector kernels over one cell's realizations. Unless they are given a span of numbers, they read
/// and write up to a multiple of 64.
namespace litho::kernels
{

/// Multiplies each by the volume. Returns false if any was negative or infinite.
[[nodiscard]] bool scale_densities(std::span<double> densities, double volume);

/// Writes the set of the realizations whose level is at least `lowest`.
void find_levels_from(
  const ValueScale::Level* levels, ValueScale::Level lowest, std::span<Word> set);

/// Takes those whose number is NaN out of the set.
void keep_numbers(const double* numbers, std::span<Word> set);

/// Adds the cell's volume, mass, and mass times value to the set's members. Those three sums lie
/// one after another.
void add_members(std::span<const Word> set, double volume, const double* masses,
  const double* values, double* sums);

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
