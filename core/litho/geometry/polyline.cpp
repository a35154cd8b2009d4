#include "litho/geometry/polyline.h"

namespace litho
{

std::vector<double> lengths_along(std::span<const Point> path)
{
  std::vector<double> lengths{0};
  for (std::size_t i = 1; i < path.size(); ++i)
    lengths.push_back(lengths.back() + (path[i] - path[i - 1]).norm());
  return lengths;
}

double path_length(std::span<const Point> path)
{
  return lengths_along(path).back();
}

Point point_along(std::span<const Point> path, double length)
{
  for (std::size_t i = 1; i < path.size(); ++i)
  {
    const Point segment = path[i] - path[i - 1];
    if (length < segment.norm())
      return path[i - 1] + segment.normalized() * length;
    length -= segment.norm();
  }
  return path.back();
}

} // namespace litho
