#include "litho/drill/log_groups.h"

#include "ensembles.h"

#include <gtest/gtest.h>

namespace litho::test
{
namespace
{

TEST(LogGroups, PlugInIsTheDifferenceOfJointEntropies)
{
  for (const Shape shape : {Shape{2, 2}, Shape{40, 2}, Shape{128, 3, 0.1}, Shape{300, 6},
         Shape{600, 12, 0.05}, Shape{2200, 3}})
  {
    const Ensemble ensemble(shape, 20, 6);
    std::vector<double> found(20);
    LogGroups({{}, ensemble.view(), {{ensemble.view()}}}, std::vector<HoleCells>{{0, 1}, {2}})
      .remaining(*ensemble.census, {0, found.size()}, found.data());
    for (std::size_t cell = 0; cell < found.size(); ++cell)
      EXPECT_NEAR(found[cell],
        ensemble.entropy({0, 1, 2, cell}, {cell}) - ensemble.entropy({0, 1, 2}, {cell}), 1e-9);
  }
}

} // namespace
} // namespace litho::test
