#include "litho/drill/evidence_tables.h"

#include <cmath>

namespace litho
{

EvidenceTables::EvidenceTables(std::size_t realizations, std::size_t units)
    : cost_(realizations + 1)
{
  const auto scaled_log_gamma = [](double x) { return std::nearbyint(std::lgamma(x) * scale); };
  for (std::size_t i = 0; i <= realizations + units / 2; ++i)
  {
    log_gamma_[0].push_back(i == 0 ? 0 : scaled_log_gamma(i));
    log_gamma_[1].push_back(scaled_log_gamma(i + 0.5) - scaled_log_gamma(0.5));
  }
  for (std::size_t n = 1; n <= realizations; ++n)
    cost_[n] = n * std::log(n) - 0.5;
}

} // namespace litho
