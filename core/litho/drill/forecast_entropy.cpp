#include "litho/drill/forecast_entropy.h"

namespace litho
{
namespace
{

constexpr std::size_t check_slots = 1 << 18;
/// A coincidence must be this many bits less likely than even. Related cells coincide easily.
constexpr double beyond_chance = 40;
/// Or else the forecast must have left less than this, in bits.
constexpr double next_to_nothing = 0.05;

} // namespace

ForecastEntropy::ForecastEntropy(const Logbook& logbook, HoleLogs holes, Executor& executor)
    : logbook_(logbook)
    , appraisal_(Forecaster(logbook.pool(), holes), executor)
    , checks_seen_(check_slots / word_bits)
{
  const Drillable& drillable = logbook.drillable();
  for (const HoleLog* hole : holes)
    for (const HoleLog::Cell& cell : hole->cells)
      if (hole->resolves_cells)
      {
        drilled_by_check_.emplace(drillable.own.checks[cell.index], cell.index);
        insert(checks_seen_, drillable.own.checks[cell.index] % check_slots);
      }
  telling_entropy_ =
    (std::log2(drilled_by_check_.size() + 1.0) + beyond_chance) / logbook.pool().all_draws();
}

/// It is drilled, or the same as a drilled cell in every realization.
bool ForecastEntropy::is_resolved(std::size_t cell, double left) const
{
  const Field& field = logbook_.pool().field();
  const StackView& stack = field.census.stack();
  if (!contains(checks_seen_, stack.checks[cell] % check_slots))
    return false;
  const auto [first, last] = drilled_by_check_.equal_range(stack.checks[cell]);
  const bool is_telling = field.census.entropy()[cell] > telling_entropy_ ||
                          (left < next_to_nothing && appraisal_.link().sharpness > 0);
  return std::any_of(first, last, [&](const auto& drilled) {
    return (is_telling || field.codes[cell] == morton_code(logbook_.nodes()[drilled.second])) &&
           std::ranges::equal(stack.cell(cell), logbook_.drillable().own.cell(drilled.second));
  });
}

void ForecastEntropy::remaining(Range cells, double* entropy) const
{
  const Field& field = logbook_.pool().field();
  std::size_t hint = 0;
  for (std::size_t cell = cells.first; cell < cells.last; ++cell, ++entropy)
    if (*entropy = field.census.entropy()[cell]; *entropy > 0)
    {
      *entropy *= 1 - appraisal_.shares().at(field.codes[cell], hint);
      if (is_resolved(cell, *entropy))
        *entropy = 0;
    }
}

} // namespace litho
