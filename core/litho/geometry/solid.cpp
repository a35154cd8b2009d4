#include "litho/geometry/solid.h"

#include <Eigen/Geometry>

#include <algorithm>

namespace litho
{
namespace
{

/// Whether an edge crosses the half plane y = 0, x > 0. Both triangles on an edge get the same
/// answer, so a line through an edge or corner never meets a surface twice, or slips through.
bool crosses_ray(const Point& a, const Point& b)
{
  if ((a.y() > 0) == (b.y() > 0))
    return false;
  const Point& below = a.y() > 0 ? b : a;
  const Point& above = a.y() > 0 ? a : b;
  return below.x() * above.y() > above.x() * below.y();
}

double distance_to_plane(const Point& a, const Point& b, const Point& c)
{
  const Point normal = (b - a).cross(c - a);
  const double distance = a.z() + (normal.x() * a.x() + normal.y() * a.y()) / normal.z();
  // A triangle seen nearly edge on gives any number.
  return std::fmin(
    std::fmax(distance, std::min({a.z(), b.z(), c.z()})), std::max({a.z(), b.z(), c.z()}));
}

} // namespace

Line::Line(const Point& origin, const Point& direction)
    : origin_(origin)
{
  const Point across = direction.unitOrthogonal();
  axes_.row(0) = across;
  axes_.row(1) = direction.cross(across);
  axes_.row(2) = direction;
}

void Solid::add_face(std::span<const Point> corners)
{
  if (corners.size() == 3)
  {
    triangles_.push_back({corners[0], corners[1], corners[2]});
    return;
  }
  // Offsets from a corner keep a face in a plane of constant x, y or z exactly in it.
  Point offset = Point::Zero();
  for (const Point& corner : corners)
    offset += corner - corners[0];
  for (std::size_t i = 0; i < corners.size(); ++i)
    triangles_.push_back(
      {corners[0] + offset / corners.size(), corners[i], corners[(i + 1) % corners.size()]});
}

void Solid::add_prism(std::span<const Point> corners, const Point& half_height)
{
  std::vector<Point> top;
  std::vector<Point> bottom;
  for (const Point& corner : corners)
  {
    top.emplace_back(corner + half_height);
    bottom.emplace_back(corner - half_height);
  }
  add_face(top);
  add_face(bottom);
  for (std::size_t i = 0; i < corners.size(); ++i)
  {
    const std::size_t next = (i + 1) % corners.size();
    add_face(std::array{top[i], top[next], bottom[next], bottom[i]});
  }
}

void Solid::add_sheet(std::span<const Point> corners, double thickness)
{
  Point normal = Point::Zero();
  for (std::size_t i = 2; i < corners.size(); ++i)
    normal += (corners[i - 1] - corners[0]).cross(corners[i] - corners[0]);
  if (normal.norm() > 0)
    add_prism(corners, normal.normalized() * thickness / 2);
}

void Solid::add_rod(const Point& from, const Point& to, double thickness)
{
  if (from == to)
    return;
  const Point side = (to - from).unitOrthogonal() * thickness / 2;
  add_sheet(std::array<Point, 4>{from - side, from + side, to + side, to - side}, thickness);
}

std::vector<Interval> Solid::clip(const Line& line) const
{
  std::vector<double> crossings;
  for (const auto& triangle : triangles_)
  {
    const Point a = line.local(triangle[0]);
    const Point b = line.local(triangle[1]);
    const Point c = line.local(triangle[2]);
    if (crosses_ray(a, b) != (crosses_ray(b, c) != crosses_ray(c, a)))
      crossings.push_back(distance_to_plane(a, b, c));
  }
  std::sort(crossings.begin(), crossings.end());
  std::vector<Interval> inside;
  for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
    inside.push_back({crossings[i], crossings[i + 1]});
  return inside;
}

} // namespace litho
