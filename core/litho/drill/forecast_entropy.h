#pragma once

#include "litho/forecast/appraisal.h"
#include "litho/forecast/logbook.h"

#include <unordered_map>

namespace litho
{

/// The entropy that the logs of some holes, taken together, leave in each cell.
class ForecastEntropy
{
public:
  /// Collective.
  ForecastEntropy(const Logbook& logbook, HoleLogs holes, Executor& executor);

  [[nodiscard]] const Appraisal& appraisal() const { return appraisal_; }

  /// In bits, for a range of this rank's cells: from 0 to the cell's entropy, or NaN with it. Calls
  /// may run at the same time.
  void remaining(Range cells, double* entropy) const;

private:
  [[nodiscard]] bool is_resolved(std::size_t cell, double left) const;

  const Logbook& logbook_;
  Appraisal appraisal_;
  /// A cell with less entropy could equal a drilled one by chance.
  double telling_entropy_ = 0;
  std::unordered_multimap<std::uint32_t, std::size_t> drilled_by_check_;
  /// Their checks' low bits, which rule most cells out at once.
  BitSet checks_seen_;
};

} // namespace litho
