#pragma once

#include "litho/planner/drill_plan.h"
#include "tables/report.h"

class vtkPolyData;

namespace litho
{

/// A finished plan, as the planner's outputs show it.
struct PlanOutputs
{
  const DrillPlan& plan;
  std::span<const Candidate> candidates;
  /// The user's own name for each candidate or its collar; empty on a lattice.
  std::span<const std::string> names;
  double target_entropy = 0;

  void write_candidates(vtkPolyData* lines) const;
  void write_ranking(vtkTable* table) const;
  void write_holes(vtkPolyData* lines) const;
  /// Rows for what the whole plan gains, and how it compares.
  void summarise(Report& report) const;
  /// Why the plan is shorter than was asked; empty if it is not.
  [[nodiscard]] std::string early_end() const;
};

} // namespace litho
