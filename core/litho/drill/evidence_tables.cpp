#include "litho/drill/evidence_tables.h"

#include <cmath>

namespace litho
{

EvidenceTables::EvidenceTables(std::size_t realizations, std::size_t units)
    : evidence_(2 * realizations + units)
    , cost_(realizations + 1)
{
  for (std::size_t halves = 0; halves < evidence_.size(); ++halves)
    evidence_[halves] = std::lgamma((halves + 1) / 2.0) - std::lgamma(0.5) + halves / 2.0;
  for (std::size_t n = 1; n <= realizations; ++n)
    cost_[n] = n * std::log(n) - 0.5;
}

} // namespace litho
