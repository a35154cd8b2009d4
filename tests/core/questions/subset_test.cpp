#include "litho/stack/subset.h"

#include "ensembles.h"
#include "targets.h"

#include <random>

namespace litho::test
{

TEST(Subset, EqualsTheStackOfTheKeptRealizations)
{
  on_every_target([] {
    std::mt19937 random(1);
    Executor executor;
    for (const std::size_t realizations : {3, 64, 65, 128, 333})
      for (const unsigned percent : {5, 50, 100})
      {
        const Ensemble whole({realizations, 5, 0.2}, 70, percent);
        BitSet kept(divide_up(realizations, word_bits));
        std::vector<Column> chosen(whole.columns.size());
        for (std::size_t realization = 0; realization < realizations; ++realization)
          if (realization == 1 || random() % 100 < percent)
          {
            insert(kept, realization);
            for (std::size_t cell = 0; cell < chosen.size(); ++cell)
              chosen[cell].push_back(whole.columns[cell][realization]);
          }
        const std::vector<Unit> units{{0, "a"}, {1, "b"}, {2, "c"}, {3, "d"}, {4, "e"}};
        const PackedStack found = subset_stack(whole.view(), units, kept, executor);
        Ensemble expected({chosen[0].size(), 5, 0.2}, chosen);
        kernels::check_cells(expected.words.data(), expected.layout.cell_words(),
          check_seed(expected.layout, units), expected.checks);
        EXPECT_EQ(found.layout.realizations, chosen[0].size());
        EXPECT_TRUE(std::ranges::equal(found.view().words, expected.words));
        EXPECT_TRUE(std::ranges::equal(found.view().checks, expected.checks));
      }
  });
}

} // namespace litho::test
