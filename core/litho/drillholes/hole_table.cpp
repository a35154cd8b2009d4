#include "litho/drillholes/hole_table.h"

#include <cmath>
#include <filesystem>

namespace litho::drillholes
{
namespace
{

using namespace formats;

struct RoleNames
{
  std::string_view role;
  /// In order of preference.
  std::string_view keys;
};

constexpr RoleNames role_names[] = {
  {"hole", "bhid holeid dhid holename hole holeno holenumber drillhole drillholeid borehole "
           "boreholeid collarid wellname well wellid wellbore uwi siteid name id"},
  {"x",
    "xcollar collarx x easting east xcoord xutm utmx utme mgaeast mgae surfacex eastings ew xutme"},
  {"y", "ycollar collary y northing north ycoord yutm utmy utmn mganorth mgan surfacey northings "
        "ns yutmn"},
  {"z", "zcollar collarz z elevation elev rl collarrl zcoord altitude kb tvdss ztvdss tvdmsl tvd"},
  {"depth", "at md measureddepth mdepth mdrkb mdmsl depth surveydepth downholedepth distance dist "
            "depthfrom from"},
  {"azimuth", "azimgn azimuthgrid gridazimuth azigrid azimuth azim azi az azm brg bearing azimtn "
              "azimuthtrue trueazimuth"},
  {"dip", "dip plunge dipangle"}, {"inclination", "inclination incl inc deviation devi"},
  {"length", "maxdepth totaldepth enddepth finaldepth holedepth eoh eohdepth td length "
             "holelength totallength depthto to"}};

const RoleNames& names_of(Role role)
{
  return role_names[static_cast<int>(role)];
}

/// The one column that has a role's name but for a word such as those in Collar_Dip and NAT_East.
std::optional<std::size_t> find_qualified(const Table& table, std::string_view keys)
{
  std::vector<std::size_t> found;
  for (std::size_t column = 0; column < table.headings.size(); ++column)
    for (const std::string_view word :
      {"collar", "surface", "survey", "planned", "location", "loc", "utm", "mga", "nat", "orig"})
      if (const std::string_view key = table.headings[column].key;
          (key.starts_with(word) && is_listed(key.substr(word.size()), keys)) ||
          (key.ends_with(word) && is_listed(key.substr(0, key.size() - word.size()), keys)))
        found.push_back(column);
  return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

/// The keys that ColumnNames gives to roles.
std::map<Role, std::string> chosen_keys(const Settings& settings)
{
  std::map<Role, std::string> keys;
  for (const std::string& entry : comma_list(settings.column_names))
  {
    const std::size_t equals = entry.find('=');
    const auto* role =
      std::ranges::find(role_names, lower(trim(entry.substr(0, equals))), &RoleNames::role);
    if (equals == std::string::npos || role == std::end(role_names))
      throw Error("ColumnNames has ", shown(entry),
        ". Write role=name, where the role is hole, x, "
        "y, z, depth, azimuth, dip, inclination or length.");
    keys[static_cast<Role>(role - role_names)] = folded(entry.substr(equals + 1));
  }
  return keys;
}

} // namespace

std::string hole_key(std::string_view name)
{
  if (name.ends_with(".0") && to_count(name))
    name.remove_suffix(2);
  return folded(name);
}

std::string file_stem(const InputFile& file)
{
  return std::filesystem::path(file.path()).stem().string();
}

HoleTable::HoleTable(const InputFile& file, Table table, const Settings& settings)
    : file_(&file)
    , table_(std::move(table))
{
  const auto taken = [&](std::size_t column) {
    return std::ranges::any_of(columns_, [&](const auto& entry) { return entry.second == column; });
  };
  for (const auto& [role, name] : chosen_keys(settings))
    for (std::size_t column = 0; column < table_.headings.size(); ++column)
      if (folded(table_.headings[column].name) == name || table_.headings[column].key == name)
        columns_.emplace(role, column);
  // An inclination that the user named must not lose to a dip that was only found.
  const bool inclination_chosen = has(Role::Inclination);
  for (const bool exact : {true, false})
    for (const RoleNames& names : role_names)
      if (const auto column = exact ? table_.find(names.keys) : find_qualified(table_, names.keys);
          column && !taken(*column) &&
          !(names.role == "dip" && (exact ? inclination_chosen : has(Role::Inclination))))
        columns_.emplace(static_cast<Role>(&names - role_names), *column);
  // In "x y depth", with nothing else for z, the depth is vertical.
  if (has(Role::X) && !has(Role::Z) && has(Role::Depth) && !has(angle()) &&
      heading(Role::Depth).key == "depth")
    columns_[Role::Z] = columns_.extract(Role::Depth).mapped();
}

std::optional<HoleTable> HoleTable::find(const InputFile& file, const Settings& settings)
{
  const auto table = find_table(file, [&](const Table& candidate) {
    const HoleTable found(file, candidate, settings);
    return (found.has(Role::X) && found.has(Role::Y)) ||
           (found.has(Role::Depth) && (found.has(found.angle()) || found.has(Role::Azimuth))) ||
           (found.has(Role::Hole) && found.has_directions());
  });
  return table ? std::optional(HoleTable(file, *table, settings)) : std::nullopt;
}

const Heading& HoleTable::heading(Role role) const
{
  return table_.headings[columns_.at(role)];
}

void HoleTable::require(std::initializer_list<Role> roles) const
{
  std::vector<std::string> names;
  for (const Heading& column : table_.headings)
    names.push_back(column.name);
  for (const Role role : roles)
    if (!has(role))
    {
      const std::string_view name = role == Role::Inclination ? "dip" : names_of(role).role;
      throw file_->error("none of the columns (", listed(names, 30), ") is known as the ", name,
        ". Name it in ColumnNames, as in ", name, "=MyColumn.");
    }
}

void HoleTable::share_hole_column(const HoleTable& other)
{
  if (other.has(Role::Hole))
    if (const auto column = table_.find(other.heading(Role::Hole).key))
      columns_[Role::Hole] = *column;
}

std::vector<HoleTable::Row> HoleTable::rows(std::initializer_list<Role> roles, Report& report) const
{
  std::vector<Row> found;
  std::optional<std::size_t> stray;
  std::size_t passed_over = 0;
  for (Fields fields(file_->bytes().substr(table_.body), table_.separator); fields.next_row();)
  {
    Row row{
      static_cast<std::size_t>(fields.position() - file_->bytes().data()), fields.rest_of_row()};
    const std::size_t width = row.fields.size();
    while (!row.fields.empty() && row.fields.back().empty())
      row.fields.pop_back();
    const bool is_comment =
      !row.fields.empty() && row.fields[0].starts_with('#') &&
      (row.fields[0] == "#" || !has(Role::Hole) || columns_.at(Role::Hole) != 0);
    const bool has_number = std::ranges::any_of(roles, [&](Role role) {
      const std::string_view text = field(row, role);
      return !text.empty() && (is_digit(text[0]) || to_number(text));
    });
    if (row.fields.empty() || is_comment || (!has_number && row.fields[0].starts_with('#')))
      continue;
    // A hole's row with every number blank is still a row; a remark is not.
    const std::string_view hole = field(row, Role::Hole);
    const bool blank =
      table_.separator != ' ' && width > 1 && !hole.empty() &&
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

std::string_view HoleTable::field(const Row& row, Role role) const
{
  return has(role) && columns_.at(role) < row.fields.size() ? row.fields[columns_.at(role)] : "";
}

std::optional<double> HoleTable::optional_number(const Row& row, Role role) const
{
  const std::string_view text = field(row, role);
  if (is_missing_field(text))
    return std::nullopt;
  const double value = table_.number(*file_, text).value_or(NAN);
  if (!(std::abs(value) < 1e12))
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
    return file_stem(*file_);
  if (field(row, Role::Hole).empty())
    throw file_->error_at(row.offset, "the column ", heading(Role::Hole).name, " has no value.");
  return field_text(field(row, Role::Hole));
}

std::string HoleTable::describe(std::initializer_list<Role> roles) const
{
  std::vector<std::string> parts;
  for (const Role role : roles)
    if (has(role))
      parts.push_back(text(names_of(role).role, " = ", heading(role).name));
  return listed(parts);
}

} // namespace litho::drillholes
