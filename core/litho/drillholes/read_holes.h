#pragma once

#include "litho/drillholes/hole.h"
#include "litho/formats/input_file.h"

namespace litho::drillholes
{

/// The chosen holes of survey tables, well files and trace tables.
[[nodiscard]] std::vector<Hole> read_holes(
  const std::vector<std::string>& paths, const Settings& settings, Report& report);

enum class Likeness
{
  None,
  /// Only x, y and z, which could be any points.
  Points,
  Holes
};

/// What the first lines of a file look like.
[[nodiscard]] Likeness likeness(const formats::InputFile& file);

} // namespace litho::drillholes
