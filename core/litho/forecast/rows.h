#pragma once

#include "litho/base/bits.h"
#include "litho/forecast/kernels/matrices.h"

#include <Eigen/Core>

namespace litho
{

/// Numbers in rows, mostly with a column for each draw. Rows are filled up to `padded` widths.
using Rows = Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using Row = Eigen::Array<float, 1, Eigen::Dynamic>;

[[nodiscard]] constexpr Eigen::Index padded(std::size_t count)
{
  return static_cast<Eigen::Index>(divide_up(count, kernels::row_step) * kernels::row_step);
}

/// sums += left times right, as matrices. `left` may be a block or a transpose, and the others
/// blocks of a padded width.
template <typename Left, typename Sums>
void add_product(const Left& left, const Eigen::Ref<const Rows>& right, Sums&& sums)
{
  const auto size = [](Eigen::Index index) { return static_cast<std::size_t>(index); };
  kernels::add_product({left.data(), size(left.rowStride()), size(left.colStride())},
    {right.data(), size(right.rowStride())}, {sums.data(), size(sums.rowStride())}, left.rows(),
    left.cols(), right.cols());
}

template <typename Left>
[[nodiscard]] Rows product(const Left& left, const Eigen::Ref<const Rows>& right)
{
  Rows sums = Rows::Zero(left.rows(), right.cols());
  add_product(left, right, sums);
  return sums;
}

} // namespace litho
