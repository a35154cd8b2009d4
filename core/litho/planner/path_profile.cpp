#include "litho/planner/path_profile.h"

#include "litho/constants.h"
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
    Hole hole;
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

  std::vector<Hole> holes{Hole{}};
  /// The last stop at or above the end of each row.
  std::vector<std::size_t> of_row;
};

void fill_pairs(
  const Census& cells, const ProfileRows& rows, const ProfileImages& images, Executor& executor)
{
  executor.run(rows.size(), [&](std::size_t known) {
    std::array<std::vector<double>, 4> maps;
    maps.fill(std::vector(cells.cells(), not_a_number));
    Executor alone;
    if (rows[known])
      mutual_information(
        cells, cells, *rows[known], 1, {}, {maps[0], maps[1], maps[2], maps[3]}, alone);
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

void profile_images(const Prospect& prospect, const ProfileRows& rows, const ProfileImages& images,
  Executor& executor)
{
  const Census& cells = prospect.drillable;
  fill_pairs(cells, rows, images, executor);

  std::vector<std::size_t> all(cells.cells());
  std::iota(all.begin(), all.end(), 0);
  const Stops stops(rows);
  const auto remaining = executor.map_ranges(stops.holes.size(), 1, [&](Range stop) {
    std::vector<double> entropy(all.size());
    const Logs logs{cells.stack(), {stops.holes[stop.first]}, prospect.among};
    LogEstimator(cells, prospect.tables, logs, prospect.estimator)
      .remaining_entropy(all, entropy.data());
    return entropy;
  });
  executor.run(rows.size(), [&](std::size_t row) {
    double least = rows[row] ? cells.entropy()[*rows[row]] : not_a_number;
    for (std::size_t known = 0; known < rows.size(); ++known)
    {
      if (rows[row])
        least = rows[known] == rows[row]
                  ? 0
                  : std::min(least, remaining[stops.of_row[known]][*rows[row]]);
      images.remaining_entropy[row * rows.size() + known] = least;
    }
  });
}

std::vector<Gain> gain_by_depth(
  const Prospect& prospect, const ProfileRows& rows, const Polyline& path, Executor& executor)
{
  const Stops stops(rows);
  // A certain cell tells nothing, so a stop that adds only such cells gains what the last did.
  const auto tells = [&](std::size_t cell) {
    const CellCensus& brief = prospect.drillable[cell];
    return brief.units > 1 || brief.valid < prospect.census.realizations();
  };
  std::vector<Trial> trials{{{}, {path}}};
  std::vector<std::size_t> trial_of_stop{0};
  for (std::size_t stop = 1; stop < stops.holes.size(); ++stop)
  {
    const Hole& hole = stops.holes[stop];
    if (std::any_of(hole.begin() + stops.holes[stop - 1].size(), hole.end(), tells))
      trials.push_back({{hole}, {path}});
    trial_of_stop.push_back(trials.size() - 1);
  }
  const std::size_t sample_size = std::clamp<std::size_t>(
    gain_effort / (trials.size() * rows.size() * divide_up(prospect.census.realizations(), 512)),
    1'000, 50'000);
  const std::vector<Gain> found =
    GainMeter(prospect, {}, std::move(trials), sample_size, 0, executor).measure();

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
