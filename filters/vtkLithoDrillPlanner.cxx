#include "vtkLithoDrillPlanner.h"

#include "execution/list_property.h"
#include "grids/data_set_geometry.h"
#include "litho/base/error.h"
#include "measuring/drilling.h"
#include "measuring/target_of.h"
#include "measuring/update.h"
#include "planning/candidate_paths.h"
#include "planning/plan_outputs.h"

#include <vtkInformation.h>
#include <vtkObjectFactory.h>
#include <vtkPolyData.h>
#include <vtkTable.h>

vtkStandardNewMacro(vtkLithoDrillPlanner);

vtkLithoDrillPlanner::vtkLithoDrillPlanner()
{
  this->SetNumberOfInputPorts(5);
  this->SetNumberOfOutputPorts(4);
}

void vtkLithoDrillPlanner::AddAzimuth(double degrees)
{
  litho::append_to(this, this->Azimuths, degrees);
}

void vtkLithoDrillPlanner::ClearAzimuths()
{
  litho::clear_list(this, this->Azimuths);
}

void vtkLithoDrillPlanner::AddDip(double degrees)
{
  litho::append_to(this, this->Dips, degrees);
}

void vtkLithoDrillPlanner::ClearDips()
{
  litho::clear_list(this, this->Dips);
}

void vtkLithoDrillPlanner::AddLength(double length)
{
  litho::append_to(this, this->Lengths, length);
}

void vtkLithoDrillPlanner::ClearLengths()
{
  litho::clear_list(this, this->Lengths);
}

int vtkLithoDrillPlanner::FillInputPortInformation(int port, vtkInformation* info)
{
  info->Set(INPUT_IS_OPTIONAL(), port > 0 ? 1 : 0);
  return this->Superclass::FillInputPortInformation(port, info);
}

int vtkLithoDrillPlanner::FillOutputPortInformation(int port, vtkInformation* info)
{
  info->Set(vtkDataObject::DATA_TYPE_NAME(), port % 2 == 0 ? "vtkPolyData" : "vtkTable");
  return 1;
}

void vtkLithoDrillPlanner::CheckSettings() const
{
  if (this->NumberOfHoles < 1 || this->NumberOfHoles > static_cast<int>(litho::max_planned_holes))
    throw litho::Error("Number Of Holes is ", this->NumberOfHoles, ", and must be from 1 to ",
      litho::max_planned_holes, ".");
  if (this->NumberOfCollars < 1)
    throw litho::Error("Number Of Collars is ", this->NumberOfCollars, ", and must be 1 or more.");
  for (const double amount : {this->CostPerHole, this->CostPerMetre, this->Budget})
    if (!(amount >= 0 && std::isfinite(amount)))
      throw litho::Error("Costs and the Budget must be 0 or more, not ", amount, ".");
  if (this->RankBy == 1 && this->CostPerHole + this->CostPerMetre == 0)
    throw litho::Error("Ranking by Gain Per Cost needs a Cost Per Hole or a Cost Per Metre.");
}

void vtkLithoDrillPlanner::Measure(litho::Update& update)
{
  this->CheckSettings();
  const auto input = [&](int port) { return vtkDataObject::GetData(update.inputs[port]); };
  const litho::Target target = litho::target_of(update, this->TargetArray);

  update.executor.stage("Tracing candidates", 0, 0.1);
  std::vector<litho::Path> paths = litho::candidate_paths(
    update, {input(1), input(3), static_cast<std::size_t>(this->NumberOfCollars),
              this->Azimuths.empty() ? std::vector{0.0} : this->Azimuths,
              this->Dips.empty() ? std::vector{90.0} : this->Dips, this->Lengths});
  const std::size_t offered = paths.size();
  const auto add_paths = [&](int port, const char* name) {
    const std::size_t first = paths.size();
    if (input(port))
      std::ranges::move(
        litho::paths_in(input(port), update.ranks(), name), std::back_inserter(paths));
    return litho::Range{first, paths.size()};
  };
  const litho::Range committed = add_paths(2, "Committed Holes");
  const litho::Range own = add_paths(4, "Compare With");
  const litho::Drilling drilling(update, paths, this->GetLogging());
  for (const litho::Range given : {committed, own})
    if (given.size() > 0)
      drilling.check_inside(update, std::span(paths).first(given.last), given.first);
  std::vector<litho::HoleCells> holes = drilling.holes(VTK_DOUBLE_MAX);

  std::vector<litho::Candidate> candidates;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < offered; ++i)
    if (!holes[i].empty())
    {
      const double length = litho::path_length(paths[i].points);
      candidates.push_back(
        {paths[i].points, std::move(holes[i]), this->CostPerHole + this->CostPerMetre * length});
      names.push_back(paths[i].name);
    }
  if (candidates.empty())
    throw litho::Error("No candidate runs through a cell that has data. The model spans ",
      update.geometry().describe_bounds(), ", and a positive dip points down.");

  const litho::PlanSettings settings{static_cast<std::size_t>(this->NumberOfHoles),
    this->RankBy == 1, this->Budget > 0 ? this->Budget : HUGE_VAL,
    {holes.begin() + committed.first, holes.begin() + committed.last},
    {holes.begin() + own.first, holes.end()}};
  const litho::DrillProblem problem(drilling.pool(update), drilling.drillable(),
    drilling.cells().census(), target, update.executor);
  const litho::DrillPlan plan =
    litho::plan_drilling(problem, candidates, settings, update.executor);

  const litho::PlanOutputs outputs{plan, candidates, names, target.entropy()};
  outputs.write_candidates(vtkPolyData::GetData(update.outputs, 0));
  outputs.write_ranking(vtkTable::GetData(update.outputs, 1));
  outputs.write_holes(vtkPolyData::GetData(update.outputs, 2));
  const std::string early_end = outputs.early_end();
  if (!early_end.empty())
    update.warn(early_end);

  litho::Report report(vtkTable::GetData(update.outputs, 3));
  report.add("Holes", plan.holes.size(), early_end.empty() ? "as asked" : early_end);
  outputs.summarise(report);
  report.add("Target entropy", target.entropy(), "bits, the mean by volume and target weight");
  report.add("Uncertain target cells", problem.order.size());
  report.add("Candidates", candidates.size());
  report.add("Candidates outside the model", offered - candidates.size(), "left out");
  report.add("Committed holes", settings.committed.size());
  report.add("Gain of committed holes", plan.committed_gain, "bits; all other gains are on top");
  report.add_note("Holes see", drilling.describe_logged());
  update.report_sample(report);
}
