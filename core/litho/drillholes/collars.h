#pragma once

#include "litho/drillholes/hole_table.h"

namespace litho::drillholes
{

/// A survey row as written.
struct Reading
{
  std::size_t offset = 0;
  double depth = 0;
  double angle = 0;
  double azimuth = 0;
};

struct Collar
{
  std::string name;
  Point position{};
  /// In the table's own unit.
  std::optional<double> length = {};
  /// The direction at the collar, if the table has one.
  std::optional<Reading> reading = {};

  bool operator==(const Collar& other) const
  {
    return position == other.position && length == other.length;
  }
};

/// The role of a collar table's column for the length of a hole.
[[nodiscard]] Role length_role(const HoleTable& table);

/// The rows of a collar table, with z as elevation in map units. Throws if two rows give one hole
/// different collars.
[[nodiscard]] std::vector<Collar> read_collars(
  const HoleTable& table, const Settings& settings, Report& report);

/// The direction in a row, with NaN for an azimuth that it lacks.
[[nodiscard]] Reading reading_of(const HoleTable& table, const HoleTable::Row& row, double depth);

} // namespace litho::drillholes
