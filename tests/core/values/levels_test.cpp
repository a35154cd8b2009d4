#include "litho/measures/value_census.h"
#include "litho/stack/kernels/levels.h"
#include "litho/stack/value_classes.h"
#include "litho/statistics/random.h"
#include "matrix_source.h"
#include "targets.h"

#include <gmock/gmock.h>

#include <numeric>

namespace litho::test
{
namespace
{

/// Rows that are even, constant, far from 0, heavy-tailed, with zeros, and with gaps.
Eigen::ArrayXXd awkward_values(Eigen::Index cells, Eigen::Index realizations)
{
  Random random(1, 0);
  return Eigen::ArrayXXd::NullaryExpr(cells, realizations, [&](Eigen::Index cell, Eigen::Index) {
    const double draw = random.normal(0, 1);
    const std::array kinds{draw, 0.7, 1e9 + draw, std::exp(8 * draw), std::max(draw, 0.0),
      draw > 1    ? NAN
      : draw < -2 ? -HUGE_VAL
                  : draw,
      double{NAN}};
    return kinds[cell % kinds.size()];
  });
}

TEST(Levels, KeepEachValueWithinTheStatedError)
{
  for (const auto& [cells, realizations] : {std::pair(7, 2), {70, 9}, {1500, 67}})
    on_every_target([&, given = awkward_values(cells, realizations)] {
      Executor executor;
      MatrixSource<double> source(given, 5);
      const PackedValues kept = keep_values(source, executor);
      EXPECT_NO_THROW(check_values(kept.view(), {}, executor));
      std::vector<double> found(given.cols());
      for (Eigen::Index cell = 0; cell < given.rows(); ++cell)
      {
        const ValueScale scale = kept.view().scale(cell);
        kept.view().values(cell, false, found.data());
        for (Eigen::Index r = 0; r < given.cols(); ++r)
        {
          const double value = given(cell, r);
          const double error = scale.by_ratios() ? value * std::log(scale.highest / scale.lowest)
                                                 : std::max(scale.highest - scale.lowest, 0.0);
          ASSERT_THAT(
            found[r], testing::NanSensitiveDoubleNear(value,
                        error / 131'000 + (std::isfinite(value) ? 1e-15 * std::abs(value) : 0)));
        }
      }
    });
}

/// One tile has a gap in a late realization, one has infinities, and the rest have neither.
template <typename T>
void check_against_plain_packing(std::size_t batch)
{
  constexpr Eigen::Index cells = 4200;
  constexpr Eigen::Index realizations = 21;
  Eigen::ArrayXXd given =
    Eigen::ArrayXXd::Random(cells, realizations).cast<T>().template cast<double>();
  given(1030, 17) = NAN;
  given(2100, 3) = HUGE_VAL;
  given(2101, 4) = -HUGE_VAL;
  MatrixSource<T> source(given, batch);
  StackOptions options;
  options.use_markers = false;
  // The outcome for "missing" needs a further plane.
  options.cut_offs = {-1e300, 0, 0.5};
  Executor executor;
  const BuiltStack built = build_stack(source, options, executor);
  EXPECT_EQ(built.summary.missing_values, 1);

  std::vector<ValueScale::Level> levels(realizations);
  for (Eigen::Index cell = 0; cell < cells; ++cell)
  {
    const Eigen::ArrayXd row = given.row(cell);
    const double lowest = row.isFinite().select(row, HUGE_VAL).minCoeff();
    const double highest = row.isFinite().select(row, -HUGE_VAL).maxCoeff();
    ASSERT_EQ(built.values.view().scale(cell).lowest, lowest);
    ASSERT_EQ(built.values.view().scale(cell).highest, highest);
    built.values.view().levels(cell, levels.data());
    for (Eigen::Index r = 0; r < realizations; ++r)
    {
      const double level = 1 + std::round((row[r] - lowest) / (highest - lowest) * 65'520);
      ASSERT_EQ(levels[r], std::isnan(level) ? 65'535 : std::clamp(level, 0.0, 65'522.0));
      const auto outcome = std::isnan(row[r]) ? 4
                                              : std::ranges::upper_bound(options.cut_offs, row[r]) -
                                                  options.cut_offs.begin();
      ASSERT_TRUE(contains(built.stack.view().realizations_with(cell, outcome), r));
    }
  }
}

TEST(Levels, EqualPlainOnesInOnePassOrTwo)
{
  on_every_target([] {
    for (const std::size_t batch : {1, 8, 1000})
    {
      check_against_plain_packing<float>(batch);
      check_against_plain_packing<double>(batch);
    }
  });
}

TEST(Levels, Transpose)
{
  constexpr std::size_t side = 48;
  constexpr std::size_t stride = side / ValueView::levels_per_word;
  using Square = std::array<ValueScale::Level, side * side>;
  using Words = std::array<Word, side * stride>;
  Square given;
  std::iota(given.begin(), given.end(), 1);
  const auto from = std::bit_cast<Words>(given);
  on_every_target([&] {
    for (const std::size_t rows : {4, 8, 12, 44})
      for (const std::size_t columns : {4, 12, 16, 44})
      {
        Words to{};
        kernels::transpose_levels(
          {from.data(), stride}, rows, columns, {to.data(), stride}, from.data());
        const auto found = std::bit_cast<Square>(to);
        for (std::size_t i = 0; i < side; ++i)
          for (std::size_t j = 0; j < side; ++j)
            ASSERT_EQ(found[j * side + i], i < rows && j < columns ? given[i * side + j] : 0);
      }
  });
}

TEST(Levels, GiveTheMomentsOfTheKeptValues)
{
  Executor executor;
  for (const auto& [cells, realizations] : {std::pair(64, 2), {130, 17}, {70, 600}})
  {
    Eigen::ArrayXXd given = Eigen::ArrayXXd::Random(cells, realizations);
    // These take the sums to their limits.
    given.topRows(2).setZero();
    given(0, 1) = 1;
    given(1, 1) = -1;
    given.row(2) *= 1e-28;
    given.row(3).setConstant(0.7);
    MatrixSource<double> source(given);
    const PackedValues kept = keep_values(source, executor);
    on_every_target([&] {
      for (const bool deviations : {false, true})
      {
        const std::size_t size = source.realizations();
        const ValueCensus census(kept.view(), "", Weights(size), {}, {false, deviations}, executor);
        Eigen::ArrayXd plain(size);
        for (std::size_t cell = 0; cell < source.cells(); ++cell)
        {
          kept.view().values(cell, false, plain.data());
          const double mean = plain[0] + (plain - plain[0]).mean();
          const double variance = (plain - mean).square().sum() / (size - 1);
          ASSERT_NEAR(census.moments()[cell].mean, mean, 1e-14);
          ASSERT_NEAR(census.moments()[cell].variance, variance, 5e-7 * variance);
          for (std::size_t r = 0; deviations && r < size; ++r)
            ASSERT_NEAR(census.panel(cell / panel_cells)[r * panel_cells + cell % panel_cells],
              plain[r] - mean, 2e-7 * (plain - mean).abs().maxCoeff());
        }
      }
    });
  }
}

TEST(Levels, ShowAChangedCell)
{
  Executor executor;
  MatrixSource<float> source(Eigen::ArrayXXd::Random(10, 10));
  const PackedValues kept = keep_values(source, executor);
  kept.words[18] ^= 1;
  EXPECT_THROW(check_values(kept.view(), {}, executor), std::runtime_error);
}

TEST(Levels, GiveTheClassesThatTheValuesAsReadDo)
{
  Executor executor;
  const Eigen::ArrayXXd given = (awkward_values(700, 130).min(100) * 10).round() / 10;
  MatrixSource<double> source(given);
  StackOptions options;
  options.cut_offs = {-0.5, 0.05, 0.7, 1.3, 50};
  const BuiltStack built = build_stack(source, options, executor);
  const Classes again = classes_of(built.values.view(), options, Weights(130), {}, executor);
  EXPECT_EQ(again.stack.units, built.stack.units);
  EXPECT_TRUE(std::ranges::equal(again.stack.view().words, built.stack.view().words));
  EXPECT_TRUE(std::ranges::equal(again.stack.checks, built.stack.checks));
}

TEST(Levels, FallIntoOctiles)
{
  Executor executor;
  MatrixSource<double> source(Eigen::ArrayXd::LinSpaced(16, 15, 0).transpose());
  EXPECT_THAT(keep_values(source, executor).view().quantiles(0, 8),
    testing::ElementsAre(7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 0, 0));
}

} // namespace
} // namespace litho::test
