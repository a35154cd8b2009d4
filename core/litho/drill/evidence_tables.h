#pragma once

#include <cstddef>
#include <vector>

namespace litho
{

/// The functions of a count that the evidence tree needs, for counts up to the ensemble's size.
class EvidenceTables
{
public:
  EvidenceTables(std::size_t realizations, std::size_t units);

  /// E(z) = ln Gamma(z + 1/2) - ln Gamma(1/2) + z, of z = halves / 2.
  ///
  /// Under a Dirichlet(1/2) prior, counts c of m units that add up to n have a log marginal
  /// likelihood of E(h) - E(n + h) + the sum of E(c), where h = (m - 1) / 2.
  [[nodiscard]] double evidence(std::size_t halves) const { return evidence_[halves]; }

  /// cost(n) - the sum of cost(c) is n times the Miller-Madow entropy of counts c, in nats.
  [[nodiscard]] double cost(std::size_t count) const { return cost_[count]; }

private:
  std::vector<double> evidence_;
  std::vector<double> cost_;
};

} // namespace litho
