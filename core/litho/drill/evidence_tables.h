#pragma once

#include <cstddef>
#include <vector>

namespace litho
{

/// The functions of a count that the evidence tree needs, for counts up to the ensemble's size.
///
/// The log marginal likelihood of counts c of m units, under a Dirichlet(1/2) prior, is the sum of
/// unit_evidence[c] less size_evidence(m)[sum of c]. These are whole multiples of 1 / `scale`
/// nats, so that sums are exact and equal scores tie.
class EvidenceTables
{
public:
  static constexpr double scale = 1 << 24;

  EvidenceTables(std::size_t realizations, std::size_t units);

  [[nodiscard]] const double* unit_evidence() const { return log_gamma_[1].data(); }
  /// Still holds the constant size_evidence(m)[0], which the caller takes out.
  [[nodiscard]] const double* size_evidence(std::size_t units) const
  {
    return log_gamma_[units % 2].data() + units / 2;
  }
  /// cost[n] - the sum of cost[c] is n times the Miller-Madow entropy of counts c, in nats.
  [[nodiscard]] const double* cost() const { return cost_.data(); }

private:
  /// ln Gamma(i) and ln Gamma(i + 1/2) - ln Gamma(1/2), scaled.
  std::vector<double> log_gamma_[2];
  std::vector<double> cost_;
};

} // namespace litho
