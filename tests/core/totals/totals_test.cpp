#include "litho/base/error.h"
#include "litho/statistics/random.h"
#include "litho/totals/percentiles.h"
#include "litho/totals/totals.h"
#include "matrix_source.h"
#include "targets.h"

#include <gmock/gmock.h>

namespace litho::test
{
namespace
{

using testing::DoubleNear;
using testing::Pointwise;

/// Lognormal, with gaps. Cells differ in spread, so that some have levels by ratios.
Eigen::ArrayXXd gappy(std::uint32_t seed, Eigen::Index realizations)
{
  Random random(seed, 0);
  return Eigen::ArrayXXd::NullaryExpr(12, realizations, [&](Eigen::Index cell, Eigen::Index) {
    return random.uniform() < 0.1 ? NAN : std::exp(random.normal(0, 0.2 * cell));
  });
}

PackedValues packed(const Eigen::ArrayXXd& values)
{
  Executor executor;
  MatrixSource<double> source(values);
  return keep_values(source, executor);
}

std::vector<double> kept(const PackedValues& values, std::size_t cell)
{
  std::vector<double> own(values.realizations);
  values.view().values(cell, false, own.data());
  return own;
}

TEST(Spread, IsThatOfTheRepeatedValues)
{
  // 1, 1, 1, 2, 4, 4: the percentiles lie 0.5, 2.5 and 4.5 places along.
  const Spread spread =
    spread_of(std::vector<double>{4, NAN, 1, 9, 2}, Weights(std::vector{2., 5., 3., 0., 1.}));
  EXPECT_THAT(spread.percentiles, Pointwise(DoubleNear(1e-12), {1., 1.5, 4.}));
  EXPECT_DOUBLE_EQ(spread.mean, 13. / 6);
  EXPECT_DOUBLE_EQ(spread.deviation, std::sqrt((39 - 169. / 6) / 5));
  EXPECT_TRUE(std::isnan(spread_of(std::vector<double>{NAN, NAN}, Weights(2)).percentiles[1]));
}

TEST(Spread, WeighsFractions)
{
  // The lengths are 0.5 and 1.5, so the stretches start at 0.1, 0.5 and 0.9.
  const Spread spread = spread_of(std::vector{0., 10.}, Weights(std::vector{0.25, 0.75}));
  EXPECT_THAT(spread.percentiles, Pointwise(DoubleNear(1e-12), {6., 10., 10.}));
}

TEST(Percentiles, BisectionFindsWhatSortingDoes)
{
  Executor executor;
  for (const std::size_t count : {5, 64, 203})
  {
    const PackedValues values = packed(gappy(1, count));
    std::vector<double> uneven(count);
    std::ranges::generate(
      uneven, [random = Random(2, 0)]() mutable { return std::fmax(random.normal(1, 1), 0); });
    for (const Weights& weights : {Weights(count), Weights(uneven)})
      on_every_target([&] {
        std::array<std::array<double, 12>, 3> maps{};
        map_percentiles(values.view(), weights, {}, {maps[0], maps[1], maps[2]}, executor);
        for (std::size_t cell = 0; cell < 12; ++cell)
          for (int i = 0; const double sorted : spread_of(kept(values, cell), weights).percentiles)
            ASSERT_NEAR(maps[i++][cell], sorted, 1e-4 * sorted);
      });
  }
}

TEST(Totals, AreThoseOfAPlainLoop)
{
  Executor executor;
  constexpr std::size_t count = 203;
  const PackedValues grades = packed(gappy(3, count));
  const PackedValues densities = packed(gappy(4, count));
  const std::vector<double> volumes{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
  TotalsQuestion question;
  question.values = grades.view();
  question.cut_offs = {-HUGE_VAL, 0.9, 3};
  question.zones = {2, {0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1}};
  question.masses = {{volumes, 0, {}}, densities.view()};
  on_every_target([&] {
    const Totals totals = add_up(question, Weights(count), {}, executor);
    for (std::size_t index = 0; index < 3; ++index)
    {
      const std::vector<double> zeros(count);
      std::vector<Tonnage> plain(2, {zeros, zeros, zeros});
      for (std::size_t cell = 0; cell < 12; ++cell)
      {
        const std::vector<double> grade = kept(grades, cell);
        const std::vector<double> density = kept(densities, cell);
        Tonnage& zone = plain[question.zones.of_cell[cell]];
        for (std::size_t r = 0; r < count; ++r)
          if (grade[r] >= question.cut_offs[index] && !std::isnan(density[r]))
          {
            zone.volume[r] += volumes[cell];
            zone.mass[r] += volumes[cell] * density[r];
            zone.amount[r] += volumes[cell] * density[r] * grade[r];
          }
      }
      for (std::size_t zone = 0; zone < 2; ++zone)
      {
        EXPECT_EQ(totals.by_zone[zone][index].volume, plain[zone].volume);
        EXPECT_THAT(
          totals.by_zone[zone][index].mass, Pointwise(DoubleNear(1e-8), plain[zone].mass));
        EXPECT_THAT(
          totals.by_zone[zone][index].amount, Pointwise(DoubleNear(1e-8), plain[zone].amount));
      }
    }
  });
}

TEST(CellMasses, RefuseADensityThatIsNegativeOrInfinite)
{
  on_every_target([&] {
    for (const double density : {-99., HUGE_VAL})
      for (const std::size_t count : {1, 16})
      {
        std::vector<double> masses(count);
        EXPECT_THROW((CellMasses{{}, density}.of(0, masses)), Error);
      }
  });
}

} // namespace
} // namespace litho::test
