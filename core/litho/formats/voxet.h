#pragma once

#include "litho/formats/realization.h"

namespace litho::formats
{

[[nodiscard]] bool is_voxet(const InputFile& file);

/// A GOCAD voxet header and the raw files that it names. Each node is the centre of a cell.
[[nodiscard]] Realization read_voxet(const std::string& path, const ReadContext& context);

} // namespace litho::formats
