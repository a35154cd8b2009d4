#include "forecast/streaks.h"
#include "thread_ranks.h"

#include <gtest/gtest.h>

namespace litho::test
{
namespace
{

/// The mean error of the share of its entropy that a cell keeps.
double mean_error(
  const Streaks& bed, const Section& section, const std::vector<std::size_t>& drilled)
{
  std::vector<HoleCells> holes;
  holes.reserve(drilled.size());
  for (const std::size_t column : drilled)
    holes.push_back(bed.hole(column));
  const std::vector<double> found = section.remaining(holes);
  double sum = 0;
  for (std::size_t cell = 0; cell < found.size(); ++cell)
    sum += std::abs(found[cell] / section.whole.census->entropy()[cell] -
                    bed.remaining(cell % bed.length, drilled));
  return sum / found.size();
}

TEST(Nodes, CodesGoThereAndBack)
{
  Random random(1, 0);
  for (int trial = 0; trial < 100; ++trial)
  {
    const Node node =
      Node::NullaryExpr([&] { return static_cast<int>(random.uniform() * node_limit); });
    EXPECT_TRUE((node_of(morton_code(node)) == node).all());
  }
  EXPECT_EQ(morton_code({3, 0, 1}), 0b001'101U);
}

TEST(CellOrder, TilesHoldEveryCellOnceAndAreSmallestNearTheFocus)
{
  const Section section({20, 3}, random_columns({20, 3}, 120 * 50, 1), 120);
  const CellOrder& order = section.pool->order();
  const std::array focus{NodeBox{{7, 0, 7}, {7, 0, 7}}};
  const std::vector<Tile> tiles = order.tiles(focus, 20);
  ASSERT_EQ(tiles.size(), 20);
  std::size_t next = 0;
  double mass = 0;
  for (const Tile& tile : tiles)
  {
    EXPECT_EQ(std::exchange(next, tile.cells.last), tile.cells.first);
    for (const Site& site : order.sites(tile.cells))
    {
      EXPECT_TRUE(tile.box.holds(site.node));
      mass += site.mass;
    }
    EXPECT_TRUE(tile.box.distance(focus) > 0 || tile.cells.size() <= 128);
  }
  const auto entropy = section.whole.census->entropy();
  EXPECT_EQ(next, std::ranges::count_if(entropy, [](double bits) { return bits > 0; }));
  EXPECT_NEAR(mass, std::accumulate(entropy.begin(), entropy.end(), 0.0), 1e-6);
}

TEST(Correlogram, FindsAChainsCorrelationsFromAllPairsOrFromPatches)
{
  for (const Streaks bed : {Streaks{30, 20}, Streaks{100, 60}})
  {
    const Section section({40, 2}, bed.sample(40, 2), bed.length);
    const Correlogram& correlogram = section.pool->correlogram();
    EXPECT_EQ(correlogram.is_sampled(), bed.length == 100);
    for (const int lag : {0, 1, -2, 5, -8, 13})
    {
      EXPECT_NEAR(correlogram.at({lag, 0, 0}, 1).mean(), std::pow(0.9, std::abs(lag)), 0.05);
      EXPECT_NEAR(correlogram.at({lag, 0, 3}, 0).mean(), 0, 0.05);
    }
  }
}

TEST(Styles, AreFoundOnlyWhereThereAreTwo)
{
  const Streaks bed;
  std::vector<Column> cells = bed.sample(60, 3);
  EXPECT_TRUE(Section({60, 2}, cells, bed.length).pool->styles().empty());
  const std::vector<Column> rough = Streaks{30, 12, 0.3}.sample(25, 4);
  for (std::size_t cell = 0; cell < cells.size(); ++cell)
    std::ranges::copy(rough[cell], cells[cell].begin());
  const Section mixed({60, 2}, cells, bed.length);
  const std::vector<int>& styles = mixed.pool->styles();
  const std::vector<std::size_t>& realizations = mixed.pool->batches()[0].realizations;
  ASSERT_EQ(styles.size(), 60);
  for (std::size_t draw = 0; draw < styles.size(); ++draw)
    EXPECT_EQ(styles[draw] == styles[0], (realizations[draw] < 25) == (realizations[0] < 25));
}

TEST(KernelRidge, AHeldOutForecastIgnoresItsOwnDraw)
{
  const Streaks bed;
  const Section section({21, 2}, bed.sample(21, 5), bed.length, {3, 0.2, 1.7});
  const Logbook logbook(*section.pool, section.drillable, Section::alone().ranks());
  const HoleLog log = logbook.read(bed.hole(4));
  const Draws& draws = section.pool->batches()[0];
  const std::array sites{Site{5, {5, 0, 0}, 1}};
  Channels units(section.whole.view(), std::array<std::size_t, 1>{5}, Channels::Kind::Units, draws);
  const std::vector<Neighbour> neighbours =
    neighbours_of(*section.pool, std::array{&log}, sites, units);
  const Rows kriged = 0.8F * log.batches[0].kriged.departures.topRows(2);
  const auto learn = [&] {
    return learn_the_rest({*section.pool, 0, sites, units, neighbours}, kriged);
  };
  for (const Eigen::Index draw : {0, 10, 20})
  {
    const Learnt before = learn();
    units.departures(0, draw) += 1;
    const Learnt after = learn();
    EXPECT_NEAR(after.held_out(0, draw), before.held_out(0, draw), 1e-4);
    EXPECT_GT(after.in_sample(0, draw), before.in_sample(0, draw) + 0.05);
  }
}

TEST(Forecast, ComesCloseToAChainsClosedForm)
{
  const Streaks bed;
  for (const auto& [realizations, limit] : {std::pair{20UL, 0.12}, {60UL, 0.05}, {300UL, 0.04}})
  {
    const Section section({realizations, 2}, bed.sample(realizations, 6), bed.length);
    EXPECT_LT(mean_error(bed, section, {14}), limit);
    EXPECT_LT(mean_error(bed, section, {3, 11, 20, 26}), limit);
  }
}

TEST(Forecast, InterpolatesOnAModelThatIsTooLargeForEveryCell)
{
  const Streaks bed{400, 64, 0.97};
  const Section section({24, 2}, bed.sample(24, 7), bed.length);
  EXPECT_LT(mean_error(bed, section, {100, 150}), 0.05);
}

TEST(Forecast, FollowsTheWeights)
{
  const Streaks bed;
  std::vector<Column> cells = bed.sample(120, 8);
  const std::vector<Column> noise = Streaks{30, 12, 0}.sample(60, 9);
  for (std::size_t cell = 0; cell < cells.size(); ++cell)
    std::ranges::copy(noise[cell], cells[cell].begin());
  const Section weighted({120, 2}, cells, bed.length, std::vector(60, 0.01));
  EXPECT_LT(mean_error(bed, weighted, {5, 20}), 0.05);
  EXPECT_GT(mean_error(bed, Section({120, 2}, cells, bed.length), {5, 20}), 0.1);
}

TEST(Forecast, SkipsMissingValues)
{
  const Streaks bed;
  std::vector<Column> cells = bed.sample(100, 10);
  Random random(11, 0);
  for (std::size_t cell = 0; cell < cells.size(); ++cell)
    for (std::uint8_t& outcome : cells[cell])
      if (cell % bed.length != 14 && random.uniform() < 0.2)
        outcome = 2;
  EXPECT_LT(mean_error(bed, Section({100, 2, 0.2}, cells, bed.length), {14}), 0.05);
}

TEST(Forecast, StaysWithinTheEntropyAndIgnoresRepeatsAndOrder)
{
  for (const Shape shape :
    {Shape{2, 2}, Shape{5, 3}, Shape{40, 2}, Shape{70, 3, 0.1}, Shape{30, 40, 0.6}, Shape{270, 6}})
  {
    const Section section(shape, random_columns(shape, 60, 7), 10);
    const std::vector<HoleCells> holes{{0, 1, 2, 3}, {10, 11, 12}, {20, 21, 22, 23}};
    const std::vector<double> found = section.remaining(holes);
    for (std::size_t cell = 0; cell < found.size(); ++cell)
    {
      EXPECT_GE(found[cell], 0);
      EXPECT_LE(found[cell], section.whole.census->entropy()[cell]);
    }
    EXPECT_EQ(found[21], 0);
    EXPECT_EQ(found, section.remaining({holes[2], holes[1], {}, holes[2], holes[0]}));
  }
}

TEST(Forecast, RanksGiveWhatOneDoes)
{
  const Streaks bed{100, 45};
  const std::vector<Column> cells = bed.sample(16, 12);
  const std::vector holes{bed.hole(10), bed.hole(70)};
  const std::vector<double> expected = Section({16, 2}, cells, bed.length).remaining(holes);
  const std::array<Range, 3> parts{{{0, 1234}, {1234, 1234}, {1234, cells.size()}}};
  on_ranks(parts.size(), [&](Executor& executor) {
    const Range own = parts[executor.ranks().rank()];
    EXPECT_EQ(Section({16, 2}, cells, bed.length, executor, own).remaining(holes, executor),
      std::vector(expected.begin() + own.first, expected.begin() + own.last));
  });
}

} // namespace
} // namespace litho::test
