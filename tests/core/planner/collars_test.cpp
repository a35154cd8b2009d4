#include "litho/base/error.h"
#include "litho/planner/collars.h"

#include "litho/geometry/bearing.h"

#include <gtest/gtest.h>

namespace litho::test
{
namespace
{

TEST(Collars, TheLatticeFitsTheModelsShape)
{
  const auto lattice = [](const Point& size, std::size_t count) {
    const Box model{Point::Zero(), size};
    return collar_lattice(model, model, {1, 1, 0}, false, count);
  };
  EXPECT_EQ(lattice({100, 100, 9}, 400).size(), 400U);
  EXPECT_EQ(lattice({100, 100, 9}, 400)[21], Point(7.5, 7.5, 9));
  EXPECT_EQ(lattice({25, 1, 9}, 400).size(), 25U);
  EXPECT_EQ(lattice({1, 1000, 9}, 400).size(), 400U);
  EXPECT_EQ(lattice({40, 0, 9}, 8).back(), Point(37.5, 0, 9));
  EXPECT_EQ(lattice({9, 9, 9}, 1), std::vector{Point(4.5, 4.5, 9)});
}

TEST(Collars, BearingsGoThereAndBack)
{
  EXPECT_TRUE((Bearing{90, 30}.direction().isApprox(Point(std::sqrt(0.75), 0, -0.5))));
  for (const Bearing& bearing :
    fan_of(std::array{0.0, 45.0, 200.0}, std::array{-20.0, 0.0, 60.0, 90.0}))
  {
    EXPECT_DOUBLE_EQ(Bearing::of(7 * bearing.direction()).azimuth, bearing.azimuth);
    EXPECT_DOUBLE_EQ(Bearing::of(7 * bearing.direction()).dip, bearing.dip);
  }
  EXPECT_THROW(std::ignore = fan_of(std::array{0.0}, std::array{91.0}), Error);
}

} // namespace
} // namespace litho::test
