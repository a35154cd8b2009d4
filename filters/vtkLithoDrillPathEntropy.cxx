#include "vtkLithoDrillPathEntropy.h"

#include "litho/drill/drill_entropy.h"
#include "litho/drill/forecast_entropy.h"
#include "litho/drill/log_groups.h"
#include "measuring/drilling.h"
#include "measuring/target_of.h"
#include "measuring/update.h"

#include <vtkObjectFactory.h>

#include <set>

vtkStandardNewMacro(vtkLithoDrillPathEntropy);

void vtkLithoDrillPathEntropy::Measure(litho::Update& update)
{
  const double limit = this->GetLengthLimit();
  const litho::Census& census = update.census();
  const std::vector<litho::Path> paths = this->GetPaths(update);

  const litho::Drilling drilling(update, paths, this->GetLogging());
  drilling.check_inside(update, paths);
  const std::vector<litho::HoleCells> holes = drilling.holes(limit);
  std::set<litho::CellId> drilled;
  for (const litho::HoleCells& hole : holes)
    for (const std::size_t cell : hole)
      drilled.insert(drilling.ids()[cell]);
  double length = 0;
  for (const litho::Path& path : paths)
    length += std::min(litho::path_length(path.points), limit);

  const litho::LogGroups groups(drilling.drillable(), holes);
  this->CheckEstimator(update, groups);
  std::optional<litho::Target> target;
  if (!this->TargetArray.empty())
    target.emplace(litho::target_of(update, this->TargetArray));

  litho::RemainingEntropy remaining =
    std::bind_front(&litho::LogGroups::remaining, &groups, std::cref(census));
  std::optional<litho::Logbook> logbook;
  std::optional<litho::ForecastEntropy> forecast;
  if (static_cast<litho::Estimator>(this->Estimator) == litho::Estimator::Forecast)
  {
    logbook.emplace(drilling.pool(update), drilling.drillable(), update.ranks());
    update.executor.stage("Forecasting from the logs", 0, 1);
    forecast.emplace(
      *logbook, litho::addresses_of(logbook->read(holes, update.executor)), update.executor);
    remaining = std::bind_front(&litho::ForecastEntropy::remaining, &*forecast);
  }

  litho::ResultArrays arrays = update.pass_grid();
  const litho::DrillEntropyMaps maps{
    arrays.add("Entropy"), arrays.add("ConditionalEntropy"), arrays.add("EntropyReduction")};
  update.mark(arrays, "Drilled", std::vector(drilled.begin(), drilled.end()));
  arrays.show("ConditionalEntropy");

  update.executor.stage("Entropy after drilling", 0, 1);
  const litho::DrillEntropyTotals totals =
    litho::drill_entropy(census, remaining, update.volumes(), maps, update.executor);

  litho::Report report = update.report();
  const double before = totals.entropy.by_volume;
  report.add("Share of entropy removed", before > 0 ? totals.reduction.by_volume / before : 0,
    "from 0 to 1, by volume");
  if (target)
  {
    const auto found = [&](litho::Range cells, double* entropy) {
      std::copy_n(&maps.conditional_entropy[cells.first], cells.size(), entropy);
    };
    report.add("Target entropy", target->entropy(), "bits, the mean by volume and target weight");
    report.add("Target gain", target->gain(found, update.executor), "bits, the fall in that mean");
  }
  litho::report_bits(report, "entropy", totals.entropy, totals.size);
  litho::report_bits(report, "conditional entropy", totals.conditional_entropy, totals.size);
  litho::report_bits(report, "entropy reduction", totals.reduction, totals.size);
  report.add("Holes", paths.size());
  report.add("Drilled length", length, "from each path's first point");
  report.add("Drilled cells", drilled.size());
  report.add_note("Holes see", drilling.describe_logged());
  update.report_sample(report);
  report.add("Distinct logs", groups.distinct_logs());
  report.add("Unique logs", groups.unique_logs(), "realizations whose log no other has");
}
