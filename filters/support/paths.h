#pragma once

#include "litho/geometry/point.h"
#include "litho/ranks.h"

#include <span>
#include <string>

class vtkDataObject;

namespace litho
{

struct Path
{
  /// Its HoleId, or its number.
  std::string name;
  Polyline points;
};

/// The lines and polylines of a data set or composite data set. Two-point lines that follow on
/// from each other make one path. Every rank gets those of all. Throws if there are none.
[[nodiscard]] std::vector<Path> paths_in(vtkDataObject* data, Ranks& ranks);

/// From x, y, z, x, y, z, ... Throws unless that is two points or more.
[[nodiscard]] Path path_through(std::span<const double> coordinates);

} // namespace litho
