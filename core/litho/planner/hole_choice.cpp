#include "litho/planner/hole_choice.h"

#include "litho/geometry/path_tracing.h"

#include <numeric>
#include <utility>

namespace litho
{
namespace
{

constexpr GainMeter::Effort screening{24, 32, 1};
constexpr GainMeter::Effort final_round{96, 64, 4};
constexpr std::size_t finalists = 4;
constexpr std::size_t pilots = 8;
constexpr std::size_t leaders_at_once = 8;
/// Bounds the time that each hole takes.
constexpr std::size_t most_leaders = 96;

/// Roughly how much of the target a hole is related to.
double promise_of(const DrillProblem& problem, const HoleCells& hole, std::span<const Site> target)
{
  constexpr std::size_t most_cells = 16;
  double sum = 0;
  for (std::size_t i = 0; i < hole.size(); i += divide_up(hole.size(), most_cells))
    for (const Site& site : target)
      sum += std::fmax(problem.cells.entropy()[hole[i]], 0.01) * site.mass *
             problem.pool.correlogram().relatedness(problem.logbook.nodes()[hole[i]] - site.node);
  return sum;
}

} // namespace

HoleChooser::HoleChooser(const DrillProblem& problem, std::span<const Candidate> candidates,
  std::vector<double> factors, HoleLogs committed, Executor& executor)
    : problem_(problem)
    , candidates_(candidates)
    , factors_(std::move(factors))
    , executor_(executor)
{
  const std::vector<Site> target = problem.order.sites({0, problem.order.size()}, 256);
  const std::vector<double> promises = executor.map_ranges(candidates.size(), 1,
    [&](Range index) { return promise_of(problem, candidates[index.first].hole, target); });
  Choice all(candidates.size());
  std::iota(all.begin(), all.end(), 0);
  Choice ranking = all;
  rank(ranking, [&](std::size_t index) { return promises[index]; });
  calibrate(ranking, committed);
  latest_ = measure(all, screening);
  for (const Gain& gain : latest_)
    first_gains_.push_back(std::max(gain.bits, 0.0));
}

void HoleChooser::calibrate(const Choice& ranking, HoleLogs given)
{
  // From the best to the middling.
  const std::size_t count = std::min(pilots, ranking.size());
  std::vector<const HoleCells*> holes;
  for (std::size_t i = 0; i < count; ++i)
    holes.push_back(
      &candidates_[ranking[i + (ranking.size() - count) * i * i / (2 * count * count)]].hole);
  meter_.emplace(problem_, given, holes, executor_);
}

std::vector<Gain> HoleChooser::measure(
  std::span<const std::size_t> choice, const GainMeter::Effort& effort)
{
  std::vector<const HoleCells*> holes;
  for (const std::size_t index : choice)
    holes.push_back(&candidates_[index].hole);
  return meter_->measure(holes, effort);
}

template <typename Bits>
void HoleChooser::rank(std::span<std::size_t> choice, const Bits& bits) const
{
  // Rounding makes equal gains tie, whichever way their sums were taken.
  std::vector<std::tuple<float, double, float, std::size_t>> standings;
  for (const std::size_t index : choice)
    standings.emplace_back(-static_cast<float>(bits(index) * factors_[index]),
      candidates_[index].cost, static_cast<float>(path_length(candidates_[index].path)), index);
  std::ranges::sort(standings);
  std::ranges::transform(
    standings, choice.begin(), [](const auto& one) { return std::get<3>(one); });
}

/// Measures the leaders of a ranking until none of the others could beat them, and ranks those.
void HoleChooser::refresh_leaders(Choice& open)
{
  double best = -HUGE_VAL;
  // Holes can help each other, as when two tell a dip. Then the others may have risen as much.
  double rise = 1;
  std::size_t fresh = 0;
  while (fresh < std::min(open.size(), most_leaders) &&
         latest_[open[fresh]].bits * factors_[open[fresh]] * rise > best)
    for (Gain& gain :
      measure(
        std::span(open).subspan(fresh, std::min(leaders_at_once, open.size() - fresh)), screening))
    {
      const std::size_t index = open[fresh++];
      if (latest_[index].bits > 0)
        rise = std::max(rise, gain.bits / latest_[index].bits);
      best = std::max(best, gain.bits * factors_[index]);
      latest_[index] = std::move(gain);
    }
  open.resize(fresh);
  rank(open, [&](std::size_t index) { return latest_[index].bits; });
}

ChosenHole HoleChooser::choose(Choice open, HoleLogs given)
{
  rank(open, [&](std::size_t index) { return latest_[index].bits; });
  const std::size_t rivals = open.size();
  if (std::exchange(has_chosen_, true))
  {
    calibrate(open, given);
    refresh_leaders(open);
  }
  const auto contest_of = [&](std::span<const std::size_t> choice, const auto& gain_of) {
    std::vector<const Gain*> gains;
    std::vector<double> factors;
    for (const std::size_t index : choice)
    {
      gains.push_back(&gain_of(index));
      factors.push_back(factors_[index]);
    }
    return judge(gains, factors, problem_.pool);
  };
  open.resize(std::min(open.size(), most_leaders));
  const Contest heat =
    contest_of(open, [&](std::size_t index) -> const Gain& { return latest_[index]; });

  open.resize(std::min(open.size(), finalists));
  std::map<std::size_t, Gain> found;
  for (Gain& gain : measure(open, final_round))
    found[open[found.size()]] = std::move(gain);
  rank(open, [&](std::size_t index) { return found[index].bits; });
  ChosenHole chosen{open[0], {},
    contest_of(open, [&](std::size_t index) -> const Gain& { return found[index]; }),
    beats_chance(found[open[0]], rivals, problem_.pool)};
  // The heat's luck lies in the first batch alone.
  chosen.contest.luck = std::max(chosen.contest.luck, heat.luck * problem_.pool.batches()[0].share);
  if (open.size() > 1)
    chosen.runner_up = open[1];
  return chosen;
}

} // namespace litho
