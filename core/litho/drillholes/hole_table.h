#pragma once

#include "litho/drillholes/hole_names.h"
#include "litho/drillholes/title.h"

namespace litho::drillholes
{

using formats::InputFile;

/// A collar, survey, trace or log table, with its columns known by their usual names or by
/// ColumnNames.
class HoleTable
{
public:
  struct Row
  {
    std::size_t offset = 0;
    std::vector<std::string_view> fields;
    /// With the empty fields at its end, which `fields` lacks.
    std::size_t width = 0;
  };

  /// The table under the first line that names x and y, or a depth and an angle.
  [[nodiscard]] static std::optional<HoleTable> find(
    const InputFile& file, const Settings& settings);

  /// The table under the first line that names from and to.
  [[nodiscard]] static std::optional<HoleTable> find_log(
    const InputFile& file, const Settings& settings);

  [[nodiscard]] static HoleTable with_titles(
    const InputFile& file, const formats::Table& table, const Settings& settings);

  [[nodiscard]] const InputFile& file() const { return *file_; }
  [[nodiscard]] bool has(Role role) const { return roles_.columns.contains(role); }
  [[nodiscard]] const formats::Table& table() const { return table_; }
  [[nodiscard]] bool uses(std::size_t column) const { return roles_.uses(column); }
  /// Whether ColumnNames has settled a role.
  [[nodiscard]] bool is_named(Role role) const { return roles_.named.contains(role); }
  [[nodiscard]] bool has_column(std::string_view keys) const
  {
    return table_.find(keys).has_value();
  }
  [[nodiscard]] std::size_t column(Role role) const { return roles_.columns.at(role); }
  [[nodiscard]] const formats::Heading& heading(Role role) const;
  /// The role of the column with the hole's angle: Dip, or else Inclination.
  [[nodiscard]] Role angle() const { return has(Role::Dip) ? Role::Dip : Role::Inclination; }
  [[nodiscard]] bool has_directions() const { return has(angle()) && has(Role::Azimuth); }
  /// Whether x, y and z are places. Beside angles and TVD, x and y are often offsets.
  [[nodiscard]] bool has_positions() const;
  /// Whether a column or the titles say which hole a row is of.
  [[nodiscard]] bool names_holes() const { return has(Role::Hole) || !titles_.back().well.empty(); }
  /// Whether Drill Planner wrote the table.
  [[nodiscard]] bool is_own_plan() const { return has_column("cumulativegain gainpercost"); }
  /// The title that applies at an offset.
  [[nodiscard]] const Title& title(std::size_t offset = 0) const;

  /// Throws, naming the setting that helps, unless the table has these columns.
  void require(std::initializer_list<Role> roles, std::string_view reason = "") const;
  /// Throws if a row ends before one of these columns, as in a file that is cut short.
  void require_fields(const Row& row, std::initializer_list<Role> roles) const;
  /// Throws if a column without a role is called a depth or a length, and exceeds `known` in a row.
  void refuse_unread_length(const Row& row, double known) const;
  /// Names holes by the column that the other table uses, if this one has it too.
  void share_hole_column(const HoleTable& other);

  /// The rows of data. Lines above and below them without a number in any of these columns are
  /// passed over, and noted.
  [[nodiscard]] std::vector<Row> rows(std::initializer_list<Role> roles, Report& report) const;
  [[nodiscard]] Row row_at(std::size_t offset) const;

  [[nodiscard]] std::string_view field(const Row& row, Role role) const;
  /// Empty for anything that is not a number.
  [[nodiscard]] std::optional<double> number_if_any(const Row& row, Role role) const;
  /// Empty for a missing value or column. Throws for anything else that is not a number.
  [[nodiscard]] std::optional<double> optional_number(const Row& row, Role role) const;
  [[nodiscard]] double number(const Row& row, Role role) const;
  /// The name of the row's hole; without a column for it, that in its title or of the file.
  [[nodiscard]] std::string hole(const Row& row) const;

  /// Such as "depth = AT, dip = DIP".
  [[nodiscard]] std::string describe(std::initializer_list<Role> roles) const;

private:
  HoleTable(const InputFile& file, formats::Table table, const Settings& settings);

  const InputFile* file_;
  formats::Table table_;
  RoleColumns roles_;
  std::vector<Title> titles_ = {Title{}};
};

/// Throws if a table in the file has longitudes and latitudes, for one without x and y.
void refuse_geographic_table(const InputFile& file);

} // namespace litho::drillholes
