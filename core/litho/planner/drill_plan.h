#pragma once

#include "litho/planner/hole_choice.h"

namespace litho
{

inline constexpr std::size_t max_candidates = 10'000;
inline constexpr std::size_t max_planned_holes = 200;

struct PlanSettings
{
  std::size_t holes = 1;
  /// Ranks by gain divided by cost, which must then be above 0.
  bool per_cost = false;
  double budget = std::numeric_limits<double>::infinity();
  std::vector<HoleCells> committed;
  /// The user's own plan, in its order.
  std::vector<HoleCells> own;
};

/// What another plan gains, and by how much ours leads it.
struct Comparison
{
  double bits = 0;
  Ranged lead;
};

/// Gains are falls in the target's mean entropy, in bits, from where the committed holes leave it.
struct PlannedHole
{
  ChosenHole choice;
  Ranged added;
  Ranged cumulative;
  /// The part of the cumulative gain that picking the best of many is expected to have added.
  double luck = 0;
  /// With as many holes of other plans.
  Comparison evenly_spaced;
  Comparison at_highest_entropy;
  std::optional<Comparison> own;
};

struct DrillPlan
{
  enum class End
  {
    Complete,
    BudgetSpent,
    NoCandidateLeft
  };

  /// Of each candidate as the next hole.
  std::vector<double> gains;
  double committed_gain = 0;
  std::vector<PlannedHole> holes;
  /// The whole of the user's own plan, against the whole of ours.
  std::optional<Comparison> own;
  End end = End::Complete;
};

/// Picks holes one at a time, each for what it adds to those before it. Collective.
[[nodiscard]] DrillPlan plan_drilling(const DrillProblem& problem,
  std::span<const Candidate> candidates, const PlanSettings& settings, Executor& executor);

} // namespace litho
