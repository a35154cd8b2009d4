#pragma once

#include "litho/geometry/point.h"

#include <array>
#include <span>

namespace litho
{

/// Distances along a line.
struct Interval
{
  double from = 0;
  double to = 0;

  [[nodiscard]] double length() const { return to - from; }
};

/// A straight line, with axes across it.
class Line
{
public:
  /// `direction` has length 1.
  Line(const Point& origin, const Point& direction);

  /// Two coordinates across the line, then the distance along it.
  [[nodiscard]] Point local(const Point& point) const { return axes_ * (point - origin_); }

private:
  Point origin_;
  Eigen::Matrix3d axes_;
};

/// The space that a cell takes up, as a closed surface of triangles.
class Solid
{
public:
  /// A face with more than three corners is a fan about its centre, so two cells agree on a
  /// shared face even if it is warped.
  void add_face(std::span<const Point> corners);

  /// A flat cell or a line, made `thickness` thick so that a path can run through it.
  void add_sheet(std::span<const Point> corners, double thickness);
  void add_rod(const Point& from, const Point& to, double thickness);

  /// Where the line is inside, in ascending order. The solid need not be convex.
  [[nodiscard]] std::vector<Interval> clip(const Line& line) const;

private:
  void add_prism(std::span<const Point> corners, const Point& half_height);

  std::vector<std::array<Point, 3>> triangles_;
};

} // namespace litho
