#pragma once

#include "litho/geometry/point.h"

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
/// from each other make one path. Throws if there are none.
[[nodiscard]] std::vector<Path> paths_in(vtkDataObject* data);

/// From x, y, z, x, y, z, ... Throws unless that is two points or more.
[[nodiscard]] Path path_through(std::span<const double> coordinates);

} // namespace litho
