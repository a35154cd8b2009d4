#include "litho/planner/drill_problem.h"

#include "litho/drill/forecast_entropy.h"

namespace litho
{

DrillProblem::DrillProblem(const Pool& forecasts, const Drillable& drillable,
  const Census& drillable_cells, const Target& aim, Executor& executor)
    : pool(forecasts)
    , cells(drillable_cells)
    , target(aim)
    , logbook(pool, drillable, executor.ranks())
    , order(
        pool.field().census, pool.field().numbering, pool.field().codes, aim.weights(), executor)
{
}

Gain DrillProblem::gain_of(HoleLogs holes, Executor& executor) const
{
  if (holes.empty())
    return {};
  const ForecastEntropy entropy(logbook, holes, executor);
  return {target.gain(std::bind_front(&ForecastEntropy::remaining, &entropy), executor),
    entropy.appraisal().by_draw(order)};
}

} // namespace litho
