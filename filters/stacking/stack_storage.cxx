#include "stacking/stack_storage.h"

#include "arrays/array_names.h"
#include "arrays/field_numbers.h"
#include "arrays/result_arrays.h"
#include "litho/base/error.h"

#include <vtkBase64Utilities.h>
#include <vtkDataSet.h>
#include <vtkInformation.h>
#include <vtkInformationStringVectorKey.h>
#include <vtkStringArray.h>
#include <vtkTypeUInt32Array.h>
#include <vtkTypeUInt64Array.h>

namespace litho
{
namespace
{

constexpr const char* keys_name = "StackCell";
constexpr const char* description_name = "StackDescription";
constexpr const char* bits_start = "StackBits";
constexpr const char* checks_start = "StackChecks";
constexpr const char* values_start = "StackValues_";
constexpr const char* value_checks_start = "StackValueChecks_";

// VTK owns its keys. This one must exist before a saved file names it.
vtkInformationStringVectorKey* const description_key =
  new vtkInformationStringVectorKey("DESCRIPTION", "LithoEntropy");
/// VTK's legacy reader, which also serves between processes, cuts lines at 256 characters.
constexpr std::size_t bytes_per_line = 150;

template <typename Array = vtkTypeUInt32Array, typename T>
void add_packed(Buffer<T> packed, std::size_t per_cell, const std::string& name, int association,
  vtkDataSet* grid)
{
  using Value = typename Array::ValueType;
  const auto components = static_cast<int>(per_cell * sizeof(T) / sizeof(Value));
  vtkNew<OpaqueArray<Array>> array;
  array->SetName(name.c_str());
  array->SetNumberOfComponents(components);
  array->SetArray(reinterpret_cast<Value*>(packed.release()),
    grid->GetNumberOfElements(association) * components, 0, vtkAbstractArray::VTK_DATA_ARRAY_FREE);
  grid->GetAttributes(association)->AddArray(array);
}

/// Three words go as six halves, because Transform would turn them as a vector.
void add_words(Buffer<Word> words, std::size_t per_cell, const std::string& name, int association,
  vtkDataSet* grid)
{
  if (per_cell == 3)
    add_packed(std::move(words), per_cell, name, association, grid);
  else
    add_packed<vtkTypeUInt64Array>(std::move(words), per_cell, name, association, grid);
}

std::vector<std::string> stack_arrays(vtkFieldData* arrays)
{
  std::vector<std::string> names;
  for (int index = 0; index < arrays->GetNumberOfArrays(); ++index)
    if (const char* name = arrays->GetArrayName(index))
      for (const char* start :
        {bits_start, checks_start, values_start, value_checks_start, keys_name})
        if (std::string_view(name).starts_with(start))
          names.emplace_back(name);
  return names;
}

void bind_classes(StoredProperty& property, int association, vtkDataSet* grid)
{
  StackView& view = property.classes;
  view.words =
    packed_array<Word>(grid, association, bits_start + property.suffix, view.layout.cell_words());
  view.checks = packed_array<std::uint32_t>(grid, association, checks_start + property.suffix, 1);
}

void bind_values(StoredProperty& property, int association, vtkDataSet* grid)
{
  ValueView& view = property.values;
  view.words =
    packed_array<Word>(grid, association, values_start + property.name, view.cell_words());
  view.checks =
    packed_array<std::uint32_t>(grid, association, value_checks_start + property.name, 1);
}

} // namespace

void refuse_array(const std::string& array, const char* fault)
{
  throw Error("The stack is ruined: its array '", array, "' ", fault,
    ". Apply the filter that did this before Realization Stack, or after the measure.");
}

template <typename T>
std::span<const T> packed_array(
  vtkDataSet* grid, int association, const std::string& name, std::size_t per_cell)
{
  vtkDataArray* array = grid->GetAttributes(association)->GetArray(name.c_str());
  if (!array)
    refuse_array(name, "is lost");
  if (array->GetDataTypeMin() != 0 || array->GetDataTypeSize() < 4 ||
      !array->HasStandardMemoryLayout())
    refuse_array(name, "has been converted to another type");
  const std::size_t cells = grid->GetNumberOfElements(association);
  if (std::cmp_not_equal(
        array->GetNumberOfComponents() * array->GetDataTypeSize(), per_cell * sizeof(T)) ||
      std::cmp_not_equal(array->GetNumberOfTuples(), cells))
    refuse_array(name, "has the wrong size");
  return {static_cast<const T*>(array->GetVoidPointer(0)), cells * per_cell};
}

template std::span<const Word> packed_array(vtkDataSet*, int, const std::string&, std::size_t);
template std::span<const std::uint32_t> packed_array(
  vtkDataSet*, int, const std::string&, std::size_t);

bool holds_stack(vtkDataSet* grid)
{
  for (const int association : {vtkDataObject::CELL, vtkDataObject::POINT})
    for (const std::string& name : stack_arrays(grid->GetAttributes(association)))
      if (name.starts_with(bits_start) || name.starts_with(values_start))
        return true;
  return false;
}

void remove_stack(vtkDataSet* grid)
{
  for (const int association : {vtkDataObject::CELL, vtkDataObject::POINT})
    remove_arrays(grid->GetAttributes(association), stack_arrays(grid->GetAttributes(association)));
  remove_arrays(grid->GetFieldData(), {stack_header_name, description_name});
}

void store_classes(PackedStack classes, StoredProperty& property, int association, vtkDataSet* grid)
{
  property.units = std::move(classes.units);
  property.classes.layout = classes.layout;
  add_words(std::move(classes.words), classes.layout.cell_words(), bits_start + property.suffix,
    association, grid);
  add_packed(std::move(classes.checks), 1, checks_start + property.suffix, association, grid);
  // For the menus of the Properties panel.
  grid->GetAttributes(association)
    ->GetArray((bits_start + property.suffix).c_str())
    ->SetComponentName(0, property.name.c_str());
  bind_classes(property, association, grid);
}

void store_values(PackedValues values, StoredProperty& property, int association, vtkDataSet* grid)
{
  property.values.realizations = values.realizations;
  add_words(std::move(values.words), property.values.cell_words(), values_start + property.name,
    association, grid);
  add_packed(std::move(values.checks), 1, value_checks_start + property.name, association, grid);
  bind_values(property, association, grid);
}

void store_cell_keys(Buffer<Word> keys, int association, vtkDataSet* grid)
{
  add_packed(std::move(keys), 1, keys_name, association, grid);
}

std::span<const Word> cell_keys(int association, vtkDataSet* grid)
{
  return packed_array<Word>(grid, association, keys_name, 1);
}

void store_description(const StoredStack& stack, vtkDataSet* grid)
{
  const std::string description = describe_stack(stack);
  // Slice drops field data, and some writers drop an array's information, so it goes in both.
  vtkNew<vtkStringArray> field;
  field->SetName(description_name);
  field->InsertNextValue(description);
  grid->GetFieldData()->AddArray(field);
  add_numbers(grid->GetFieldData(), stack_header_name, std::array<double, 1>{stack_format});

  // The old array may be that of the input too.
  vtkDataSetAttributes* arrays = grid->GetAttributes(stack.association);
  vtkNew<OpaqueArray<vtkTypeUInt32Array>> keys;
  keys->ShallowCopy(arrays->GetArray(keys_name));
  keys->SetName(keys_name);
  keys->GetInformation()->Remove(description_key);
  for (std::size_t start = 0; start < description.size(); start += bytes_per_line)
  {
    std::array<char, 2 * bytes_per_line> line{};
    vtkBase64Utilities::Encode(reinterpret_cast<const unsigned char*>(&description[start]),
      std::min(bytes_per_line, description.size() - start),
      reinterpret_cast<unsigned char*>(line.data()));
    keys->GetInformation()->Append(description_key, line.data());
  }
  arrays->AddArray(keys);

  for (const TableColumn& column : stack.table.columns)
    add_numbers(grid->GetFieldData(), array_name(column.name).c_str(), column.numbers);
}

std::string stored_description(vtkDataSet* grid)
{
  if (const auto header = get_numbers(grid->GetFieldData(), stack_header_name); !header.empty())
    check_format(header[0]);
  std::string description;
  for (const int association : {vtkDataObject::CELL, vtkDataObject::POINT})
  {
    vtkDataArray* keys = grid->GetAttributes(association)->GetArray(keys_name);
    vtkInformation* lines = keys && description.empty() ? keys->GetInformation() : nullptr;
    for (int index = 0; lines && index < lines->Length(description_key); ++index)
    {
      const std::string_view line = lines->Get(description_key, index);
      std::string bytes(line.size(), '\0');
      bytes.resize(
        vtkBase64Utilities::DecodeSafely(reinterpret_cast<const unsigned char*>(line.data()),
          line.size(), reinterpret_cast<unsigned char*>(bytes.data()), bytes.size()));
      description += bytes;
    }
  }
  auto* field =
    vtkStringArray::SafeDownCast(grid->GetFieldData()->GetAbstractArray(description_name));
  return description.empty() && field && field->GetNumberOfValues() > 0 ? field->GetValue(0)
                                                                        : description;
}

void bind_stack(StoredStack& stack, vtkDataSet* grid)
{
  const int association = stack.association;
  const bool empty = grid->GetNumberOfElements(association) == 0;
  if (empty)
    store_cell_keys(Buffer<Word>(0), association, grid);
  for (StoredProperty& property : stack.properties)
  {
    const StackLayout layout = property.classes.layout;
    if (empty && property.has_classes())
      store_classes(
        {0, layout.realizations, property.units, layout.has_missing}, property, association, grid);
    if (empty && property.has_values())
      store_values({stack.table.size(), Buffer<Word>(0), Buffer<std::uint32_t>(0)}, property,
        association, grid);
    if (property.has_classes())
      bind_classes(property, association, grid);
    if (property.has_values())
      bind_values(property, association, grid);
  }
  std::ignore = cell_keys(association, grid);
}

} // namespace litho
