#include "planning/plan_outputs.h"

#include "litho/base/error.h"
#include "litho/geometry/bearing.h"
#include "litho/spelling/number_words.h"
#include "paths/hole_lines.h"
#include "tables/columns.h"

#include <vtkCellData.h>
#include <vtkTable.h>

namespace litho
{
namespace
{

void append_geometry(const Candidate& candidate, Columns& columns)
{
  const Polyline& path = candidate.path;
  for (int axis = 0; axis < 3; ++axis)
    columns.append(text("Collar", "XYZ"[axis]), path[0][axis]);
  const Bearing bearing = Bearing::of(path.back() - path[0]);
  columns.append("Azimuth", bearing.azimuth);
  columns.append("Dip", bearing.dip);
  columns.append("Length", path_length(path));
  columns.append("Cost", candidate.cost);
}

void append_range(const std::string& name, const Ranged& gain, Columns& columns)
{
  columns.append(name, gain.bits);
  columns.append(name + "Low", gain.low);
  columns.append(name + "High", gain.high);
}

void append_comparison(const std::string& plan, const Comparison& other, Columns& columns)
{
  columns.append(plan + "Gain", other.bits);
  append_range("LeadOver" + plan, other.lead, columns);
}

std::string hole_id(std::size_t order)
{
  return text("Plan-", order + 1);
}

} // namespace

void PlanOutputs::write_candidates(vtkPolyData* lines) const
{
  HoleLines drawn(lines);
  Columns columns(lines->GetCellData());
  for (std::size_t index = 0; index < candidates.size(); ++index)
  {
    drawn.append(candidates[index].path, lengths_along(candidates[index].path));
    const double gain = plan.gains[index];
    const auto chosen = std::ranges::find(
      plan.holes, index, [](const PlannedHole& hole) { return hole.choice.candidate; });
    columns.append("Gain", gain);
    columns.append("GainPerCost", candidates[index].cost > 0 ? gain / candidates[index].cost : NAN);
    columns.append("Candidate", index);
    columns.append("Chosen", chosen == plan.holes.end() ? 0 : chosen - plan.holes.begin() + 1);
    append_geometry(candidates[index], columns);
  }
  lines->GetCellData()->SetActiveScalars("Gain");
}

void PlanOutputs::write_ranking(vtkTable* table) const
{
  Columns columns(table->GetRowData());
  double cost = 0;
  for (std::size_t order = 0; order < plan.holes.size(); ++order)
  {
    const PlannedHole& hole = plan.holes[order];
    const Candidate& candidate = candidates[hole.choice.candidate];
    columns.append("HoleId", hole_id(order));
    append_geometry(candidate, columns);
    columns.append("CumulativeCost", cost += candidate.cost);
    append_range("AddedGain", hole.added, columns);
    columns.append("BeatsChance", hole.choice.beats_chance ? 1 : 0);
    append_range("CumulativeGain", hole.cumulative, columns);
    columns.append("CumulativeLuck", hole.luck);
    columns.append(
      "ShareOfEntropy", target_entropy > 0 ? hole.cumulative.bits / target_entropy : 0);
    append_comparison("EvenlySpaced", hole.evenly_spaced, columns);
    append_comparison("HighestEntropy", hole.at_highest_entropy, columns);
    if (plan.own)
      append_comparison("OwnHoles", hole.own.value_or(Comparison{NAN, {NAN, NAN, NAN}}), columns);
    const auto& [index, runner_up, contest, beats_chance] = hole.choice;
    columns.append("Candidate", index);
    columns.append("RunnerUp", runner_up ? static_cast<double>(*runner_up) : NAN);
    columns.append("ChanceBetterThanRunnerUp", contest.confidence);
    // Words of our own come first, so that a spreadsheet never takes the name for a formula.
    if (!names[index].empty())
      columns.append("Source", "from " + names[index]);
  }
}

void PlanOutputs::write_holes(vtkPolyData* lines) const
{
  HoleLines drawn(lines);
  Columns columns(lines->GetCellData());
  for (std::size_t order = 0; order < plan.holes.size(); ++order)
  {
    const Polyline& path = candidates[plan.holes[order].choice.candidate].path;
    drawn.append(path, lengths_along(path));
    columns.append("HoleId", hole_id(order));
    columns.append("Order", order + 1);
    columns.append("AddedGain", plan.holes[order].added.bits);
    columns.append("BeatsChance", plan.holes[order].choice.beats_chance ? 1 : 0);
  }
}

void PlanOutputs::summarise(Report& report) const
{
  if (plan.holes.empty())
    return;
  const auto range = [](const Ranged& gain) {
    return text(
      "bits; nine times in ten from ", significant(gain.low, 3), " to ", significant(gain.high, 3));
  };
  const PlannedHole& last = plan.holes.back();
  report.add("Holes that beat chance",
    std::ranges::count_if(
      plan.holes, [](const PlannedHole& hole) { return hole.choice.beats_chance; }),
    "the others may tell of no more than the cells that they drill");
  report.add("Gain", last.cumulative.bits, range(last.cumulative));
  report.add(
    "Luck", last.luck, "bits of that gain, because the best of many estimates is too high");
  report.add(
    "Lead over evenly spaced holes", last.evenly_spaced.lead.bits, range(last.evenly_spaced.lead));
  report.add("Lead over holes at the highest entropy", last.at_highest_entropy.lead.bits,
    range(last.at_highest_entropy.lead));
  if (!plan.own)
    return;
  report.add("Gain of own holes", plan.own->bits, "bits, for all the holes of Compare With");
  report.add("Lead over own holes", plan.own->lead.bits, range(plan.own->lead));
}

std::string PlanOutputs::early_end() const
{
  const std::size_t count = plan.holes.size();
  const std::string lead =
    count == 0 ? "There is no plan: "
               : text("The plan stops at ", count, count == 1 ? " hole: " : " holes: ");
  switch (plan.end)
  {
  case DrillPlan::End::BudgetSpent:
    return lead + "no other candidate fits the Budget.";
  case DrillPlan::End::NoCandidateLeft:
    return lead + "there is no other candidate.";
  default:
    return {};
  }
}

} // namespace litho
