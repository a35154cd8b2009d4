#pragma once

#include "litho/geometry/point.h"

#include <span>
#include <vector>

namespace litho
{

using Polyline = std::vector<Point>;

/// From the first point to each; there must be one.
[[nodiscard]] std::vector<double> lengths_along(std::span<const Point> path);
[[nodiscard]] double path_length(std::span<const Point> path);

/// The point at this length from the start, or the last point.
[[nodiscard]] Point point_along(std::span<const Point> path, double length);

} // namespace litho
