#include "litho/planner/drill_plan.h"

#include "forecast/streaks.h"
#include "litho/planner/path_profile.h"
#include "thread_ranks.h"

#include <gtest/gtest.h>

namespace litho::test
{
namespace
{

/// With every column as a candidate.
struct Planning
{
  Planning(const Streaks& bed, const Section& section, Executor& threads = Section::alone())
      : executor(threads)
      , target(*section.part.census, std::vector(section.codes.size(), 1.0), executor.ranks())
      , problem(*section.pool, section.drillable, *section.whole.census, target, executor)
  {
    for (std::size_t column = 0; column < bed.length; ++column)
      candidates.push_back({{Point(column, 0, 0), Point(column, 0, -1)}, bed.hole(column), 1});
  }

  [[nodiscard]] DrillPlan plan(const PlanSettings& settings) const
  {
    return plan_drilling(problem, candidates, settings, executor);
  }

  Executor& executor;
  Target target;
  DrillProblem problem;
  std::vector<Candidate> candidates;
};

PlanSettings so_many(std::size_t holes)
{
  PlanSettings settings;
  settings.holes = holes;
  return settings;
}

Choice columns_of(const DrillPlan& plan)
{
  Choice columns;
  for (const PlannedHole& hole : plan.holes)
    columns.push_back(hole.choice.candidate);
  return columns;
}

TEST(Planner, GainsWhatAGreedyPlanWithTheTruthDoes)
{
  const Streaks bed;
  Choice best;
  while (best.size() < 3)
  {
    std::vector<double> gains;
    for (best.push_back(0); best.back() < bed.length; ++best.back())
      gains.push_back(bed.gain(best));
    best.back() = std::ranges::max_element(gains) - gains.begin();
  }
  const Section section({50, 2}, bed.sample(50, 21), bed.length);
  const DrillPlan plan = Planning(bed, section).plan(so_many(3));
  EXPECT_GT(bed.gain(columns_of(plan)), 0.97 * bed.gain(best));
  for (const PlannedHole& hole : plan.holes)
    EXPECT_TRUE(hole.choice.beats_chance);
  EXPECT_NEAR(plan.holes.back().cumulative.bits, bed.gain(columns_of(plan)), 0.05);
}

TEST(Planner, ScoresItsOwnHolesAsItDoesTheUsers)
{
  const Streaks bed{16, 8};
  const Section section({30, 2}, bed.sample(30, 22), bed.length);
  const Planning planning(bed, section);
  PlanSettings settings = so_many(2);
  settings.committed = {bed.hole(0)};
  settings.own = holes_of(planning.candidates, columns_of(planning.plan(settings)));
  const DrillPlan plan = planning.plan(settings);
  for (const PlannedHole& hole : plan.holes)
    EXPECT_EQ(hole.own.value_or(Comparison()).bits, hole.cumulative.bits);

  settings.own.push_back(bed.hole(0));
  const std::vector<double> left = section.remaining(settings.own);
  EXPECT_NEAR(plan.committed_gain + plan.holes.back().cumulative.bits,
    planning.target.entropy() - std::accumulate(left.begin(), left.end(), 0.0) / left.size(), 1e-9);
}

TEST(Planner, MarksHolesInUnrelatedCellsAndGoesOnToTheLastCandidate)
{
  const Streaks bed{10, 8, 0};
  const Section section({30, 2}, bed.sample(30, 23), bed.length);
  const Planning planning(bed, section);
  const DrillPlan plan = planning.plan(so_many(11));
  EXPECT_EQ(plan.end, DrillPlan::End::NoCandidateLeft);
  ASSERT_EQ(plan.holes.size(), 10);
  for (const PlannedHole& hole : plan.holes)
    EXPECT_FALSE(hole.choice.beats_chance);
  EXPECT_NEAR(plan.holes.back().cumulative.bits, planning.target.entropy(), 1e-9);

  PlanSettings settings = so_many(11);
  settings.budget = 2.5;
  EXPECT_EQ(planning.plan(settings).holes.size(), 2);
}

TEST(Planner, RanksGiveWhatOneDoes)
{
  const Streaks bed{16, 8};
  const std::vector<Column> cells = bed.sample(20, 24);
  const DrillPlan expected = Planning(bed, Section({20, 2}, cells, bed.length)).plan(so_many(2));
  on_ranks(3, [&](Executor& executor) {
    const Section part(
      {20, 2}, cells, bed.length, executor, share_of(cells.size(), executor.ranks()));
    const DrillPlan found = Planning(bed, part, executor).plan(so_many(2));
    EXPECT_EQ(columns_of(found), columns_of(expected));
    EXPECT_NEAR(found.holes[1].cumulative.low, expected.holes[1].cumulative.low, 1e-6);
  });
}

TEST(Profile, GoesOnRisingAfterTheRealizationsHaveBeenToldApart)
{
  const Streaks bed{20, 40};
  const Section section({20, 2}, bed.sample(20, 25), bed.length);
  const HoleCells hole = bed.hole(10);
  const std::vector<DepthGain> gains = gain_by_depth(Planning(bed, section).problem,
    {hole.begin(), hole.end()}, Estimator::Forecast, Section::alone());
  // Every row is worth the same.
  for (const std::size_t rows : {10, 20, 30})
    EXPECT_NEAR(gains[rows - 1].bits / gains.back().bits, rows / 40.0, 0.08);
}

TEST(Resampling, TheBestOfEqualsIsLuckyAndAClearWinnerIsNot)
{
  const Section section({100, 2}, Streaks{4, 4}.sample(100, 26), 4);
  Random random(27, 0);
  std::vector<Gain> gains(2);
  for (Gain& gain : gains)
  {
    gain.by_draw = {std::vector<float>(100), std::vector<float>(100), std::vector<float>(100)};
    std::ranges::generate(gain.by_draw.held_out, [&] { return random.normal(0, 1); });
  }
  const auto contest = [&] {
    return judge(addresses_of<Gain>(gains), std::array{1.0, 1.0}, *section.pool);
  };
  EXPECT_NEAR(standard_error(gains[0], *section.pool), 0.1, 0.015);
  // The larger of two standard normal variables has this mean.
  EXPECT_NEAR(contest().luck, 0.1 * std::numbers::inv_sqrtpi, 0.012);
  EXPECT_NEAR(contest().confidence, 0.5, 1e-6);
  gains[0].bits = 1;
  EXPECT_NEAR(contest().luck, 0, 1e-6);
  EXPECT_NEAR(contest().confidence, 1, 1e-6);
}

} // namespace
} // namespace litho::test
