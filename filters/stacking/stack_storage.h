#pragma once

#include "litho/stack/packer.h"

class vtkDataSet;

/// A stack as ordinary arrays of a data set, so that ParaView's own filters and writers carry it.
/// docs/architecture.md has the format.
namespace litho
{

/// A view of the stack in a data set, valid while that keeps its arrays.
struct StoredStack
{
  StackView view;
  std::vector<Unit> units;
  /// Empty unless the units are bins.
  std::vector<double> bin_edges;
  /// vtkDataObject::CELL or POINT.
  int association = 0;

  /// Everything but the cells, for a rank that has none.
  static auto fields(auto& self)
  {
    return std::tie(self.view.layout.realizations, self.view.layout.units,
      self.view.layout.has_missing, self.units, self.bin_edges, self.association);
  }
};

[[nodiscard]] bool holds_stack(vtkDataSet* grid);

void store_stack(
  PackedStack stack, std::span<const double> bin_edges, int association, vtkDataSet* grid);

/// Throws if a part of the stack is lost or does not fit the rest.
[[nodiscard]] StoredStack load_stack(vtkDataSet* grid);

} // namespace litho
