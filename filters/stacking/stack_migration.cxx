#include "stacking/stack_migration.h"

#include "arrays/array_names.h"
#include "arrays/field_numbers.h"
#include "grids/hidden.h"
#include "litho/base/error.h"
#include "litho/base/limits.h"
#include "litho/stack/bin_edges.h"
#include "stacking/stack_storage.h"

#include <vtkDataSet.h>
#include <vtkDataSetAttributes.h>
#include <vtkStringArray.h>

namespace litho
{
namespace
{

constexpr const char* words_name = "StackBits";
constexpr const char* checks_name = "StackChecks";
constexpr const char* codes_name = "StackUnitCodes";
constexpr const char* names_name = "StackUnitNames";
constexpr const char* edges_name = "StackBinEdges";

std::vector<Unit> units_in(vtkFieldData* field)
{
  const std::vector<double> codes = get_numbers(field, codes_name);
  if (codes.empty() || codes.size() > max_units)
    refuse_array(codes_name, "is lost from the field data");
  auto* names = vtkStringArray::SafeDownCast(field->GetAbstractArray(names_name));
  if (!names || std::cmp_not_equal(names->GetNumberOfValues(), codes.size()))
    refuse_array(names_name, "is lost from the field data");
  std::vector<Unit> units;
  units.reserve(codes.size());
  for (const double code : codes)
    units.push_back({code, names->GetValue(static_cast<vtkIdType>(units.size()))});
  return units;
}

} // namespace

StoredStack migrate_first_format(vtkDataSet* grid, Executor& executor)
{
  vtkFieldData* field = grid->GetFieldData();
  // The version, the realizations, whether any value is missing, and the association.
  const std::vector<double> header = get_numbers(field, stack_header_name);
  if (header.empty())
    refuse_array(stack_header_name, "is lost from the field data");
  if (header[0] == stack_format)
    refuse_array("StackDescription", "is lost from the field data");
  if (header[0] != 1 || header.size() != 4 || !(header[1] >= 2 && header[1] <= max_realizations))
    refuse_array(stack_header_name, "has been changed");
  const std::vector<Unit> units = units_in(field);
  const StackLayout layout{static_cast<std::size_t>(header[1]), units.size(), header[2] != 0};

  StoredStack stack;
  const int first = header[3] == 0 ? vtkDataObject::POINT : vtkDataObject::CELL;
  stack.association = grid->GetAttributes(first)->HasArray(words_name) ? first : 1 - first;
  for (std::size_t realization = 0; realization < layout.realizations; ++realization)
    stack.table.names.push_back(text(realization));
  StoredProperty& property = stack.properties.emplace_back(StoredProperty{unnamed_property});
  property.bin_edges = get_numbers(field, edges_name);
  property.continuous = !property.bin_edges.empty();
  if (property.continuous && property.bin_edges.size() + 1 != units.size())
    refuse_array(edges_name, "has the wrong size");

  const auto words = packed_array<Word>(grid, stack.association, words_name, layout.cell_words());
  const auto checks = packed_array<std::uint32_t>(grid, stack.association, checks_name, 1);
  const std::vector<std::uint8_t> hidden = hidden_flags(grid, stack.association);
  // Bins get new names, and names go into the checks.
  PackedStack packed(checks.size(), layout.realizations,
    property.continuous ? bin_units(property.bin_edges, false) : units, layout.has_missing);
  std::ranges::copy(words, packed.words.begin());
  executor.for_ranges(checks.size(), std::size_t{1} << 14, [&](Range cells) {
    check_stored_cells(words, checks, check_seed(layout, units), hidden, cells);
    packed.seal(cells);
  });

  remove_stack(grid);
  remove_arrays(field, {codes_name, names_name, edges_name});
  store_classes(std::move(packed), property, stack.association, grid);
  return stack;
}

} // namespace litho
