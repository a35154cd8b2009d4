#pragma once

#include "litho/drill/evidence_tables.h"
#include "litho/drill/log_groups.h"
#include "litho/drill/markers.h"
#include "litho/drill/questions.h"

#include <unordered_map>

namespace litho
{

enum class Estimator
{
  EvidenceTree,
  PlugIn
};

/// Estimates the entropy that the logs of some holes, taken together, leave in other cells.
class LogEstimator
{
public:
  /// The tables must be those for the census's stack. They, the census and the logs' stack must
  /// outlive the estimator.
  LogEstimator(
    const Census& census, const EvidenceTables& tables, const Logs& logs, Estimator estimator);

  /// remaining[i] = H(cells[i] | logs) in bits: from 0 to the cell's entropy, or NaN with it.
  /// Calls may run at the same time.
  void remaining_entropy(std::span<const std::size_t> cells, double* remaining) const;

private:
  [[nodiscard]] bool equals_a_drilled_cell(const StackView& stack, std::size_t cell) const;

  const Census& census_;
  const EvidenceTables& tables_;
  StackView drilled_;
  std::optional<Questions> questions_;
  std::optional<Markers> markers_;
  std::optional<LogGroups> groups_;
  std::unordered_multimap<std::uint32_t, std::size_t> drilled_by_check_;
};

} // namespace litho
