#pragma once

#include "litho/stack/packer.h"
#include "stacking/stack_description.h"

class vtkDataSet;

/// A stack as ordinary arrays of a data set, so that ParaView's own filters and writers carry it.
/// docs/architecture.md has the format.
namespace litho
{

/// The field array that starts with the version, in every format.
inline constexpr const char* stack_header_name = "StackHeader";

/// Of any format version.
[[nodiscard]] bool holds_stack(vtkDataSet* grid);
void remove_stack(vtkDataSet* grid);

/// Each adds a property's arrays, in place of any that it had.
void store_classes(
  PackedStack classes, StoredProperty& property, int association, vtkDataSet* grid);
void store_values(PackedValues values, StoredProperty& property, int association, vtkDataSet* grid);

/// A word for each cell, which its pieces share if it is cut. The low half is its place in the
/// stack's lattice, if there is one.
void store_cell_keys(Buffer<Word> keys, int association, vtkDataSet* grid);
[[nodiscard]] std::span<const Word> cell_keys(int association, vtkDataSet* grid);

/// Call it after any change to the stack, once the keys are stored.
void store_description(const StoredStack& stack, vtkDataSet* grid);
/// Empty if there is none.
[[nodiscard]] std::string stored_description(vtkDataSet* grid);

/// Points a described stack's views at a grid's arrays, which it adds if the grid has no cells.
/// Throws if one is lost or does not fit.
void bind_stack(StoredStack& stack, vtkDataSet* grid);

/// The values of an array that may hold them in pieces of another width.
template <typename T>
[[nodiscard]] std::span<const T> packed_array(
  vtkDataSet* grid, int association, const std::string& name, std::size_t per_cell);
[[noreturn]] void refuse_array(const std::string& array, const char* fault);

} // namespace litho
