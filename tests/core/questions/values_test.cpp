#include "litho/error.h"
#include "litho/gaussian/information_gain.h"
#include "litho/random.h"
#include "targets.h"

#include <gmock/gmock.h>

#include <random>

namespace litho::test
{
namespace
{

/// A column a realization.
template <typename T>
class MatrixSource : public RealizationSource
{
public:
  explicit MatrixSource(const Eigen::ArrayXXd& values, std::size_t batch = 1000)
      : values_(values.cast<T>())
      , batch_(batch)
  {
    for (std::size_t cell = 0; cell < static_cast<std::size_t>(values.rows()); cell += 9)
      probes.push_back(cell);
  }

  [[nodiscard]] std::size_t cells() const override { return values_.rows(); }
  [[nodiscard]] std::size_t realizations() const override { return values_.cols(); }
  [[nodiscard]] std::string name() const override { return "the matrix"; }
  [[nodiscard]] std::vector<Realization> read(std::size_t first, std::size_t most) override
  {
    std::vector<Realization> batch;
    for (std::size_t r = first; r < std::min(first + std::min(most, batch_), realizations()); ++r)
      batch.push_back({&std::as_const(values_)(0, r), 1, {}, {}});
    return batch;
  }

private:
  Eigen::Array<T, Eigen::Dynamic, Eigen::Dynamic> values_;
  std::size_t batch_;
};

/// Stands for any other schedule of threads.
class Backwards : public Executor
{
  void run(std::size_t count, const std::function<void(std::size_t)>& task) override
  {
    while (count-- > 0)
      task(count);
  }
};

template <typename T>
void check_moments(const Eigen::ArrayXXd& given, const ValueOptions& options)
{
  Executor executor;
  MatrixSource<T> source(given);
  const ValueEnsemble values = read_values(source, {}, options, executor);
  for (std::size_t cell = 0; cell < values.cells(); cell += 7)
  {
    std::vector<double> valid;
    for (const auto row = given.row(cell); const T value : row.template cast<T>())
      if (!std::isnan(value))
        valid.push_back(options.logarithm ? std::log(double{value}) : value);
    const Eigen::Map<Eigen::ArrayXd> plain(valid.data(), valid.size());
    const double variance = (plain - plain.mean()).square().sum() / (valid.size() - 1);
    ASSERT_EQ(values.moments[cell].valid, valid.size());
    ASSERT_NEAR(values.moments[cell].mean, plain.mean(), 1e-6 * std::sqrt(variance));
    ASSERT_NEAR(values.moments[cell].variance, variance, 1e-6 * variance);
  }
  std::vector<std::size_t> originals(given.cols());
  std::iota(originals.begin(), originals.end(), 0);
  originals[11] = 2;
  EXPECT_EQ(values.originals, originals);
}

std::vector<double> gains(RealizationSource& source, const Samples& samples, double noise,
  GainEstimator estimator, Executor& executor)
{
  const ValueEnsemble values = read_values(source, {}, {false, true}, executor);
  const Numbering numbering{0, values.cells(), {}, {}, {}};
  const Responses whitened = sample_responses(values, samples, numbering, executor.ranks()) / noise;
  const Directions directions(whitened);
  const Dependence dependence = find_dependence(values, executor);
  const PosteriorShares posterior(values, whitened, directions, {dependence, whitened}, estimator);
  std::vector<double> gain(values.cells());
  std::vector<double> other(values.cells());
  const GainTotals totals = information_gain(
    values, posterior, samples, noise, numbering, {}, {other, gain, other}, executor);
  gain.push_back(totals.gain.by_cell);
  gain.push_back(directions.bits().sum());
  return gain;
}

Eigen::ArrayXXd random_walks(Eigen::Index cells, Eigen::Index realizations)
{
  Eigen::ArrayXXd values = Eigen::ArrayXXd::Random(cells, realizations);
  for (Eigen::Index cell = 1; cell < cells; ++cell)
    values.row(cell) += values.row(cell - 1);
  return values;
}

} // namespace

TEST(Values, MomentsEqualPlainOnes)
{
  Eigen::ArrayXXd given = Eigen::ArrayXXd::Random(1100, 19);
  given = (given > 0.8).select(std::nan(""), given + 1000);
  given.col(11) = given.col(2);
  on_every_target([&] {
    for (const ValueOptions options : {ValueOptions{false, false}, {false, true}, {true, true}})
    {
      check_moments<float>(given, options);
      check_moments<double>(given, options);
    }
  });
}

TEST(Values, AChainsSumsHaveTheirTrueVariance)
{
  constexpr double memory = 0.8;
  constexpr int steps = 600;
  Random random(1, 0);
  Eigen::ArrayXXd chain =
    Eigen::ArrayXXd::NullaryExpr(2000, steps, [&] { return random.normal(0, 1); });
  for (int step = 1; step < steps; ++step)
    chain.col(step) =
      memory * chain.col(step - 1) + std::sqrt(1 - memory * memory) * chain.col(step);
  Eigen::ArrayXXd doubled(chain.rows(), 2 * steps);
  for (int step = 0; step < 2 * steps; ++step)
    doubled.col(step) = chain.col(step / 2);

  Executor executor;
  MatrixSource<double> source(doubled);
  const Dependence found = find_dependence(read_values(source, {}, {}, executor), executor);
  std::vector<double> factors(2 * steps);
  factors[10] = factors[11] = factors[14] = 1;
  EXPECT_NEAR(found.variance_of_sum(factors), 4 + 1 + 4 * memory * memory, 0.1);
  EXPECT_NEAR(found.effective_size(), steps * (1 - memory) / (1 + memory), 7);
}

TEST(Values, AreRefusedPastTheMemoryLimit)
{
  Executor executor;
  MatrixSource<float> source(Eigen::ArrayXXd::Random(1000, 100));
  StackOptions options;
  options.memory_limit = 200'000;
  EXPECT_EQ(read_values(source, options, {}, executor).cells(), 1000);
  const auto keep = [&] { return read_values(source, options, {false, true}, executor).cells(); };
  EXPECT_THAT(keep, ::testing::ThrowsMessage<Error>(::testing::HasSubstr("GB are free")));
}

TEST(GaussianGain, DependsNeitherOnScheduleNorOnBatches)
{
  const Eigen::ArrayXXd given = random_walks(9000, 30);
  Samples samples;
  for (CellId id = 0; id < 9000; id += 200)
    samples[id] = 1;
  Executor forwards;
  Backwards backwards;
  MatrixSource<double> at_once(given);
  MatrixSource<double> one_by_one(given, 1);
  EXPECT_EQ(gains(at_once, samples, 0.5, GainEstimator::Corrected, forwards),
    gains(one_by_one, samples, 0.5, GainEstimator::Corrected, backwards));
}

TEST(GaussianGain, OneSampleHasItsClosedFormAtAnyNoise)
{
  Executor executor;
  Eigen::ArrayXXd given = random_walks(70, 50);
  given.row(69) = -3 * given.row(4);
  MatrixSource<double> source(given);
  const double variance = (given.row(4) - given.row(4).mean()).square().sum() / 49;
  for (const double noise : {10.0, 1.0, 3e-2, 1e-3, 1e-5})
  {
    const auto found = gains(source, {{4, 1}}, noise, GainEstimator::PlugIn, executor);
    const double bits = std::log2(1 + variance / (noise * noise)) / 2;
    EXPECT_NEAR(found[69], bits, 1e-3);
    EXPECT_NEAR(found.back(), bits, 1e-6);
  }
}

} // namespace litho::test
