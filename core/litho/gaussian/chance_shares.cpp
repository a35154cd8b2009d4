#include "litho/gaussian/chance_shares.h"

namespace litho
{

ChanceShares::ChanceShares(
  const Dependence& dependence, const Weights& weights, const Responses& responses)
    : dependence_(dependence)
    , root_weights_(
        Eigen::Map<const Eigen::VectorXd>(weights.all().data(), responses.rows()).cwiseSqrt())
{
  // In a chain, cells may change more slowly than most, as the measured ones do.
  if (dependence.order != Dependence::Order::Chained)
    return;
  const auto size = static_cast<double>(dependence.originals.size());
  double sum = 0;
  double varying = 0;
  for (const auto column : responses.colwise())
  {
    const Eigen::VectorXd steps = column(dependence.originals);
    if (const double variance = steps.squaredNorm(); variance > 0)
    {
      sum += steps.head(steps.size() - 1).dot(steps.tail(steps.size() - 1)) / variance;
      ++varying;
    }
  }
  // A short chain's own mean hides part of its correlation.
  if (const double found = sum / std::max(varying, 1.0); found > 3 / std::sqrt(size))
    correlation_ = std::min(found + (1 + 3 * found) / size, 1 - 4.0 / size);
}

/// The variance of the vector times a first-order autoregression of variance 1.
double ChanceShares::in_chain(const Eigen::VectorXd& vector) const
{
  double variance = 0;
  double earlier = 0;
  for (const double entry : dependence_.by_original({vector.data(), dependence_.realizations}))
  {
    variance += entry * (entry + 2 * earlier);
    earlier = correlation_ * (earlier + entry);
  }
  return variance;
}

Eigen::ArrayXd ChanceShares::along(const Eigen::MatrixXd& vectors) const
{
  const double size = dependence_.mass;
  Eigen::ArrayXd shares = Eigen::ArrayXd::Constant(vectors.cols(), 1 / (size - 1));
  if (dependence_.inflation() == 1)
    return shares;
  const auto in_ensemble = [&](const Eigen::VectorXd& vector) {
    return dependence_.variance_of_sum({vector.data(), dependence_.realizations});
  };
  // What is left of the noise's variance once its mean is taken off.
  const Eigen::VectorXd level = root_weights_.cwiseAbs2() / std::sqrt(size);
  const double ensemble_total = size - in_ensemble(level);
  const double chain_total = size - in_chain(level);
  for (Eigen::Index i = 0; i < shares.size(); ++i)
  {
    const Eigen::VectorXd factors = vectors.col(i).cwiseProduct(root_weights_);
    shares[i] =
      std::max({shares[i], in_ensemble(factors) / ensemble_total, in_chain(factors) / chain_total});
  }
  return shares;
}

} // namespace litho
