#include "litho/forecast/kernels/scoring.h"
#include "litho/forecast/rows.h"

#include "targets.h"

#include <Eigen/LU>

namespace litho::test
{
namespace
{

TEST(ForecastKernels, ProductsOfBlocksAndTransposes)
{
  for (const Eigen::Index rows : {1, 5, 6, 23})
    for (const Eigen::Index width : {8, 16, 40})
    {
      const Rows left = Rows::Random(13, rows + 2);
      const Rows right = Rows::Random(13, width + 8);
      Rows expected = Rows::Ones(rows, width + 8);
      const auto factors = left.rightCols(rows).transpose();
      expected.rightCols(width) +=
        factors.matrix().lazyProduct(right.leftCols(width).matrix()).array();
      on_every_target([&] {
        Rows sums = Rows::Ones(rows, width + 8);
        add_product(factors, right.leftCols(width), sums.rightCols(width));
        EXPECT_LT((sums - expected).abs().maxCoeff(), 1e-5);
      });
    }
}

TEST(ForecastKernels, InversesAndRefusals)
{
  for (const Eigen::Index width : {8, 24, 64})
  {
    const Eigen::MatrixXd root = Eigen::MatrixXd::Random(width, width);
    const Eigen::MatrixXd matrix =
      root * root.transpose() + Eigen::MatrixXd::Identity(width, width);
    const Rows expected = matrix.inverse().cast<float>();
    on_every_target([&] {
      Rows found = matrix.cast<float>();
      ASSERT_TRUE(kernels::invert(found.data(), width, 0.5F));
      EXPECT_LT((found - expected).abs().maxCoeff(), 1e-5);
      found = matrix.cast<float>();
      found(width - 2, width - 2) = 0;
      EXPECT_FALSE(kernels::invert(found.data(), width, 0));
    });
  }
}

TEST(ForecastKernels, Exponentials)
{
  const Row given = 15 * Row::Random(40);
  on_every_target([&] {
    Row found = given;
    kernels::exponentiate(found.data(), found.size());
    EXPECT_LT((found / given.exp() - 1).abs().maxCoeff(), 1e-5);
  });
}

TEST(ForecastKernels, ScoresAgreeWithTheirDefinitions)
{
  constexpr Eigen::Index width = 24;
  const Eigen::Array3f shares(0.2F, 0.7F, 0.1F);
  const kernels::Link link{0.9F, 0.5F, 1.6F};
  Rows found = Rows::Zero(3, width);
  for (Eigen::Index draw = 0; draw < width; ++draw)
    found(draw * draw % 7 % 3, draw) = 1;
  Row weights = Row::Random(width) + 1;
  weights.tail(3) = 0;
  const Rows departures = found.colwise() - shares;
  const Rows kriged = departures / 2 + Rows::Random(3, width) / 4;
  const Rows held_out = Rows::Random(3, width) / 4;
  const Rows in_sample = held_out + departures / 5;

  const auto logits = [&](const Rows& learnt) -> Rows {
    const Rows blend =
      ((link.kriged * kriged + link.learnt * learnt).colwise() + shares).min(1).max(0);
    return link.sharpness *
           ((blend + kernels::Link::floor).colwise() / (shares + kernels::Link::floor)).log();
  };
  const auto mean = [&](const Row& values) { return (values * weights).sum() / weights.sum(); };
  const auto nats = [](const Rows& chances) -> Row {
    return -(chances * chances.log()).colwise().sum();
  };
  const Rows odds = logits(held_out).exp().colwise() * shares;
  const Rows chances = odds.rowwise() / odds.colwise().sum();
  const Row gains = (found * (chances.colwise() / shares).log()).colwise().sum();
  const Row leads = ((found - chances) * (logits(in_sample) - logits(held_out))).colwise().sum();
  const Rows mean_chances = (chances.rowwise() * weights).rowwise().sum() / weights.sum();

  on_every_target([&] {
    Rows own(2, width);
    std::vector<float> scratch(9 * width);
    const kernels::SiteScore score =
      kernels::score_site({3, width, shares.data(), weights.data(), departures.data(),
                            kriged.data(), held_out.data(), in_sample.data()},
        link, &own(0, 0), &own(1, 0), scratch.data());
    EXPECT_NEAR(score.entropy, nats(shares)[0], 1e-5);
    EXPECT_NEAR(
      score.claimed / score.entropy, 1 - mean(nats(chances)) / nats(mean_chances)[0], 1e-4);
    EXPECT_NEAR(score.held_out, mean(gains), 1e-4);
    EXPECT_NEAR(score.optimism, mean(leads), 1e-4);
    EXPECT_LT((own.row(0) - gains * weights.sign()).abs().maxCoeff(), 1e-4);
    EXPECT_LT((own.row(1) - leads * weights.sign()).abs().maxCoeff(), 1e-4);
  });
}

} // namespace
} // namespace litho::test
