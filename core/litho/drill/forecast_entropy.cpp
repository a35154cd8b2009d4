#include "litho/drill/forecast_entropy.h"

namespace litho
{
namespace
{

constexpr std::size_t check_slots = 1 << 18;
/// A coincidence must be this many bits less likely than even. Related cells coincide easily.
constexpr double beyond_chance = 40;
/// Or else the forecast must remove this share.
constexpr float nearly_all = 0.8F;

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
bool ForecastEntropy::is_resolved(std::size_t cell, float share) const
{
  const Field& field = logbook_.pool().field();
  const StackView& stack = field.census.stack();
  if (!contains(checks_seen_, stack.checks[cell] % check_slots))
    return false;
  const auto [first, last] = drilled_by_check_.equal_range(stack.checks[cell]);
  return std::any_of(first, last, [&](const auto& drilled) {
    return (share > nearly_all || field.census.entropy()[cell] > telling_entropy_ ||
             field.codes[cell] == morton_code(logbook_.nodes()[drilled.second])) &&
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
      const float share = appraisal_.shares().at(field.codes[cell], hint);
      *entropy *= is_resolved(cell, share) ? 0 : 1 - share;
    }
}

} // namespace litho
