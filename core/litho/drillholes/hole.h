#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace litho::drillholes
{

using Point = std::array<double, 3>;

enum class Unit
{
  Automatic,
  Metres,
  Feet
};

/// Names by code.
using LogUnits = std::map<double, std::string>;

struct Log
{
  /// One for each point of the hole, which holds down to the next. NaN where there is none.
  std::vector<double> values;
  /// As the hole's own file has them.
  LogUnits units;
};

/// A path from the collar down, in map coordinates with z up.
struct Hole
{
  std::string name;
  std::vector<Point> points = {};
  /// The measured depth of each point, in map units.
  std::vector<double> depths = {};
  /// What its file's depths were multiplied by, and the map's unit if that is known.
  double depth_scale = 1;
  Unit map_unit = Unit::Automatic;
  std::map<std::string, Log> logs = {};
};

enum class DipConvention
{
  Automatic,
  PositiveDown,
  NegativeDown,
  FromVertical
};

enum class Vertical
{
  Automatic,
  Elevation,
  Depth
};

/// What the user says of the files. Messages call each by its name in the Drillhole Reader.
struct Settings
{
  std::string collar_file;
  /// The collar of a survey that has no collar table.
  std::optional<Point> collar;
  DipConvention dip = DipConvention::Automatic;
  Vertical vertical = Vertical::Automatic;
  Unit depth_unit = Unit::Automatic;
  Unit map_unit = Unit::Automatic;
  /// Such as "hole=Bohrung, depth=Teufe".
  std::string column_names;
  /// The length of a hole whose tables give none; 0 makes that an error.
  double default_length = 0;
  /// How far the polyline may stray from a minimum-curvature arc, in map units.
  double arc_tolerance = 0.001;
  /// Names or patterns with commas between them; empty for all.
  std::string holes;
  /// Degrees that turn azimuths from another north to the grid's.
  double azimuth_correction = 0;
};

/// What the reader took for granted, and what it left out.
struct Report
{
  std::vector<std::string> conventions;
  std::vector<std::string> warnings;

  /// Adds a convention once.
  void note(const std::string& sentence);
  /// Adds a warning that lists these names, if there are any.
  void warn(const std::string& what, const std::vector<std::string>& names);
};

/// No coordinate or depth is this large, and sums of smaller ones stay finite.
inline constexpr double largest_number = 1e12;

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
inline constexpr std::size_t max_points = 100'000;
#else
inline constexpr std::size_t max_points = 50'000'000;
#endif

/// Whether Holes names this hole.
[[nodiscard]] bool is_chosen(const std::string& name, const Settings& settings);

/// Whether a name matches a pattern with * and ?, in any letter case.
[[nodiscard]] bool matches(const std::string& name, const std::string& pattern);

} // namespace litho::drillholes
