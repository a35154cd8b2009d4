#include "litho/drillholes/log_table.h"

#include "litho/base/constants.h"
#include "litho/base/limits.h"
#include "litho/drillholes/positions.h"
#include "litho/formats/text/words.h"

#include <cmath>

namespace litho::drillholes
{
namespace
{

using namespace formats;

/// NaN for a missing value, and empty for text.
std::optional<double> assay_in(const HoleTable& table, std::string_view field, Report& report)
{
  if (is_missing_field(field))
    return not_a_number;
  const bool is_bound = field[0] == '<' || field[0] == '>';
  const auto number = table.table().number(table.file(), trim(field.substr(is_bound ? 1 : 0)));
  if (!number)
    return std::nullopt;
  if (is_bound)
    report.note("An assay below detection, as in <0.02, is half that; one such as >10 is 10.");
  return is_marker(*number) || std::isinf(*number) ? not_a_number
         : field[0] == '<'                         ? *number / 2
                                                   : *number;
}

/// Spellings that differ only in letter case are one unit. Returns false if there are too many.
bool read_labels(
  const HoleTable& table, std::span<const std::string_view> fields, LogColumn& column)
{
  std::map<std::string, double> places;
  for (std::size_t row = 0; row < fields.size() && places.size() <= max_codes; ++row)
  {
    if (std::isnan(column.numbers[row]))
      continue;
    const std::string label = field_text(fields[row]);
    const auto [place, is_new] = places.emplace(folded(label), places.size());
    if (is_new)
    {
      require_utf8(label, table.file().path());
      column.labels.push_back(label);
    }
    column.numbers[row] = place->second;
  }
  return places.size() <= max_codes;
}

std::optional<LogColumn> read_column(
  const HoleTable& table, std::span<const HoleTable::Row> rows, std::size_t index, Report& report)
{
  LogColumn column{table.table().headings[index].name};
  require_utf8(column.name, table.file().path());
  std::vector<std::string_view> fields;
  std::vector<std::size_t> texts;
  for (const HoleTable::Row& row : rows)
  {
    const auto number = assay_in(
      table, fields.emplace_back(index < row.fields.size() ? row.fields[index] : ""), report);
    if (!number)
      texts.push_back(column.numbers.size());
    column.numbers.push_back(number.value_or(0));
  }
  const std::size_t known =
    std::ranges::count_if(column.numbers, [](double number) { return !std::isnan(number); });
  if (known == 0 || texts.empty())
    return known > 0 ? std::optional(column) : std::nullopt;
  if (2 * texts.size() <= known)
    report.warnings.emplace_back(
      table.file()
        .error_at(rows[texts[0]].offset, "the log ", column.name, " is left out, because it has ",
          shown(fields[texts[0]]), " among numbers. Leave a field without a value empty.")
        .what());
  else if (read_labels(table, fields, column))
    return column;
  else
    report.note(text(
      "The column ", column.name, " has over ", max_codes, " different texts, and is not read."));
  return std::nullopt;
}

} // namespace

std::vector<LogColumn> read_log_columns(
  const HoleTable& table, std::span<const HoleTable::Row> rows, Report& report)
{
  std::vector<LogColumn> columns;
  for (std::size_t index = 0; index < table.table().headings.size(); ++index)
    if (!table.uses(index) && !table.table().headings[index].name.empty())
      if (auto column = read_column(table, rows, index, report))
      {
        if (std::ranges::count(columns, column->name, &LogColumn::name) > 0)
          throw table.file().error("two columns are called ", column->name, ".");
        columns.push_back(std::move(*column));
      }
  if (columns.empty())
    throw table.file().error("there is no log beside the hole and its depths.",
      report.warnings.empty() ? "" : " " + report.warnings.back());
  return columns;
}

} // namespace litho::drillholes
