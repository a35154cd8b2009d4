#include "stacking/stack_storage.h"

#include "litho/error.h"
#include "litho/limits.h"
#include "support/arrays.h"
#include "support/field_numbers.h"

#include <vtkDataSet.h>
#include <vtkStringArray.h>
#include <vtkTypeUInt32Array.h>
#include <vtkTypeUInt64Array.h>

namespace litho
{
namespace
{

constexpr int format_version = 1;
constexpr const char* words_name = "StackBits";
constexpr const char* checks_name = "StackChecks";
constexpr const char* header_name = "StackHeader";
constexpr const char* codes_name = "StackUnitCodes";
constexpr const char* names_name = "StackUnitNames";
constexpr const char* edges_name = "StackBinEdges";

[[noreturn]] void refuse(const char* array, const char* fault)
{
  throw Error("The stack is ruined: its array '", array, "' ", fault,
    ". Apply the filter that did this before Realization Stack, or after the measure.");
}

template <typename T>
std::span<const T> get_packed(
  vtkDataSet* grid, int association, const char* name, std::size_t components)
{
  vtkDataArray* array = grid->GetAttributes(association)->GetArray(name);
  if (!array)
    refuse(name, "is lost");
  const bool whole = array->GetDataType() != VTK_FLOAT && array->GetDataType() != VTK_DOUBLE;
  if (!whole || array->GetDataTypeSize() != sizeof(T) || !array->HasStandardMemoryLayout())
    refuse(name, "has been converted to another type");
  if (static_cast<std::size_t>(array->GetNumberOfComponents()) != components ||
      array->GetNumberOfTuples() != grid->GetNumberOfElements(association))
    refuse(name, "has the wrong size");
  return {static_cast<const T*>(array->GetVoidPointer(0)),
    static_cast<std::size_t>(array->GetNumberOfValues())};
}

} // namespace

bool holds_stack(vtkDataSet* grid)
{
  return grid->GetAttributes(vtkDataObject::CELL)->HasArray(words_name) ||
         grid->GetAttributes(vtkDataObject::POINT)->HasArray(words_name);
}

void store_stack(
  PackedStack stack, std::span<const double> bin_edges, int association, vtkDataSet* grid)
{
  const StackLayout& layout = stack.layout;
  const std::size_t cells = stack.checks.size();
  vtkNew<OpaqueArray<vtkTypeUInt64Array>> words;
  words->SetName(words_name);
  words->SetNumberOfComponents(static_cast<int>(layout.cell_words()));
  adopt(words.Get(), std::move(stack.words), cells * layout.cell_words());
  grid->GetAttributes(association)->AddArray(words);
  vtkNew<OpaqueArray<vtkTypeUInt32Array>> checks;
  checks->SetName(checks_name);
  adopt(checks.Get(), std::move(stack.checks), cells);
  grid->GetAttributes(association)->AddArray(checks);

  vtkFieldData* field = grid->GetFieldData();
  add_numbers(field, header_name,
    std::array<double, 4>{format_version, static_cast<double>(layout.realizations),
      layout.has_missing ? 1.0 : 0.0, static_cast<double>(association)});
  std::vector<double> codes;
  vtkNew<vtkStringArray> names;
  names->SetName(names_name);
  for (const Unit& unit : stack.units)
  {
    codes.push_back(unit.code);
    names->InsertNextValue(unit.name);
  }
  add_numbers(field, codes_name, codes);
  field->AddArray(names);
  if (!bin_edges.empty())
    add_numbers(field, edges_name, bin_edges);
}

StoredStack load_stack(vtkDataSet* grid)
{
  vtkFieldData* field = grid->GetFieldData();
  const std::vector<double> header = get_numbers(field, header_name);
  if (header.empty())
    refuse(header_name, "is lost from the field data");
  if (header[0] > format_version)
    throw Error("This stack has format version ", header[0], ", and this LithoEntropy reads up to ",
      format_version, ". Install a newer LithoEntropy.");
  if (header[0] != format_version || header.size() != 4 ||
      !(header[1] >= 2 && header[1] <= max_realizations))
    refuse(header_name, "has been changed");

  StoredStack stack;
  const std::vector<double> codes = get_numbers(field, codes_name);
  if (codes.empty() || codes.size() > max_units)
    refuse(codes_name, "is lost from the field data");
  auto* names = vtkStringArray::SafeDownCast(field->GetAbstractArray(names_name));
  if (!names || static_cast<std::size_t>(names->GetNumberOfValues()) != codes.size())
    refuse(names_name, "is lost from the field data");
  for (const double code : codes)
    stack.units.push_back({code, names->GetValue(static_cast<vtkIdType>(stack.units.size()))});
  stack.bin_edges = get_numbers(field, edges_name);

  // Probing copies cells' values to points whole, so the stack may have changed sides.
  const int first = header[3] == 0 ? vtkDataObject::POINT : vtkDataObject::CELL;
  const int other = vtkDataObject::POINT + vtkDataObject::CELL - first;
  stack.association = grid->GetAttributes(first)->HasArray(words_name) ? first : other;
  const StackLayout layout{static_cast<std::size_t>(header[1]), codes.size(), header[2] != 0};
  stack.view = {layout, get_packed<Word>(grid, stack.association, words_name, layout.cell_words()),
    get_packed<std::uint32_t>(grid, stack.association, checks_name, 1)};
  return stack;
}

} // namespace litho
