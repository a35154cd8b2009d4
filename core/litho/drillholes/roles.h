#pragma once

#include "litho/drillholes/hole.h"
#include "litho/formats/text/table.h"

#include <map>
#include <set>

namespace litho::drillholes
{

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
  Length,
  /// A planned hole's length to its target, and beyond.
  Target,
  Extension,
  /// The elevation from which a well's depths are measured.
  Datum,
  /// The rates at which a planned hole bends.
  Lift,
  Drift,
  /// How a hole runs between its stations.
  Path,
  /// The unit of a row's depths, and the north of its azimuth.
  Unit,
  North,
  /// Flags on stations.
  Ignored,
  Valid,
  /// The ends of a log's interval.
  From,
  To
};

struct RoleColumns
{
  std::map<Role, std::size_t> columns;
  /// The roles that ColumnNames has settled.
  std::set<Role> named;

  [[nodiscard]] bool uses(std::size_t column) const;
  /// Takes a column for a role, if both are free.
  void offer(Role role, std::optional<std::size_t> column);
};

/// The columns that ColumnNames gives, and for the other roles those with a usual name.
[[nodiscard]] RoleColumns find_roles(const formats::Table& table, const Settings& settings);

/// The same for a table of intervals, in which all but the hole and its depths are logs.
[[nodiscard]] RoleColumns find_log_roles(const formats::Table& table, const Settings& settings);

/// What ColumnNames calls a role.
[[nodiscard]] std::string_view name_of(Role role);

enum class North
{
  Unstated,
  Grid,
  True,
  Magnetic
};

/// The north that a column's name or a field speaks of, as in "AZIM_TN" or "Azimuth (mag)".
[[nodiscard]] North north_named(std::string_view words);

} // namespace litho::drillholes
