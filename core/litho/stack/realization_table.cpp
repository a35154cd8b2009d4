#include "litho/stack/realization_table.h"

#include "litho/base/constants.h"
#include "litho/base/error.h"
#include "litho/spelling/letters.h"
#include "litho/stack/code.h"
#include "litho/stack/names.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

namespace litho
{
namespace
{

/// The numbers in their names, if those tell them apart; otherwise their places.
std::vector<std::string> numbers_in(std::span<const std::string> names)
{
  std::vector<std::string> numbers;
  for (const std::string& name : names)
    if (const auto number = last_number(name))
      numbers.push_back(text(*number));
  if (std::set(numbers.begin(), numbers.end()).size() == names.size())
    return numbers;
  numbers.clear();
  for (std::size_t place = 0; place < names.size(); ++place)
    numbers.push_back(text(place));
  return numbers;
}

/// Whether a key that fits no names may only count the rows, or give names of its own.
bool leaves_order(const TableColumn& key, std::size_t realizations, bool none_found)
{
  const auto skips = [](double one, double next) { return next != one + 1; };
  return key.numbers.size() == realizations &&
         (key.labels.empty() ? std::ranges::adjacent_find(key.numbers, skips) == key.numbers.end()
                             : none_found);
}

/// Each realization's row, or nothing if they go by order.
std::vector<std::size_t> rows_by_key(const TableColumn& key, std::span<const std::string> names)
{
  std::multimap<std::string, std::size_t> row_of;
  for (std::size_t row = 0; row < key.numbers.size(); ++row)
    if (const double entry = key.numbers[row]; !std::isnan(entry))
      row_of.emplace(
        key.labels.empty() ? text(entry) : folded(key.labels[static_cast<std::size_t>(entry)]),
        row);

  std::vector<std::size_t> rows;
  std::vector<std::string> unmatched;
  for (const std::string& name :
    key.labels.empty() ? numbers_in(names) : std::vector(names.begin(), names.end()))
    if (const std::size_t count = row_of.count(folded(name)); count > 1)
      throw Error("The Table has ", count, " rows whose ", key.name, " is ", name, ".");
    else if (count == 0)
      unmatched.push_back(name);
    else
      rows.push_back(row_of.find(folded(name))->second);
  if (unmatched.empty())
    return rows;
  if (leaves_order(key, names.size(), rows.empty()))
    return {};
  throw Error("The Table has no row whose ", key.name, " is ", listed(unmatched, 4),
    ". The realizations are ", listed(names, 4), ".");
}

} // namespace

TableColumn TableColumn::of(std::string name, std::span<const std::string> entries)
{
  const auto is_blank = [](const std::string& entry) {
    return trim(entry).empty() || folded(entry) == "nan";
  };
  const bool numeric = std::ranges::all_of(
    entries, [&](const std::string& entry) { return is_blank(entry) || parse_code(entry); });
  TableColumn column{std::move(name), {}};
  std::map<std::string, std::size_t> places;
  for (const std::string& entry : entries)
    if (is_blank(entry) || numeric)
      column.numbers.push_back(parse_code(entry).value_or(not_a_number).nearest);
    else
    {
      const auto [place, is_new] = places.try_emplace(folded(entry), places.size());
      if (is_new)
        column.labels.emplace_back(trim(entry));
      column.numbers.push_back(static_cast<double>(place->second));
    }
  return column;
}

const std::vector<double>& TableColumn::complete_numbers() const
{
  for (std::size_t row = 0; row < numbers.size(); ++row)
    if (std::isnan(numbers[row]))
      throw Error("Realization ", row, " has no value of '", name, "'.");
    else if (const auto place = static_cast<std::size_t>(labels.empty() ? 0 : numbers[row]);
             !labels.empty() && !parse_code(labels[place]))
      throw Error(
        "Row ", row, " of '", name, "' holds '", labels[place], "', which is not a number.");
  return numbers;
}

bool TableColumn::operator==(const TableColumn& other) const
{
  return name == other.name && labels == other.labels &&
         std::ranges::equal(numbers, other.numbers,
           [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); });
}

Weights RealizationTable::counts() const
{
  return weights.empty() ? Weights(size()) : Weights(weights);
}

const TableColumn* RealizationTable::find(std::string_view name) const
{
  const auto found = find_name(columns, std::array{name}, &TableColumn::name);
  return found ? &columns[*found] : nullptr;
}

std::string RealizationTable::list_columns() const
{
  std::vector<std::string> quoted;
  for (const TableColumn& column : columns)
    quoted.push_back(text("'", column.name, "'"));
  return quoted.empty() ? "none" : listed(quoted);
}

void RealizationTable::join(std::vector<TableColumn> given)
{
  const auto is_key = [](const TableColumn& column) {
    const std::string name = folded(column.name);
    return name == "name" || name == "realization" || name == "realisation" || name == "real";
  };
  // A name says more than a number, which may be a place or a part of the name.
  auto key = std::ranges::find_if(
    given, [&](const TableColumn& column) { return is_key(column) && !column.labels.empty(); });
  key = key != given.end() ? key : std::ranges::find_if(given, is_key);
  const std::vector<std::size_t> rows =
    key != given.end() ? rows_by_key(*key, names) : std::vector<std::size_t>();
  std::erase_if(given, is_key);

  for (TableColumn& column : given)
  {
    if (rows.empty() && column.numbers.size() != size())
      throw Error("There are ", column.numbers.size(), " values of '", column.name, "' for ",
        size(),
        " realizations. Each needs one, in their order, unless a column called Realization says "
        "whose each row is.");
    std::vector<double> ordered;
    ordered.reserve(rows.size());
    for (const std::size_t row : rows)
      ordered.push_back(column.numbers[row]);
    if (!rows.empty())
      column.numbers = std::move(ordered);
  }
  std::set<std::string> joined;
  for (const TableColumn& column : given)
    joined.insert(column.name);
  std::erase_if(columns, [&](const TableColumn& old) { return joined.contains(old.name); });
  columns.insert(columns.begin(), given.begin(), given.end());
}

void RealizationTable::group_by(const TableColumn& column)
{
  std::map<double, std::size_t> first_with;
  groups.clear();
  for (const double entry : column.numbers)
    groups.push_back(std::isnan(entry)
                       ? groups.size()
                       : first_with.try_emplace(entry, groups.size()).first->second);
  // Groups of one say nothing, and leave copies and chains to be found.
  if (std::set(groups.begin(), groups.end()).size() == size())
    groups.clear();
}

} // namespace litho
