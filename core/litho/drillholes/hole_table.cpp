#include "litho/drillholes/hole_table.h"

#include "litho/drillholes/positions.h"

#include <cmath>

namespace litho::drillholes
{
namespace
{

using namespace formats;

HoleTable::Row take_row(Fields& fields, const InputFile& file)
{
  HoleTable::Row row{
    static_cast<std::size_t>(fields.position() - file.bytes().data()), fields.rest_of_row()};
  row.width = row.fields.size();
  while (!row.fields.empty() && row.fields.back().empty())
    row.fields.pop_back();
  return row;
}

} // namespace

void refuse_geographic_table(const InputFile& file)
{
  if (find_table(file,
        [](const Table& table) { return table.find(longitude_keys) && table.find(latitude_keys); }))
    throw file.error("the table has longitude and latitude, not x and y. ", project_advice);
}

HoleTable::HoleTable(const InputFile& file, Table table, const Settings& settings)
    : file_(&file)
    , table_(std::move(table))
    , roles_(find_roles(table_, settings))
{
}

std::optional<HoleTable> HoleTable::find(const InputFile& file, const Settings& settings)
{
  const auto table = find_table(file, [&](const Table& candidate) {
    const HoleTable found(file, candidate, settings);
    return (found.has(Role::X) && found.has(Role::Y)) ||
           (found.has(Role::Depth) && (found.has(found.angle()) || found.has(Role::Azimuth))) ||
           (found.has(Role::Hole) && found.has_directions());
  });
  return table ? std::optional(with_titles(file, *table, settings)) : std::nullopt;
}

std::optional<HoleTable> HoleTable::find_log(const InputFile& file, const Settings& settings)
{
  const auto table = find_table(file, [&](const Table& candidate) {
    const auto columns = find_log_roles(candidate, settings).columns;
    return columns.contains(Role::From) && columns.contains(Role::To);
  });
  if (!table)
    return std::nullopt;
  HoleTable found = with_titles(file, *table, settings);
  found.roles_ = find_log_roles(*table, settings);
  return found;
}

HoleTable HoleTable::with_titles(
  const InputFile& file, const Table& table, const Settings& settings)
{
  HoleTable found(file, table, settings);
  found.titles_ = read_titles(file, table.body);
  return found;
}

bool HoleTable::has_positions() const
{
  return has(Role::X) && has(Role::Y) && has(Role::Z) &&
         !(heading(Role::Z).key == "tvd" && has(angle()) && !title().petrel);
}

const Title& HoleTable::title(std::size_t offset) const
{
  return *std::prev(std::ranges::upper_bound(titles_, offset, {}, &Title::offset));
}

const Heading& HoleTable::heading(Role role) const
{
  return table_.headings[column(role)];
}

void HoleTable::require(std::initializer_list<Role> roles, std::string_view reason) const
{
  for (const Role role : roles)
    if (!has(role))
    {
      if (role == Role::X)
        refuse_geographic_table(*file_);
      std::vector<std::string> names;
      std::ranges::transform(table_.headings, std::back_inserter(names), &Heading::name);
      const std::string_view name = role == Role::Inclination ? "dip" : name_of(role);
      throw file_->error(reason, "none of the columns (", listed(names, 30), ") is known as the ",
        name, ". Name it in ColumnNames, as in ", name, "=MyColumn.");
    }
}

void HoleTable::require_fields(const Row& row, std::initializer_list<Role> roles) const
{
  for (const Role role : roles)
    if (column(role) >= row.width)
      throw file_->error_at(row.offset, "the row ends before its ", name_of(role), ".");
}

void HoleTable::refuse_unread_length(const Row& row, double known) const
{
  for (std::size_t index = 0; index < row.fields.size() && !is_named(Role::Length); ++index)
  {
    const Heading& unread = table_.headings[index];
    const auto says = [&](std::string_view word) {
      return unread.key.find(word) != std::string::npos;
    };
    if ((says("depth") || says("length") || says("eoh")) && !roles_.uses(index) &&
        table_.number(*file_, row.fields[index]) > known)
      throw file_->error_at(row.offset, unread.name, " may be the length of hole ", hole(row),
        ". Set ColumnNames to length=", unread.name, " if so, or else to length= alone.");
  }
}

void HoleTable::share_hole_column(const HoleTable& other)
{
  if (other.has(Role::Hole))
    if (const auto shared = table_.find(other.heading(Role::Hole).key))
      roles_.columns[Role::Hole] = *shared;
}

std::vector<HoleTable::Row> HoleTable::rows(std::initializer_list<Role> roles, Report& report) const
{
  std::vector<Row> found;
  std::optional<std::size_t> stray;
  std::size_t passed_over = 0;
  for (Fields fields(file_->bytes().substr(table_.body), table_.separator); fields.next_row();)
  {
    Row row = take_row(fields, *file_);
    const bool is_comment = !row.fields.empty() && row.fields[0].starts_with('#') &&
                            (row.fields[0] == "#" || !has(Role::Hole) || column(Role::Hole) != 0);
    const bool has_number = std::ranges::any_of(roles, [&](Role role) {
      const std::string_view text = field(row, role);
      return !text.empty() && (is_digit(text[0]) || to_number(text));
    });
    if (row.fields.empty() || is_comment || (!has_number && row.fields[0].starts_with('#')))
      continue;
    // A hole's row with every number blank is still a row; a remark is not.
    const std::string_view hole = field(row, Role::Hole);
    const bool blank =
      table_.separator != ' ' && row.width > 1 && !hole.empty() &&
      hole.find_first_of(" :") == std::string_view::npos &&
      std::ranges::all_of(roles, [&](Role role) { return is_missing_field(field(row, role)); });
    if ((!has_number && !blank) || is_total_row(row.fields))
    {
      // Files that were joined repeat their column names.
      const bool names = std::ranges::all_of(
        roles, [&](Role role) { return field(row, role) == heading(role).name; });
      if (!found.empty() && !stray && !names)
        stray = row.offset;
      ++passed_over;
      continue;
    }
    if (stray)
      throw file_->error_at(*stray, "the row lacks its numbers (", describe(roles), ").");
    if (row.fields.size() > table_.headings.size() ||
        (table_.separator == ' ' && row.fields.size() != table_.headings.size()))
      throw file_->error_at(row.offset, "the row has ", row.fields.size(),
        " fields, but the table has ", table_.headings.size(), " columns.");
    found.push_back(std::move(row));
  }
  if (found.empty())
    throw file_->error("the table has no rows.");
  if (passed_over > 0)
    report.note(text("Lines without data that are passed over: ", passed_over, "."));
  return found;
}

HoleTable::Row HoleTable::row_at(std::size_t offset) const
{
  Fields fields(file_->bytes().substr(offset), table_.separator);
  fields.next_row();
  return take_row(fields, *file_);
}

std::string_view HoleTable::field(const Row& row, Role role) const
{
  return has(role) && column(role) < row.fields.size() ? row.fields[column(role)] : "";
}

std::optional<double> HoleTable::number_if_any(const Row& row, Role role) const
{
  const std::string_view text = field(row, role);
  const auto value = is_missing_field(text) ? std::nullopt : table_.number(*file_, text);
  return value && std::abs(*value) < largest_number ? value : std::nullopt;
}

std::optional<double> HoleTable::optional_number(const Row& row, Role role) const
{
  const std::string_view text = field(row, role);
  const auto value = number_if_any(row, role);
  if (!value && !is_missing_field(text))
    throw file_->error_at(
      row.offset, shown(text), " in the column ", heading(role).name, " is not a number.");
  return value;
}

double HoleTable::number(const Row& row, Role role) const
{
  const std::optional<double> value = optional_number(row, role);
  if (!value)
    throw file_->error_at(row.offset, "the column ", heading(role).name, " has no value.");
  return *value;
}

std::string HoleTable::hole(const Row& row) const
{
  if (!has(Role::Hole))
    return title(row.offset).well.empty() ? file_stem(*file_) : title(row.offset).well;
  if (field(row, Role::Hole).empty())
    throw file_->error_at(row.offset, "the column ", heading(Role::Hole).name, " has no value.");
  return field_text(field(row, Role::Hole));
}

std::string HoleTable::describe(std::initializer_list<Role> roles) const
{
  std::vector<std::string> parts;
  for (const Role role : roles)
    if (has(role))
      parts.push_back(text(name_of(role), " = ", heading(role).name));
  return listed(parts);
}

} // namespace litho::drillholes
