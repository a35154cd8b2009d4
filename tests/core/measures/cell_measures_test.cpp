#include "litho/measures/kernels/counting.h"
#include "litho/measures/mutual_information.h"

#include "ensembles.h"
#include "targets.h"

#include <gmock/gmock.h>

namespace litho::test
{
namespace
{

auto near(double expected)
{
  return testing::NanSensitiveDoubleNear(expected, 1e-10);
}

struct Pairs
{
  Pairs(Ensemble& ensemble, std::size_t picked, const CellVolumes& volumes = {},
    PairEstimator estimator = PairEstimator::PlugIn)
  {
    maps.fill(std::vector<double>(ensemble.columns.size()));
    totals = mutual_information(*ensemble.census, *ensemble.census, picked, {}, estimator,
      Dependence(ensemble.layout.realizations), volumes, {maps[0], maps[1], maps[2], maps[3]},
      ensemble.executor);
  }

  /// Mutual information, noise floor, joint and conditional entropy.
  std::array<std::vector<double>, 4> maps;
  MutualInformationTotals totals;
};

class CellMeasures : public testing::TestWithParam<Shape>
{
};
INSTANTIATE_TEST_SUITE_P(, CellMeasures,
  testing::Values(Shape{2, 1}, Shape{3, 2, 0.6}, Shape{64, 3}, Shape{65, 4, 0.1}, Shape{500, 6},
    Shape{513, 7, 0.2}, Shape{1100, 40}, Shape{1100, 5, 0.01}, Shape{300, 250, 0.1},
    Shape{66'000, 5}));

TEST_P(CellMeasures, AgreeWithTheirDefinitions)
{
  const std::size_t cells = GetParam().realizations > 2000 ? 5 : 24;
  Ensemble ensemble(GetParam(), cells, 1);
  const std::size_t units = GetParam().units;
  on_every_target([&] {
    const Census census(ensemble.view(), ensemble.census->weights(), ensemble.executor);
    std::vector<std::uint32_t> counts(cells * units);
    kernels::count_units(census, {0, cells}, counts.data());
    for (std::size_t cell = 0; cell < cells; ++cell)
    {
      EXPECT_THAT(census.entropy()[cell], near(ensemble.entropy({cell}, {cell})));
      for (std::size_t unit = 0; unit < units; ++unit)
        ASSERT_EQ(counts[cell * units + unit], std::ranges::count(ensemble.columns[cell], unit));
    }
  });

  for (std::size_t pick = 0; pick < cells; pick += 3)
  {
    if ((*ensemble.census)[pick].valid == 0)
      continue;
    std::vector<std::array<double, 3>> expected;
    for (std::size_t cell = 0; cell < cells; ++cell)
      expected.push_back({ensemble.entropy({cell}, {cell, pick}),
        ensemble.entropy({pick}, {cell, pick}), ensemble.entropy({cell, pick}, {cell, pick})});
    on_every_target([&] {
      const Pairs found(ensemble, pick);
      for (std::size_t cell = 0; cell < cells; ++cell)
      {
        const auto [own, picked, joint] = expected[cell];
        EXPECT_THAT(found.maps[0][cell], near(own + picked - joint));
        EXPECT_THAT(found.maps[2][cell], near(joint));
        EXPECT_THAT(found.maps[3][cell], near(joint - picked));
      }
    });
  }
}

TEST_P(CellMeasures, AreCorrectedAsAPlainFormulaHasIt)
{
  Ensemble ensemble(GetParam(), 13, 3);
  const std::size_t pick = ensemble.census->most_uncertain_cell();
  const Pairs plug_in(ensemble, pick);
  on_every_target([&] {
    const Pairs found(ensemble, pick, {}, PairEstimator::Corrected);
    for (std::size_t cell = 0; cell < 13; ++cell)
    {
      double valid = 0;
      for (std::size_t r = 0; r < GetParam().realizations; ++r)
        valid += std::max(ensemble.columns[cell][r], ensemble.columns[pick][r]) < GetParam().units;
      const double own = ensemble.entropy({cell}, {cell, pick});
      const double picked = ensemble.entropy({pick}, {cell, pick});
      const double most = std::min(own, picked);
      const double nat = 1 / (valid * std::log(2));
      const double floor = plug_in.maps[1][cell];
      const double chance = floor + std::min(1.5 * std::sqrt(floor * nat),
                                      14 * floor / std::max((most - floor) / nat, 1.0));
      const double shared =
        most * std::max(plug_in.maps[0][cell] - chance, 0.0) / std::max(most - chance, 14 * nat);
      EXPECT_THAT(found.maps[0][cell], near(shared));
      EXPECT_THAT(found.maps[2][cell], near(own + picked - shared));
      EXPECT_THAT(found.maps[3][cell], near(own - shared));
    }
  });
}

TEST_P(CellMeasures, HoldTheIdentitiesExactly)
{
  Ensemble ensemble({GetParam().realizations, GetParam().units}, 12, 2);
  std::vector<Pairs> given;
  while (given.size() < 12)
    given.emplace_back(ensemble, given.size());
  const auto entropy = ensemble.census->entropy();
  for (std::size_t x = 0; x < 12; ++x)
  {
    EXPECT_EQ(given[x].maps[0][x], entropy[x]);
    for (std::size_t y = 0; y < 12; ++y)
    {
      EXPECT_EQ(given[x].maps[0][y], given[y].maps[0][x]);
      EXPECT_EQ(given[x].maps[1][y], given[y].maps[1][x]);
      EXPECT_GE(given[y].maps[3][x], 0);
      EXPECT_LE(given[y].maps[3][x], entropy[x]);
    }
  }
}

TEST(Totals, WeighByVolumeAndLeaveOutCopiesAndGaps)
{
  std::vector<double> values(21, 2);
  values[3] = NAN;
  std::vector<double> volumes(21, 1);
  volumes[20] = 10;
  Column copies(21);
  copies[5] = 1;
  on_every_target([&] {
    const auto plain = kernels::add_up(values, {{}, 3, {}}, {1, 21});
    EXPECT_EQ(plain.size.by_cell, 19);
    EXPECT_EQ(plain.sum.by_volume, 19 * 6);
    const auto weighted = kernels::add_up(values, {volumes, 0, copies}, {0, 21});
    EXPECT_EQ(weighted.size.by_volume, 28);
    EXPECT_EQ(weighted.sum.by_cell, 38);
  });
}

} // namespace
} // namespace litho::test
