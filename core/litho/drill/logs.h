#pragma once

#include "litho/stack/stack_view.h"

namespace litho
{

/// The cells that one hole drills, from the collar down, each once.
using Hole = std::vector<std::size_t>;

/// What some holes find in each realization.
struct Logs
{
  /// Holds the drilled cells: the whole model, or an excerpt of it.
  StackView stack;
  std::vector<Hole> holes;
  /// The realizations that the evidence tree learns from. It takes them to be independent.
  BitSet among = full_set(stack.layout.realizations);
};

/// One outcome along one hole, as a number for each realization.
struct OutcomeLog
{
  /// The cells that have it, give or take a constant.
  std::vector<std::int32_t> thickness;
  /// The cells before the first that has it; all the hole's if none does.
  std::vector<std::int32_t> top;
};

/// What the logs say, taken apart for the evidence tree.
struct LogReading
{
  explicit LogReading(const Logs& logs);

  /// Those that drill a cell and are no repeat of another.
  std::size_t holes = 0;
  /// By hole, cell and outcome: the realizations that have it, unless those are all or none.
  std::vector<Word> sets;
  /// By hole and outcome, for the outcomes that have one of those sets.
  std::vector<OutcomeLog> outcomes;
};

} // namespace litho
