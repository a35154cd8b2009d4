#include "targets.h"

#include <cstdint>

extern const char* fuzzed_parser;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
  litho::fuzz::read_with(fuzzed_parser, {reinterpret_cast<const char*>(data), size});
  return 0;
}
