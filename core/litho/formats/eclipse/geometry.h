#pragma once

#include "litho/formats/eclipse/cell_arrays.h"

namespace litho::formats
{

/// The corner-point or block-centred grid in map coordinates, or null if the file has neither.
[[nodiscard]] std::shared_ptr<const Grid> eclipse_geometry(const InputFile& file,
  const Keywords& keywords, const Cells& cells, CellArrays& arrays, const ReadContext& context);

} // namespace litho::formats
