#pragma once

#include "litho/measures/cell_entropy.h"

namespace litho
{

struct Update;

/// Puts the grid on port 0, with each cell's entropy and what it is made of. The weights are the
/// ensemble's, though the census may be from before they were set.
CellEntropyTotals map_entropy(
  Update& update, const Census& census, const CellVolumes& volumes, bool with_probabilities);

} // namespace litho
