#pragma once

#include "litho/formats/text/words.h"
#include "support/list_property.h"
#include "support/pipeline.h"

/// Which files the readers offer themselves for in File > Open.
namespace litho
{

/// For CanReadFile: whether the file opens, and passes a test that may throw.
template <typename Test>
[[nodiscard]] bool opens_and_passes(const char* path, const Test& test)
{
  bool passed = false;
  return !fault_of([&] { passed = test(formats::InputFile(or_empty(path))); }) && passed;
}

/// Whether ParaView opens files of this name without asking, as plain tables or points. A reader
/// that offered itself for any x, y and z in them would add a question to every such file.
[[nodiscard]] inline bool has_plain_table_name(const formats::InputFile& file)
{
  return formats::is_listed(formats::extension(file.path()), ".txt .tsv .xyz");
}

} // namespace litho
