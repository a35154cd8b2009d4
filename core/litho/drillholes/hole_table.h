#pragma once

#include "litho/drillholes/hole.h"
#include "litho/formats/text/table.h"

#include <map>

namespace litho::drillholes
{

using formats::InputFile;

/// The parts that a column can play.
enum class Role
{
  Hole,
  X,
  Y,
  Z,
  Depth,
  Azimuth,
  Dip,
  Inclination,
  Length
};

/// A collar, survey or trace table, with its columns known by their usual names or by ColumnNames.
class HoleTable
{
public:
  struct Row
  {
    std::size_t offset = 0;
    std::vector<std::string_view> fields;
  };

  /// The table under the first line that names x and y, or a depth and an angle.
  [[nodiscard]] static std::optional<HoleTable> find(
    const InputFile& file, const Settings& settings);

  HoleTable(const InputFile& file, formats::Table table, const Settings& settings);

  [[nodiscard]] const InputFile& file() const { return *file_; }
  [[nodiscard]] bool has(Role role) const { return columns_.contains(role); }
  [[nodiscard]] const formats::Heading& heading(Role role) const;
  /// The role of the column with the hole's angle: Dip, or else Inclination.
  [[nodiscard]] Role angle() const { return has(Role::Dip) ? Role::Dip : Role::Inclination; }
  [[nodiscard]] bool has_directions() const { return has(angle()) && has(Role::Azimuth); }

  /// Throws, naming the setting that helps, unless the table has these columns.
  void require(std::initializer_list<Role> roles) const;
  /// Names holes by the column that the other table uses, if this one has it too.
  void share_hole_column(const HoleTable& other);

  /// The rows of data. Lines above and below them without a number in any of these columns are
  /// passed over, and noted.
  [[nodiscard]] std::vector<Row> rows(std::initializer_list<Role> roles, Report& report) const;

  [[nodiscard]] std::string_view field(const Row& row, Role role) const;
  /// Empty for a missing value or column. Throws for anything else that is not a number.
  [[nodiscard]] std::optional<double> optional_number(const Row& row, Role role) const;
  [[nodiscard]] double number(const Row& row, Role role) const;
  /// The name of the row's hole; that of the file if there is no column for it.
  [[nodiscard]] std::string hole(const Row& row) const;

  /// Such as "depth = AT, dip = DIP".
  [[nodiscard]] std::string describe(std::initializer_list<Role> roles) const;

private:
  const InputFile* file_;
  formats::Table table_;
  std::map<Role, std::size_t> columns_;
};

/// A name as tables are joined by it: in one letter case, and 12.0 as 12.
[[nodiscard]] std::string hole_key(std::string_view name);

/// The file's name without its folder and extension.
[[nodiscard]] std::string file_stem(const InputFile& file);

} // namespace litho::drillholes
