#include "litho/stack/subset.h"

#include "questions/stacks.h"

namespace litho::testing
{

TEST(Subset, EqualsTheStackOfTheKeptRealizations)
{
  on_every_target([] {
    std::mt19937 random(1);
    Executor executor;
    for (const std::size_t realizations : {3, 64, 65, 128, 333})
      for (const unsigned percent : {5, 50, 100})
      {
        const Outcomes all = random_outcomes(percent, realizations, 70, 6);
        BitSet kept(divide_up(realizations, word_bits));
        Outcomes chosen;
        for (std::size_t realization = 0; realization < realizations; ++realization)
          if (realization == 1 || random() % 100 < percent)
          {
            insert(kept, realization);
            chosen.push_back(all[realization]);
          }
        const PackedStack whole = pack(all, 5, true);
        const PackedStack found = subset_stack(whole.view(), whole.units, kept, executor);
        const PackedStack expected = pack(chosen, 5, true);
        EXPECT_EQ(found.layout.realizations, chosen.size());
        EXPECT_TRUE(std::ranges::equal(found.view().words, expected.view().words));
        EXPECT_TRUE(std::ranges::equal(found.view().checks, expected.view().checks));
      }
  });
}

} // namespace litho::testing
