#include "stacking/stack_description.h"

#include "arrays/array_names.h"
#include "litho/base/error.h"
#include "litho/base/limits.h"
#include "litho/spelling/letters.h"
#include "litho/stack/names.h"

#include <vtk_jsoncpp.h>

#include <cmath>

namespace litho
{
namespace
{

template <typename List>
Json::Value list_of(const List& items)
{
  Json::Value list(Json::arrayValue);
  for (const auto& item : items)
    if constexpr (std::is_integral_v<typename List::value_type>)
      list.append(static_cast<Json::UInt64>(item));
    else
      list.append(item);
  return list;
}

template <typename T>
std::vector<T> items_of(const Json::Value& list)
{
  std::vector<T> items;
  for (const Json::Value& item : list)
    if constexpr (std::is_integral_v<T>)
      items.push_back(item.asUInt64());
    else
      items.push_back(item.as<T>());
  return items;
}

Json::Value describe_property(const StoredProperty& property)
{
  Json::Value entry;
  entry["name"] = property.name;
  entry["suffix"] = property.suffix;
  for (const Unit& unit : property.units)
  {
    entry["codes"].append(unit.code);
    entry["units"].append(unit.name);
  }
  entry["missing"] = property.classes.layout.has_missing;
  entry["continuous"] = property.continuous;
  entry["integers"] = property.integers;
  entry["edges"] = list_of(property.bin_edges);
  entry["values"] = property.has_values();
  entry["error"] = property.value_error;
  return entry;
}

StoredProperty parse_property(const Json::Value& entry, std::size_t realizations)
{
  StoredProperty property{entry["name"].asString(), entry["suffix"].asString()};
  for (Json::ArrayIndex unit = 0; unit < entry["units"].size(); ++unit)
    property.units.push_back({entry["codes"][unit].asDouble(), entry["units"][unit].asString()});
  property.classes.layout = {realizations, property.units.size(), entry["missing"].asBool()};
  property.continuous = entry["continuous"].asBool();
  property.integers = entry["integers"].asBool();
  property.bin_edges = items_of<double>(entry["edges"]);
  property.values.realizations = entry["values"].asBool() ? realizations : 0;
  property.value_error = entry["error"].asDouble();
  return property;
}

StoredStack parse_stack(const Json::Value& root)
{
  StoredStack stack;
  RealizationTable& table = stack.table;
  table.names = items_of<std::string>(root["names"]);
  table.weights = items_of<double>(root["weights"]);
  table.groups = items_of<std::size_t>(root["groups"]);
  for (const Json::Value& column : root["columns"])
    table.columns.push_back({column["name"].asString(), items_of<double>(column["numbers"]),
      items_of<std::string>(column["labels"])});
  for (const Json::Value& entry : root["properties"])
    stack.properties.push_back(parse_property(entry, table.size()));
  for (Json::ArrayIndex axis = 0; axis < 3; ++axis)
    stack.lattice[axis] = root["lattice"][axis].asUInt64();
  stack.matching = root["matching"].asString();
  stack.association = root["association"].asInt() == 0 ? 0 : 1;
  return stack;
}

bool hangs_together(const StoredStack& stack)
{
  const RealizationTable& table = stack.table;
  const auto fits = [&](const auto& list) { return list.empty() || list.size() == table.size(); };
  const auto is_first = [&](std::size_t member) {
    return member < table.groups.size() && table.groups[member] == member;
  };
  const auto is_whole = [&](const TableColumn& column) {
    return column.numbers.size() == table.size() &&
           std::ranges::none_of(column.numbers, [&](double number) {
             return !column.labels.empty() && (number < 0 || number >= column.labels.size());
           });
  };
  const auto is_usable = [](const StoredProperty& property) {
    return property.units.size() <= max_units && (property.has_classes() || property.has_values());
  };
  return table.size() >= 2 && table.size() <= max_realizations && fits(table.weights) &&
         fits(table.groups) && std::ranges::all_of(table.groups, is_first) &&
         std::ranges::all_of(table.columns, is_whole) && !stack.properties.empty() &&
         std::ranges::all_of(stack.properties, is_usable);
}

} // namespace

void check_format(double version)
{
  if (version > stack_format)
    throw Error("This stack has format version ", version, ", and this LithoEntropy reads up to ",
      stack_format, ". Install a newer LithoEntropy.");
}

std::string property_name(std::string label)
{
  constexpr const char* separators = " _-.#:";
  if (const std::size_t star = label.find('*'); star != std::string::npos)
  {
    const std::size_t kept = star == 0 ? 0 : label.find_last_not_of(separators, star - 1) + 1;
    label.erase(kept, star + 1 - kept);
    std::erase(label, '*');
    label.erase(0, label.find_first_not_of(separators));
  }
  return label.empty() ? "Values" : array_name(label);
}

std::optional<std::size_t> StoredStack::find(const std::string& name) const
{
  if (name.empty())
    return 0;
  const std::string stem = text(without_number(name), '*');
  const std::string own = name.starts_with("Stack") ? name.substr(name.find('_') + 1) : name;
  for (std::size_t index = 0; index < properties.size(); ++index)
    if (name == "StackBits" + properties[index].suffix)
      return index;
  return find_name(properties, std::array{name, property_name(name), property_name(stem), own},
    &StoredProperty::name);
}

std::string StoredStack::list_properties() const
{
  std::vector<std::string> names;
  names.reserve(properties.size());
  for (const StoredProperty& property : properties)
    names.push_back(text("'", property.name, "'"));
  return listed(names);
}

std::string describe_stack(const StoredStack& stack)
{
  Json::Value root;
  root["version"] = stack_format;
  root["association"] = stack.association;
  root["lattice"] = list_of(stack.lattice);
  root["matching"] = stack.matching;
  for (const StoredProperty& property : stack.properties)
    root["properties"].append(describe_property(property));
  root["names"] = list_of(stack.table.names);
  root["weights"] = list_of(stack.table.weights);
  root["groups"] = list_of(stack.table.groups);
  for (const TableColumn& column : stack.table.columns)
  {
    Json::Value& entry = root["columns"].append({});
    entry["name"] = column.name;
    entry["numbers"] = list_of(column.numbers);
    entry["labels"] = list_of(column.labels);
  }
  Json::StreamWriterBuilder writer;
  writer["indentation"] = "";
  writer["useSpecialFloats"] = true;
  // Names go into the checks, so their bytes must stay as they are.
  writer["emitUTF8"] = true;
  return Json::writeString(writer, root);
}

StoredStack parse_description(const std::string& description)
{
  Json::CharReaderBuilder builder;
  builder["allowSpecialFloats"] = true;
  const std::unique_ptr<Json::CharReader> reader(builder.newCharReader());
  try
  {
    Json::Value root;
    reader->parse(description.data(), description.data() + description.size(), &root, nullptr);
    const int version = root["version"].asInt();
    check_format(version);
    if (StoredStack stack = parse_stack(root); version == stack_format && hangs_together(stack))
      return stack;
  }
  catch (const Json::Exception&)
  {
    // The message below says it in the user's words.
  }
  throw Error("The stack is ruined: its description has been changed.");
}

} // namespace litho
