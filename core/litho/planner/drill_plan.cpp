#include "litho/planner/drill_plan.h"

#include <deque>
#include <numeric>
#include <utility>

namespace litho
{
namespace
{

class Planner
{
public:
  Planner(const DrillProblem& problem, std::span<const Candidate> candidates,
    const PlanSettings& settings, Executor& executor)
      : problem_(problem)
      , candidates_(candidates)
      , settings_(settings)
      , executor_(executor)
      , committed_(problem.logbook.read(settings.committed, executor))
      , given_(addresses_of(committed_))
      , start_(problem.gain_of(given_, executor))
      , uncertain_(at_highest_entropy(candidates, settings.committed, problem.cells,
          std::min(settings.holes, candidates.size())))
  {
  }

  DrillPlan plan()
  {
    executor_.stage("Scoring candidates", 0.1, 0.1);
    std::vector<double> factors;
    for (const Candidate& candidate : candidates_)
      factors.push_back(settings_.per_cost ? 1 / candidate.cost : 1);
    HoleChooser chooser(problem_, candidates_, std::move(factors), given_, executor_);
    plan_.gains = chooser.first_gains();
    plan_.committed_gain = start_.bits;

    Choice open(candidates_.size());
    std::iota(open.begin(), open.end(), 0);
    double budget = settings_.budget;
    while (plan_.holes.size() < settings_.holes && plan_.end == DrillPlan::End::Complete)
    {
      const double progress = 0.1 + 0.9 * (plan_.holes.size() + 1) / (settings_.holes + 1);
      executor_.stage("Choosing holes", progress, progress);
      if (open.empty())
        plan_.end = DrillPlan::End::NoCandidateLeft;
      else if (std::erase_if(open,
                 [&](std::size_t index) { return candidates_[index].cost > budget * (1 + 1e-12); });
               open.empty())
        plan_.end = DrillPlan::End::BudgetSpent;
      else
      {
        const ChosenHole chosen = chooser.choose(open, given_);
        add_hole(chosen);
        budget -= candidates_[chosen.candidate].cost;
        std::erase(open, chosen.candidate);
      }
    }
    if (!settings_.own.empty())
      plan_.own = settings_.own.size() == plan_.holes.size() ? plan_.holes.back().own
                                                             : compare_with(settings_.own);
    return std::move(plan_);
  }

private:
  void add_hole(const ChosenHole& chosen)
  {
    given_.push_back(
      &logs_.emplace_back(problem_.logbook.read(candidates_[chosen.candidate].hole)));
    const Gain before = std::exchange(gained_, problem_.gain_of(given_, executor_).less(start_));
    // Later holes would have found part of what earlier ones were lucky in, so it adds as errors
    // do.
    luck_ = std::hypot(luck_, chosen.contest.luck);

    PlannedHole& hole = plan_.holes.emplace_back();
    hole.choice = chosen;
    hole.added = positive(ranged(gained_.less(before), chosen.contest.luck));
    hole.cumulative = positive(ranged(gained_, luck_));
    hole.luck = luck_;

    const std::size_t count = plan_.holes.size();
    hole.evenly_spaced = compare_with(holes_of(candidates_, evenly_spaced(candidates_, count)));
    hole.at_highest_entropy =
      compare_with(holes_of(candidates_, std::span(uncertain_).first(count)));
    if (count <= settings_.own.size())
      hole.own = compare_with(std::span(settings_.own).first(count));
  }

  [[nodiscard]] Ranged ranged(const Gain& gain, double luck) const
  {
    return range_of(gain, luck, problem_.target.entropy() - start_.bits, problem_.pool);
  }

  static Ranged positive(const Ranged& gain)
  {
    return {std::max(gain.bits, 0.0), std::max(gain.low, 0.0), std::max(gain.high, 0.0)};
  }

  Comparison compare_with(std::span<const HoleCells> holes)
  {
    const std::vector<HoleLog> logs = problem_.logbook.read(holes, executor_);
    std::vector<const HoleLog*> all = addresses_of(committed_);
    std::ranges::copy(addresses_of(logs), std::back_inserter(all));
    const Gain theirs = problem_.gain_of(all, executor_).less(start_);
    return {std::max(theirs.bits, 0.0), ranged(gained_.less(theirs), luck_)};
  }

  const DrillProblem& problem_;
  std::span<const Candidate> candidates_;
  const PlanSettings& settings_;
  Executor& executor_;
  std::vector<HoleLog> committed_;
  std::deque<HoleLog> logs_;
  /// The committed holes, and then the plan's.
  std::vector<const HoleLog*> given_;
  Gain start_;
  Choice uncertain_;
  Gain gained_;
  double luck_ = 0;
  DrillPlan plan_;
};

} // namespace

DrillPlan plan_drilling(const DrillProblem& problem, std::span<const Candidate> candidates,
  const PlanSettings& settings, Executor& executor)
{
  return Planner(problem, candidates, settings, executor).plan();
}

} // namespace litho
