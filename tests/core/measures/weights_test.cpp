#include "litho/drill/drill_entropy.h"
#include "litho/drill/log_groups.h"
#include "litho/measures/cell_entropy.h"
#include "litho/measures/excerpt.h"
#include "litho/measures/mutual_information.h"
#include "matrix_source.h"
#include "thread_ranks.h"

#include "ensembles.h"
#include "targets.h"

#include <gmock/gmock.h>

namespace litho::test
{
namespace
{

using Maps = std::vector<std::vector<double>>;

/// The three measures' maps. The first cell of `drilled` is also the pick.
Maps measure(const Census& census, const Census& drilled, Executor& executor)
{
  Maps maps(9, std::vector<double>(census.cells()));
  std::vector<double> unused(census.cells());
  std::vector<float> cardinality(census.cells());
  std::vector<int> valid(census.cells());
  const std::vector<Unit> units(census.stack().layout.units);
  const Dependence dependence(census.realizations());
  cell_entropy(census, census.weights(), units, dependence, {},
    {maps[0], unused, unused, cardinality, maps[1], valid, {}}, executor);
  std::ranges::copy(cardinality, maps[2].begin());
  mutual_information(census, drilled, 0, {}, PairEstimator::Corrected, dependence, {},
    {maps[3], unused, maps[4], maps[5]}, executor);
  const LogGroups logs({{}, drilled.stack(), {{drilled.stack()}}}, std::array{HoleCells{0, 1}});
  drill_entropy(census, std::bind_front(&LogGroups::remaining, &logs, std::cref(census)), {},
    {maps[6], maps[7], maps[8]}, executor);
  return maps;
}

void expect_near(std::span<const double> found, std::span<const double> expected)
{
  for (std::size_t cell = 0; cell < found.size(); ++cell)
    ASSERT_THAT(found[cell], testing::NanSensitiveDoubleNear(expected[cell], 1e-10)) << cell;
}

TEST(Weights, ThatAreWholeGiveWhatRepeatsGive)
{
  for (const Shape& shape : {Shape{20, 2, 0.6}, {70, 3}, {130, 7, 0.1}, {300, 40, 0.1}})
  {
    Ensemble ensemble(shape, 60, 2);
    Random random(3, 0);
    std::vector<double> weights;
    std::vector<Column> columns(ensemble.columns.size());
    for (std::size_t r = 0; r < shape.realizations; ++r)
    {
      const auto count = static_cast<std::size_t>(4 * random.uniform());
      weights.push_back(count);
      for (std::size_t cell = 0; cell < columns.size(); ++cell)
        columns[cell].insert(columns[cell].end(), count, ensemble.columns[cell][r]);
    }
    Ensemble repeated({columns[0].size(), shape.units, shape.missing}, columns);
    const Census plain(repeated.view(), Weights(columns[0].size()), repeated.executor);
    const Maps expected = measure(plain, plain, repeated.executor);
    on_every_target([&] {
      const Census census(ensemble.view(), Weights(weights), ensemble.executor);
      const Maps found = measure(census, census, ensemble.executor);
      for (std::size_t map = 0; map < found.size(); ++map)
        expect_near(found[map], expected[map]);
    });
  }
}

TEST(Ranks, StackAndMeasureAsOneDoes)
{
  Eigen::ArrayXXd given = Eigen::ArrayXXd::Random(300, 50);
  given.bottomRows(20) = (given.bottomRows(20) > 0.7).select(NAN, given.topRows(20));
  given.col(9) = given.col(4);
  const Eigen::ArrayXd drawn = Eigen::ArrayXd::Random(50) + 1;
  const Weights weights({drawn.data(), 50});
  const auto run = [&](Range own, Executor& executor) {
    MatrixSource<float> source(given.middleRows(own.first, own.size()), 7 + own.first);
    const BuiltStack built = build_stack(source, {}, executor);
    EXPECT_EQ(find_dependence(built.values.view(), executor).copies(), 1);
    const Census census(built.stack.view(), built.stack.units, weights, {}, executor);
    const Excerpt drilled(
      census, {own.first, own.size(), {}, {}, {}}, std::array<CellId, 2>{290, 3}, executor);
    return measure(census, drilled.census(), executor);
  };
  Executor alone;
  const Maps expected = run({0, 300}, alone);
  const std::array<Range, 3> parts{{{0, 110}, {110, 110}, {110, 300}}};
  on_ranks(parts.size(), [&](Executor& executor) {
    const Range own = parts[executor.ranks().rank()];
    const Maps found = run(own, executor);
    for (std::size_t map = 0; map < found.size(); ++map)
      expect_near(found[map], std::span(expected[map]).subspan(own.first));
  });
}

} // namespace
} // namespace litho::test
