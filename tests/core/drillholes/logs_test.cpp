#include "formats/scratch.h"
#include "litho/drillholes/logs.h"

#include <gmock/gmock.h>

namespace litho::drillholes
{
namespace
{

using testing::ElementsAre;
using testing::IsNan;

TEST(Logs, SplitAHoleAtTheirEndsAndKeepItsOwnLog)
{
  const test::Scratch scratch;
  std::vector<Hole> holes{{"DH-007", {{0, 0, 0}, {0, 0, -10}, {10, 0, -10}}, {0, 10, 20}}};
  holes[0].logs["gamma"].values = {1, 2, 3};
  Report report;
  const Legends legends = add_logs(holes,
    {scratch.write("log.csv", "hole,from,to,rock\nDH7,10,14,ore\nDH7,0,10,sand\n")}, {}, report);
  EXPECT_THAT(holes[0].depths, ElementsAre(0, 10, 10, 14, 14, 20));
  EXPECT_THAT(holes[0].points[3], ElementsAre(4, 0, -10));
  EXPECT_THAT(holes[0].logs["gamma"].values, ElementsAre(1, 2, 2, 2, 2, 3));
  EXPECT_THAT(holes[0].logs["rock"].values, ElementsAre(1, 1, 0, 0, IsNan(), IsNan()));
  EXPECT_EQ(legends.at("rock"), (LogUnits{{0, "ore"}, {1, "sand"}}));
}

} // namespace
} // namespace litho::drillholes
