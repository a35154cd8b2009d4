#include "litho/gaussian/chance_shares.h"

namespace litho
{

ChanceShares::ChanceShares(std::span<const std::size_t> originals, const Responses& responses)
    : originals_(originals)
{
  for (std::size_t realization = 0; realization < originals.size(); ++realization)
    repeats_ += originals[realization] != realization ? 1 : 0;

  const Eigen::Index size = responses.rows();
  double sum = 0;
  double varying = 0;
  for (const auto column : responses.colwise())
    if (const double variance = column.squaredNorm(); variance > 0)
    {
      sum += column.head(size - 1).dot(column.tail(size - 1)) / variance;
      ++varying;
    }
  // A short chain's own mean hides part of its correlation.
  if (const double found = sum / std::max(varying, 1.0); found > 3 / std::sqrt(size))
    correlation_ = std::min(found + (1 + 3 * found) / size, 1 - 4.0 / size);
}

/// The variance of the vector times a white noise in which repeats have one value.
double ChanceShares::with_repeats(const Eigen::VectorXd& vector) const
{
  Eigen::VectorXd sums = Eigen::VectorXd::Zero(vector.size());
  for (Eigen::Index realization = 0; realization < vector.size(); ++realization)
    sums[originals_[realization]] += vector[realization];
  return sums.squaredNorm();
}

/// The variance of the vector times a first-order autoregression of variance 1.
double ChanceShares::in_chain(const Eigen::VectorXd& vector) const
{
  double variance = 0;
  double earlier = 0;
  for (const double entry : vector)
  {
    variance += entry * (entry + 2 * earlier);
    earlier = correlation_ * (earlier + entry);
  }
  return variance;
}

Eigen::ArrayXd ChanceShares::along(const Eigen::MatrixXd& vectors) const
{
  const double size = vectors.rows();
  // What is left of the noise's variance once its mean is taken off.
  const Eigen::VectorXd level = Eigen::VectorXd::Constant(vectors.rows(), 1 / std::sqrt(size));
  const double repeats_total = size - with_repeats(level);
  const double chain_total = size - in_chain(level);
  Eigen::ArrayXd shares = Eigen::ArrayXd::Constant(vectors.cols(), 1 / (size - 1));
  for (Eigen::Index i = 0; i < shares.size() && (repeats_ > 0 || correlation_ > 0); ++i)
    shares[i] = std::max({shares[i], with_repeats(vectors.col(i)) / repeats_total,
      in_chain(vectors.col(i)) / chain_total});
  return shares;
}

} // namespace litho
