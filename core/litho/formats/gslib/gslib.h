#pragma once

#include "litho/formats/realization.h"

namespace litho::formats
{

/// A GSLIB or GeoEAS grid, with realizations as appended rows, as columns, or both. Opening it
/// counts its values.
[[nodiscard]] std::unique_ptr<RealizationFile> open_gslib(
  const InputFile& file, const ReadContext& context);

} // namespace litho::formats
