#pragma once

#include "litho/gaussian/responses.h"

namespace litho
{

/// How much of an unrelated cell's variance lies along a direction by chance. That is
/// 1 / (realizations - 1) unless realizations repeat, or follow on from each other as in a chain.
class ChanceShares
{
public:
  ChanceShares(std::span<const std::size_t> originals, const Responses& responses);

  /// For each column, which has length 1 or 0.
  [[nodiscard]] Eigen::ArrayXd along(const Eigen::MatrixXd& vectors) const;

  [[nodiscard]] std::size_t repeats() const { return repeats_; }
  /// Between one realization's responses and the next's; 0 if chance could explain it.
  [[nodiscard]] double serial_correlation() const { return correlation_; }

private:
  [[nodiscard]] double with_repeats(const Eigen::VectorXd& vector) const;
  [[nodiscard]] double in_chain(const Eigen::VectorXd& vector) const;

  std::span<const std::size_t> originals_;
  std::size_t repeats_ = 0;
  double correlation_ = 0;
};

} // namespace litho
