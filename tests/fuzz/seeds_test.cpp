#include "litho/formats/input_file.h"
#include "targets.h"

#include <gtest/gtest.h>

#include <filesystem>

namespace
{

TEST(FuzzSeeds, AreReadWholeAndDoNoHarmCutShort)
{
  for (const auto& parser : std::filesystem::directory_iterator("seeds"))
    for (const auto& seed : std::filesystem::directory_iterator(parser))
    {
      SCOPED_TRACE(seed.path());
      const std::string name = parser.path().filename();
      const litho::formats::InputFile file(seed.path());
      EXPECT_GT(litho::fuzz::read_with(name, file.bytes()), 0U);
      for (std::size_t size = 0; size < file.bytes().size(); size += 3)
        EXPECT_NO_THROW(litho::fuzz::read_with(name, file.bytes().substr(0, size))) << size;
    }
}

} // namespace
