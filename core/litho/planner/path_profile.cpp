#include "litho/planner/path_profile.h"

#include "litho/base/constants.h"
#include "litho/measures/mutual_information.h"

#include <numeric>

namespace litho
{
namespace
{

/// A longer path is estimated at this many depths, and holds each value until the next.
constexpr std::size_t most_stops = 256;
/// Cells scored, times the length of the path in cells, over all depths, for each 512 realizations.
constexpr std::size_t gain_effort = 100'000'000;

/// The hole as it is at some depths.
struct Stops
{
  explicit Stops(const ProfileRows& rows)
  {
    HoleCells hole;
    const std::size_t stride = divide_up(rows.size(), most_stops);
    for (std::size_t row = 0; row < rows.size(); ++row)
    {
      if (rows[row] && std::find(hole.begin(), hole.end(), *rows[row]) == hole.end())
        hole.push_back(*rows[row]);
      if (hole.size() > holes.back().size() && (rows.size() - 1 - row) % stride == 0)
        holes.push_back(hole);
      of_row.push_back(holes.size() - 1);
    }
  }

  std::vector<HoleCells> holes{HoleCells{}};
  /// The last stop at or above the end of each row.
  std::vector<std::size_t> of_row;
};

void fill_pairs(
  const Census& cells, const ProfileRows& rows, const ProfileImages& images, Executor& executor)
{
  const Dependence independent(cells.realizations());
  executor.run(rows.size(), [&](std::size_t known) {
    std::array<std::vector<double>, 4> maps;
    maps.fill(std::vector(cells.cells(), not_a_number));
    Executor alone;
    if (rows[known] && cells[*rows[known]].valid > 0)
      mutual_information(cells, cells, *rows[known], {&*rows[known], 1}, PairEstimator::PlugIn,
        independent, {}, {maps[0], maps[1], maps[2], maps[3]}, alone);
    for (std::size_t row = 0; row < rows.size(); ++row)
    {
      const std::size_t pixel = row * rows.size() + known;
      images.mutual_information[pixel] = rows[row] ? maps[0][*rows[row]] : not_a_number;
      images.joint_entropy[pixel] = rows[row] ? maps[2][*rows[row]] : not_a_number;
      images.conditional_entropy[pixel] = rows[row] ? maps[3][*rows[row]] : not_a_number;
    }
  });
}

} // namespace

void profile_images(const DrillProblem& problem, const ProfileRows& rows,
  const ProfileImages& images, Executor& executor)
{
  const Census& cells = problem.drillable;
  fill_pairs(cells, rows, images, executor);

  std::vector<std::size_t> all(cells.cells());
  std::iota(all.begin(), all.end(), 0);
  const Stops stops(rows);
  const auto remaining = executor.map_ranges(stops.holes.size(), 1, [&](Range stop) {
    std::vector<double> entropy(all.size());
    const Logs logs{problem.logged, {stops.holes[stop.first]}, problem.among};
    LogEstimator(cells, problem.tables, logs, problem.estimator)
      .remaining_entropy(all, entropy.data());
    return entropy;
  });
  const bool sees_own =
    std::ranges::count(problem.logged, LoggedProperty::Kind::Own, &LoggedProperty::kind) > 0;
  executor.run(rows.size(), [&](std::size_t row) {
    double least = rows[row] ? cells.entropy()[*rows[row]] : not_a_number;
    for (std::size_t known = 0; known < rows.size(); ++known)
    {
      if (least > 0)
        least = sees_own && rows[known] == rows[row]
                  ? 0
                  : std::min(least, remaining[stops.of_row[known]][*rows[row]]);
      images.remaining_entropy[row * rows.size() + known] = least;
    }
  });
}

std::vector<Gain> gain_by_depth(
  const DrillProblem& problem, const ProfileRows& rows, const Polyline& path, Executor& executor)
{
  const Stops stops(rows);
  // A certain cell tells nothing, so a stop that adds only such cells gains what the last did.
  const auto tells = [&](std::size_t cell) {
    return std::ranges::any_of(problem.logged, [&](const LoggedProperty& logged) {
      const std::vector<std::uint8_t> outcomes = logged.stack.outcomes_of(cell);
      return std::ranges::count(outcomes, outcomes[0]) < std::ssize(outcomes);
    });
  };
  std::vector<Trial> trials{{{}, {path}}};
  std::vector<std::size_t> trial_of_stop{0};
  for (std::size_t stop = 1; stop < stops.holes.size(); ++stop)
  {
    const HoleCells& hole = stops.holes[stop];
    if (std::any_of(hole.begin() + stops.holes[stop - 1].size(), hole.end(), tells))
      trials.push_back({{hole}, {path}});
    trial_of_stop.push_back(trials.size() - 1);
  }
  const std::size_t sample_size = std::clamp<std::size_t>(
    gain_effort / (trials.size() * rows.size() * divide_up(problem.census.realizations(), 512)),
    1'000, 50'000);
  const std::vector<Gain> found =
    GainMeter(problem, {}, std::move(trials), sample_size, 0, executor).measure();

  std::vector<Gain> gains;
  Gain best;
  for (const std::size_t stop : stops.of_row)
  {
    if (found[trial_of_stop[stop]].bits > best.bits)
      best = found[trial_of_stop[stop]];
    gains.push_back(best);
  }
  return gains;
}

} // namespace litho
