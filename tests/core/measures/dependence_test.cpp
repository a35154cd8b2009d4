#include "litho/dependence/dependence.h"
#include "litho/dependence/spanning_tree.h"

#include "ensembles.h"

#include <gmock/gmock.h>

#include <numeric>

namespace litho::test
{
namespace
{

using testing::ElementsAre;

/// Each realization is its parent, or a new draw if that is itself, with a share drawn again.
Ensemble descend(const std::vector<std::size_t>& parents, double redrawn)
{
  Random random(11, 0);
  std::vector<Column> columns(600, Column(parents.size()));
  for (Column& column : columns)
    for (std::size_t r = 0; r < parents.size(); ++r)
      column[r] = parents[r] == r || random.uniform() < redrawn
                    ? static_cast<std::uint8_t>(4 * random.uniform())
                    : column[parents[r]];
  return Ensemble({parents.size(), 4}, columns);
}

TEST(SpanningTree, LinksNeighboursOnALine)
{
  const std::array<std::size_t, 5> places{7, 0, 15, 1, 3};
  // A further realization makes every cell a pattern of its own.
  std::vector<Column> columns;
  for (std::size_t cell = 0; cell < 15; ++cell)
  {
    Column& column = columns.emplace_back();
    for (const std::size_t place : places)
      column.push_back(cell < place ? 1 : 0);
    column.push_back(cell);
  }
  Ensemble ensemble({6, 15}, columns);
  const Signatures signatures(ensemble.view(), ensemble.executor);
  const SpanningTree tree({&signatures, {0, 1, 2, 3, 4}}, 1);
  EXPECT_THAT(tree.order, ElementsAre(1, 3, 4, 0, 2));
  EXPECT_EQ(tree.parents[2].place, 0);
  EXPECT_EQ(tree.parents[2].length, 8);
  EXPECT_THAT(tree.nearest[4], ElementsAre(2, 3, 4, 12));
  EXPECT_EQ(signatures.recurring_differences({1, 0}, {4, 2}), 4);
}

TEST(Dependence, GivesAFamilysWeightToItsFirstMemberThatHasAny)
{
  Ensemble ensemble = descend({0, 1, 0, 3, 1, 0, 6, 3, 8, 9}, 0.05);
  Dependence found = find_dependence(ensemble.view(), ensemble.executor);
  EXPECT_THAT(found.draw_weights, ElementsAre(3, 2, 0, 2, 0, 0, 1, 0, 1, 1));
  EXPECT_DOUBLE_EQ(found.effective_size(), 100.0 / 20);
  found.weigh(Weights(std::vector<double>{0, 1, 2, 3, 4, 5, 0, 7, 8, 9}));
  EXPECT_THAT(found.draw_weights, ElementsAre(0, 5, 7, 10, 0, 0, 0, 0, 8, 9));
}

TEST(Dependence, PutsAShuffledChainInOrderAndThinsIt)
{
  constexpr std::size_t steps = 101;
  std::vector<std::size_t> parents(steps);
  std::iota(parents.begin() + 1, parents.end(), 0);
  std::vector<Column> columns = descend(parents, 0.3).columns;
  const auto step_of = [](std::size_t r) { return r * r * r % steps; };
  for (Column& column : columns)
    std::ranges::generate(
      column, [&, chain = column, r = std::size_t{0}]() mutable { return chain[step_of(r++)]; });
  Ensemble shuffled({steps, 4}, columns);
  const Dependence found = find_dependence(shuffled.view(), shuffled.executor);

  for (std::size_t place = 0; place < steps; ++place)
    EXPECT_EQ(step_of(found.originals[place]),
      step_of(found.originals[0]) == 0 ? place : steps - 1 - place);
  EXPECT_NEAR(found.correlation_time, 1.7 / 0.3, 0.8);
  EXPECT_EQ(std::reduce(found.draw_weights.begin(), found.draw_weights.end()), steps);
  for (std::size_t place = 1; place < 4; ++place)
    EXPECT_EQ(found.draw_weights[found.originals[place]], 0);
}

} // namespace
} // namespace litho::test
