#include "weighting/constraints.h"

#include "arrays/unit_legend.h"
#include "litho/base/error.h"
#include "litho/measures/unit_shares.h"
#include "litho/spelling/letters.h"
#include "litho/stack/names.h"
#include "measuring/update.h"

#include <unordered_map>

namespace litho
{
namespace
{

double parse_target(const std::string& typed, const std::string& name)
{
  std::string number(trim(typed));
  const bool percent = number.ends_with('%');
  number.resize(number.size() - (percent ? 1 : 0));
  const auto value = parse_code(number);
  if (!value || !std::isfinite(value->nearest))
    throw Error("The value for ", name, " is '", typed, "', which is not a number such as 0.25.");
  return value->nearest / (percent ? 100 : 1);
}

/// By its name as it is, else in any case, else by its code.
std::size_t find_unit(std::span<const Unit> units, const std::string& typed)
{
  if (const auto unit = find_name(units, std::array{trim(typed)}, &Unit::name))
    return *unit;
  for (std::size_t unit = 0; unit < units.size(); ++unit)
    if (parse_code(typed) == units[unit].code)
      return unit;
  throw Error("There is no unit '", typed, "'. The units are ", list_names(units), ".");
}

/// By its name as it is, else in any case.
vtkAbstractArray* find_array(vtkFieldData* arrays, const std::string& typed)
{
  std::vector<std::string_view> names(arrays->GetNumberOfArrays());
  for (int index = 0; index < arrays->GetNumberOfArrays(); ++index)
    if (const char* name = arrays->GetArrayName(index))
      names[index] = name;
  const auto found = find_name(names, std::array{trim(typed)});
  return found && !names[*found].empty() ? arrays->GetAbstractArray(static_cast<int>(*found))
                                         : nullptr;
}

std::string list_arrays(vtkFieldData* arrays)
{
  std::vector<std::string> names;
  for (int index = 0; index < arrays->GetNumberOfArrays(); ++index)
    if (const char* name = arrays->GetArrayName(index);
        name && !std::string_view(name).starts_with("Stack") &&
        !std::string_view(name).ends_with(legend_name("")))
      names.push_back(text("'", name, "'"));
  return names.empty() ? "none" : listed(names);
}

/// Sets to 1 the cells that are not in the region.
void exclude_outside(Update& update, const std::string& region, std::span<std::uint8_t> excluded)
{
  if (excluded.empty())
    return;
  vtkFieldData* arrays = update.input_arrays();
  const std::size_t sign = find_array(arrays, region) ? std::string::npos : region.find('=');
  const std::string name = region.substr(0, sign);
  vtkAbstractArray* array = find_array(arrays, name);
  if (!array || array->GetNumberOfComponents() != 1)
    throw Error("The region '", region, "' names no ", update.element(),
      " array of one component that is the same in every realization. The grid has ",
      list_arrays(arrays), ".");

  const bool equals = sign != std::string::npos;
  const std::string wanted = equals ? folded(region.substr(region.rfind('=') + 1)) : "0";
  auto* numbers = vtkDataArray::SafeDownCast(array);
  const auto code = parse_code(wanted);
  if (numbers ? !code : !equals)
    throw Error(
      "The region '", region, "' needs the form ", name, "=", numbers ? "NUMBER." : "TEXT.");
  double number = code.value_or(0).nearest;
  number = array->GetDataType() == VTK_FLOAT ? static_cast<float>(number) : number;
  // Folding is slow, and the cells share a few labels.
  std::unordered_map<std::string, bool> outside;
  for (std::size_t cell = 0; cell < excluded.size(); ++cell)
    if (numbers)
    {
      const double value = numbers->GetComponent(static_cast<vtkIdType>(cell), 0);
      excluded[cell] |= std::isnan(value) || (value == number) != equals ? 1 : 0;
    }
    else
    {
      const auto [known, is_new] =
        outside.try_emplace(array->GetVariantValue(static_cast<vtkIdType>(cell)).ToString());
      if (is_new)
        known->second = folded(known->first) != wanted;
      excluded[cell] |= known->second ? 1 : 0;
    }
}

} // namespace

Constraint share_constraint(
  Update& update, const std::string& unit, const std::string& region, const std::string& target)
{
  const auto& units = update.stored().units;
  const std::size_t found = find_unit(units, unit);
  const std::string place(trim(region));
  Constraint constraint;
  constraint.name =
    text("the share of '", units[found].name, "'", place.empty() ? "" : " in '" + place + "'");
  constraint.target = parse_target(target, constraint.name);

  const Census& census = update.census();
  CellVolumes volumes = update.volumes();
  // Counting cells is exact, so realizations with equal shares get equal weights.
  volumes.common_volume = 1;
  std::vector<std::uint8_t> excluded(volumes.excluded.begin(), volumes.excluded.end());
  if (!place.empty())
  {
    excluded.resize(census.cells());
    exclude_outside(update, place, excluded);
    volumes.excluded = excluded;
  }
  constraint.values = unit_shares(census, found, volumes, update.executor);
  if (std::ranges::all_of(constraint.values, [](double share) { return std::isnan(share); }))
    throw Error("The region '", place, "' has no volume with data.");
  return constraint;
}

Constraint mean_constraint(
  const RealizationTable& table, const std::string& name, const std::string& target)
{
  Constraint constraint;
  constraint.name = text("the mean of '", trim(name), "'");
  constraint.target = parse_target(target, constraint.name);

  const TableColumn* column = table.find(trim(name));
  if (!column)
    throw Error("There is no number called '", name, "' with a value for each of the ",
      table.size(), " realizations. The Table and the field data have ", table.list_columns(), ".");
  constraint.values = column->complete_numbers();
  return constraint;
}

} // namespace litho
