#include "totals/selection.h"

#include "arrays/unit_legend.h"
#include "grids/hidden.h"
#include "litho/base/error.h"
#include "litho/stack/names.h"
#include "measuring/update.h"
#include "totals/named_arrays.h"

#include <vtkDataSet.h>

#include <map>
#include <set>

namespace litho
{
namespace
{

/// A number, or a label.
using ZoneKey = std::pair<double, std::string>;

std::optional<ZoneKey> zone_at(vtkAbstractArray* array, std::size_t cell)
{
  const vtkVariant entry = array->GetVariantValue(static_cast<vtkIdType>(cell));
  if (!entry.IsString())
    return std::isnan(entry.ToDouble()) ? std::nullopt
                                        : std::optional(ZoneKey(entry.ToDouble(), ""));
  const std::string label(trim(entry.ToString()));
  return label.empty() ? std::nullopt : std::optional(ZoneKey(0, label));
}

NamedZones shared_zones(Update& update, const std::string& name)
{
  vtkAbstractArray* array = shared_array(update, name, "Zones");
  const std::size_t cells = update.ensemble.numbering().cells;
  const auto hidden = hidden_flags(update.ensemble.grid(), update.ensemble.stack().association);
  const auto key_of = [&](std::size_t cell) {
    return hidden.empty() || hidden[cell] == 0 ? zone_at(array, cell) : std::nullopt;
  };
  std::set<ZoneKey> keys;
  for (std::size_t cell = 0; cell < cells && keys.size() <= max_zones; ++cell)
    if (const auto key = key_of(cell))
      keys.insert(*key);
  std::vector<double> numbers;
  std::vector<std::string> labels;
  for (const auto& [number, label] : keys)
  {
    numbers.push_back(number);
    labels.push_back(label);
  }
  numbers = update.ranks().join(std::move(numbers));
  labels = update.ranks().join(std::move(labels));
  std::map<ZoneKey, std::uint32_t> places;
  for (std::size_t index = 0; index < numbers.size(); ++index)
    places[{numbers[index], labels[index]}] = 0;
  if (places.size() > max_zones)
    throw Error("Zones is '", name, "', which has more than ", max_zones, " different values.");

  UnitNames legend;
  read_unit_names(update.ensemble.grid(), name, legend);
  NamedZones zones;
  for (auto& [key, place] : places)
  {
    place = zones.names.size();
    const auto& [number, label] = key;
    zones.names.push_back(!label.empty()            ? label
                          : legend.contains(number) ? legend[number]
                                                    : text(number));
  }
  for (std::size_t cell = 0; cell < cells; ++cell)
  {
    const auto key = key_of(cell);
    zones.zoning.of_cell.push_back(key ? places[*key] : places.size());
  }
  return zones;
}

} // namespace

std::size_t unit_property(const Update& update, const std::string& name)
{
  if (!name.empty())
    return update.ensemble.find_property(name, "Unit Array");
  if (!update.stored().continuous)
    return update.property;
  const StoredStack& stack = update.ensemble.stack();
  if (std::ranges::count(stack.properties, false, &StoredProperty::continuous) != 1)
    throw Error(
      "Units are given, so choose the property that has them as Unit Array. The stack has ",
      stack.list_properties(), ".");
  return std::ranges::find(stack.properties, false, &StoredProperty::continuous) -
         stack.properties.begin();
}

ChosenUnits choose_units(
  Update& update, std::size_t property, const std::vector<std::string>& names)
{
  const StoredProperty& stored = update.ensemble.stack().properties[property];
  ChosenUnits chosen{update.ensemble.census(property, update.executor).stack(), {}};
  for (std::size_t unit = 0; names.empty() && unit < stored.units.size(); ++unit)
    if (stored.units[unit].name != outside_unit)
      chosen.outcomes.push_back(unit);
  for (const std::string& name : names)
  {
    auto unit = find_name(stored.units, std::array{name}, &Unit::name);
    for (std::size_t index = 0; !unit && index < stored.units.size(); ++index)
      if (parse_code(name) == Code(stored.units[index].code))
        unit = index;
    if (!unit)
      throw Error("Units has '", name, "', but those of '", stored.name, "' are ",
        list_names(stored.units), ".");
    chosen.outcomes.push_back(*unit);
  }
  return chosen;
}

NamedZones find_zones(Update& update, const std::string& name)
{
  NamedZones zones;
  if (const auto property = update.ensemble.stack().find(name))
  {
    zones.zoning.property = update.ensemble.census(*property, update.executor).stack();
    for (const Unit& unit : update.ensemble.stack().properties[*property].units)
      if (unit.name != outside_unit)
        zones.names.push_back(unit.name);
  }
  else
    zones = shared_zones(update, name);
  zones.names.emplace_back("no zone");
  zones.zoning.count = zones.names.size();
  return zones;
}

} // namespace litho
