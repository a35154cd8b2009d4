#pragma once

#include <cstdint>
#include <vector>

class vtkDataSet;

namespace litho
{

/// 1 for each hidden cell or point, by `association` (vtkDataObject::CELL or POINT); empty if none
/// is. A cell is hidden with any of its points, and a point that a probe found no data for is too.
[[nodiscard]] std::vector<std::uint8_t> hidden_flags(vtkDataSet* grid, int association);

/// 1 for each cell or point that is a copy of another piece's; empty if none is.
[[nodiscard]] std::vector<std::uint8_t> duplicate_flags(vtkDataSet* grid, int association);

} // namespace litho
