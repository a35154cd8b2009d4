#include "litho/stack/kernels/packing.h"

#include "litho/base/constants.h"
#include "litho/dependence/kernels/sequences.h"
#include "litho/kernels/value_range.h"

#include "ensembles.h"
#include "targets.h"

namespace litho::test
{
namespace
{

template <typename T>
class MatchKeys : public testing::Test
{
};
using Widths = testing::Types<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t>;
TYPED_TEST_SUITE(MatchKeys, Widths, );

TYPED_TEST(MatchKeys, GivesEachValueItsLabel)
{
  const std::vector<std::uint64_t> keys{7, 0, ~Word{0}, 0x8040201008040281};
  const std::vector<std::uint8_t> labels{3, 249, 0, 128};
  Random random(1, 0);
  std::vector<TypeParam> values;
  Column expected;
  while (values.size() < 1024)
  {
    const auto key = static_cast<std::size_t>(random.uniform() * 4);
    values.push_back(static_cast<TypeParam>(keys[key]));
    expected.push_back(labels[key]);
  }
  on_every_target([&] {
    Column found(values.size());
    EXPECT_TRUE(kernels::match_keys(values.data(), sizeof(TypeParam), keys, labels.data(), found));
    EXPECT_EQ(found, expected);
    std::vector<TypeParam> stray = values;
    stray[700] = 9;
    EXPECT_FALSE(kernels::match_keys(stray.data(), sizeof(TypeParam), keys, labels.data(), found));
    EXPECT_EQ(found[700], kernels::unmatched);
  });
}

std::vector<double> awkward_numbers()
{
  std::vector<double> values{NAN, -0.0, 0.5, 1.5, 2.5, -2.5, 1.9999, 1e17, -3.04, 1, 2};
  Random random(2, 0);
  while (values.size() < 640)
    values.push_back(random.normal(0, 3));
  return values;
}

TEST(Packing, RoundsAndBins)
{
  const std::vector<double> values = awkward_numbers();
  const std::vector<double> edges{-2.5, 0, 1, 2};
  on_every_target([&] {
    std::vector<double> rounded = values;
    const kernels::Wholeness wholeness = kernels::round_values(rounded);
    Column bins(values.size());
    kernels::bin_values(values, edges, 9, bins.data());
    Column float_bins(values.size());
    kernels::bin_values(std::vector<float>(values.begin(), values.end()),
      std::vector<float>(edges.begin(), edges.end()), 9, float_bins.data());
    EXPECT_EQ(float_bins, bins);
    EXPECT_TRUE(std::isnan(rounded[0]));
    EXPECT_EQ(bins[0], 9);
    std::uint64_t far = 0;
    for (std::size_t i = 1; i < values.size(); ++i)
    {
      EXPECT_EQ(rounded[i], std::nearbyint(values[i]));
      EXPECT_EQ(bins[i], std::ranges::upper_bound(edges, values[i]) - edges.begin());
      far += std::abs(values[i] - rounded[i]) > 0.05 ? 1 : 0;
    }
    EXPECT_EQ(wholeness.far, far);
    EXPECT_EQ(wholeness.highest, 1e17);
  });
}

TEST(Packing, SplitsAndTransposes)
{
  constexpr std::size_t width = 11;
  const Ensemble random({width * word_bits, 200}, {random_columns({width * word_bits, 200}, 9, 3)});
  on_every_target([&] {
    for (std::size_t cell = 0; cell < random.columns.size(); ++cell)
    {
      std::vector<Word> planes(8 * width);
      kernels::split_planes(random.columns[cell], 8, planes.data());
      EXPECT_TRUE(std::ranges::equal(planes, random.view().cell(cell)));
    }
    std::vector<Word> rows(random.words.begin(), random.words.begin() + word_bits * width);
    kernels::transpose_bits(rows.data(), width);
    for (std::size_t word = 0; word < rows.size(); ++word)
      for (std::size_t bit = 0; bit < word_bits; ++bit)
        ASSERT_EQ(
          rows[word] >> bit & 1, random.words[bit * width + word % width] >> word / width & 1);
  });
}

TEST(Packing, ChecksCellsAsSavedStacksExpect)
{
  std::array<Word, 64> words;
  for (std::size_t i = 0; i < words.size(); ++i)
    words[i] = mix_bits(i + 1);
  on_every_target([&] {
    for (const std::size_t width : {1, 3, 8, 21})
    {
      std::array<std::uint32_t, 3> checks;
      kernels::check_cells(words.data(), width, 77, checks);
      for (std::size_t cell = 0; cell < checks.size(); ++cell)
      {
        Word sum = 77;
        for (std::size_t i = 0; i < width; ++i)
        {
          const Word word = words[cell * width + i];
          sum += (word ^ word >> 32) * (mix_bits((i + 1) * hash_factor) | 1);
        }
        EXPECT_EQ(checks[cell], static_cast<std::uint32_t>(mix_bits(sum)));
      }
    }
  });
}

TEST(ValueRange, SkipsNaNAndFlaggedValues)
{
  const std::vector<double> values = awkward_numbers();
  const std::vector<int> whole(values.begin() + 8, values.end());
  Column flags(values.size(), 1);
  flags[7] = 3;
  on_every_target([&] {
    for (const std::size_t size : {3, 64, 637})
    {
      const std::span some(values.data(), size);
      const auto [low, high] = std::ranges::minmax(some.subspan(1));
      EXPECT_EQ(kernels::value_range(some, nullptr, 0), (std::array{low, high}));
    }
    EXPECT_EQ(kernels::value_range<double>(values, flags.data(), 2)[1],
      std::ranges::max(std::span(values).subspan(8)));
    EXPECT_EQ(kernels::value_range<int>(whole, nullptr, 0)[0], std::ranges::min(whole));
  });
}

TEST(Sequences, AgreeWithPlainLoops)
{
  for (const std::size_t size : {2, 64, 65, 700})
  {
    const Ensemble random({size, 6, 0.1}, 12, 4);
    const std::size_t width = random.layout.plane_words();
    on_every_target([&] {
      for (std::size_t cell = 1; cell < random.columns.size(); ++cell)
      {
        const Column& column = random.columns[cell];
        const Word* words = random.view().cell(cell).data();
        std::size_t changes = 0;
        std::size_t differences = 0;
        std::array<std::uint64_t, 3> at_lag{};
        std::vector<float> sums(width * word_bits, 1);
        kernels::add_to_members({words, width}, 2, sums.data());
        for (std::size_t r = 0; r < size; ++r)
        {
          differences += column[r] != random.columns[0][r] ? 1 : 0;
          changes += r > 0 && column[r] != column[r - 1] ? 1 : 0;
          EXPECT_EQ(sums[r], column[r] % 2 == 1 ? 3 : 1);
          if (r < 3 || std::max(column[r], column[r - 3]) == 6)
            continue;
          const int gap = column[r] - column[r - 3];
          at_lag = {at_lag[0] + 1, at_lag[1] + (gap != 0 ? 1 : 0), at_lag[2] + gap * gap};
        }
        EXPECT_EQ(kernels::count_changes(words, 3, size), changes);
        EXPECT_EQ(kernels::count_differences(words, random.words.data(), 3, width), differences);
        EXPECT_EQ(kernels::sum_at_lag(column, 3, 6, false).pairs, at_lag[0]);
        EXPECT_EQ(kernels::sum_at_lag(column, 3, 6, false).unlikeness, at_lag[1]);
        EXPECT_EQ(kernels::sum_at_lag(column, 3, 6, true).unlikeness, at_lag[2]);

        const std::array ends{std::size_t{1}, size / 2, size};
        std::array<std::uint32_t, 3> odd{};
        kernels::count_prefixes(words, ends, odd.data());
        for (std::size_t i = 0; i < ends.size(); ++i)
          EXPECT_EQ(odd[i], std::count_if(column.begin(), column.begin() + ends[i],
                              [](int value) { return value % 2 == 1; }));
      }
    });
  }
}

} // namespace
} // namespace litho::test
