#pragma once

#include <cstddef>

/// Small dense matrices of floats. Eigen's would use only the instructions that every processor
/// has, at a quarter of the speed.
namespace litho::kernels
{

/// Every width is a multiple of this.
inline constexpr std::size_t row_step = 8;

/// Element (row, column) is data[row * down + column * across].
struct Factors
{
  const float* data;
  std::size_t down;
  std::size_t across;
};

template <typename Float>
struct RowsAt
{
  Float* data;
  std::size_t down;
};

/// sums (rows x width) += left (rows x depth) times right (depth x width).
void add_product(Factors left, RowsAt<const float> right, RowsAt<float> sums, std::size_t rows,
  std::size_t depth, std::size_t width);

/// Inverts a symmetric matrix where it lies. Gives up, and spoils it, if a pivot is below
/// `least_pivot`.
[[nodiscard]] bool invert(float* matrix, std::size_t width, float least_pivot);

void exponentiate(float* values, std::size_t count);

} // namespace litho::kernels
