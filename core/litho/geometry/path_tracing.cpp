#include "litho/geometry/path_tracing.h"

#include "litho/base/error.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_set>

namespace litho
{
namespace
{

/// A direction in each octant, (+, +, +) first, that lies in no likely face.
Point nudge(int octant)
{
  const auto sign = [&](int bit) { return (octant >> bit & 1) != 0 ? -1 : 1; };
  return {sign(0) * 0.4371, sign(1) * 0.7329, sign(2) * 0.5213};
}

/// Just above the rounding of the grid's coordinates: 0.1 micrometre at map coordinates.
double nudge_size(const Box& bounds)
{
  return 64 * std::numeric_limits<double>::epsilon() *
         std::max(bounds.low.cwiseAbs().maxCoeff(), bounds.high.cwiseAbs().maxCoeff());
}

/// The part of a segment inside a box; it has no positive length if there is none.
Interval clip_to_box(const Point& start, const Point& direction, double length, const Box& box)
{
  Interval part{0, length};
  for (int axis = 0; axis < 3; ++axis)
  {
    const double low = box.low[axis] - start[axis];
    const double high = box.high[axis] - start[axis];
    if (direction[axis] == 0 && (low > 0 || high < 0))
      return {};
    if (direction[axis] == 0)
      continue;
    part.from = std::max(part.from, std::min(low / direction[axis], high / direction[axis]));
    part.to = std::min(part.to, std::max(low / direction[axis], high / direction[axis]));
  }
  return part;
}

/// Finds the cells along one straight segment.
///
/// The segment is nudged off any face or edge that it lies in, which leaves it in one cell at a
/// time. What one nudge leaves outside the grid, the next may put inside. Nudging also clips the
/// corners of cells that the segment only touches, so stretches as short as that are dropped.
class SegmentTracer
{
public:
  SegmentTracer(GridGeometry& grid, const Point& start, const Point& direction, double length)
      : grid_(grid)
      , start_(start)
      , direction_(direction)
      , length_(length)
      , nudge_size_(nudge_size(grid.bounds()))
      , shortest_(std::min(1000 * nudge_size_, length / 8))
  {
  }

  std::vector<Crossing> trace(Ranks& ranks)
  {
    const std::vector<std::size_t> cells = candidates();
    std::vector<Solid> solids(cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i)
      grid_.get_solid(cells[i], solids[i]);

    for (int octant = 0; octant < 8 && covered_ < length_ - shortest_; ++octant)
    {
      const Point origin = start_ + nudge_size_ * nudge(octant);
      const Line line(origin, direction_);
      std::vector<Crossing> wanted;
      for (std::size_t i = 0; i < cells.size(); ++i)
        for (const Interval inside : solids[i].clip(line))
          share_out(
            cells[i], origin, {std::max(inside.from, 0.0), std::min(inside.to, length_)}, wanted);
      for (const Crossing& crossing : ranks.join(std::move(wanted)))
        claim(crossing.cell, crossing.along);
    }
    std::vector<Crossing> crossings;
    for (const auto& [from, crossing] : claimed_)
      crossings.push_back(crossing);
    return crossings;
  }

private:
  std::vector<std::size_t> candidates()
  {
    constexpr double most_pieces = 1e5;
    const double pieces = std::clamp(std::ceil(length_ / grid_.cell_size()), 1.0, most_pieces);
    std::vector<std::size_t> cells;
    for (int piece = 0; piece < pieces; ++piece)
    {
      const Point a = start_ + direction_ * (length_ * piece / pieces);
      const Point b = start_ + direction_ * (length_ * (piece + 1) / pieces);
      grid_.find_cells(Box{a.cwiseMin(b), a.cwiseMax(b)}.padded(4 * nudge_size_), cells);
    }
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
  }

  /// Appends a stretch inside a cell for the cell, or its parts for the cell's sites.
  void share_out(
    std::size_t cell, const Point& origin, Interval inside, std::vector<Crossing>& wanted)
  {
    if (inside.length() <= shortest_)
      return;
    const std::vector<GridPoint> sites = grid_.sites(cell);
    if (sites.empty())
      wanted.push_back({grid_.id(cell), inside});
    // A site is nearest where the line is on its side of the plane halfway to each other site.
    for (const GridPoint& site : sites)
    {
      Interval nearest = site.hidden ? Interval{} : inside;
      for (const GridPoint& other : sites)
      {
        const Point away = other.position - site.position;
        const double room = away.dot(away / 2 + (site.position - origin));
        const double speed = away.dot(direction_);
        if (speed > 0)
          nearest.to = std::min(nearest.to, room / speed);
        else if (speed < 0)
          nearest.from = std::max(nearest.from, room / speed);
        else if (room < 0)
          nearest.to = nearest.from;
      }
      wanted.push_back({site.id, nearest});
    }
  }

  /// Gives a cell those parts of an interval that no other has.
  void claim(CellId cell, Interval wanted)
  {
    auto next = claimed_.upper_bound(wanted.from);
    if (next != claimed_.begin())
      wanted.from = std::max(wanted.from, std::prev(next)->second.along.to);
    while (wanted.length() > shortest_)
    {
      const bool blocked = next != claimed_.end() && next->first < wanted.to;
      const Interval free{wanted.from, blocked ? next->first : wanted.to};
      if (free.length() > shortest_)
      {
        claimed_.emplace(free.from, Crossing{cell, free});
        covered_ += free.length();
      }
      if (!blocked)
        break;
      wanted.from = next++->second.along.to;
    }
  }

  GridGeometry& grid_;
  Point start_;
  Point direction_;
  double length_;
  double nudge_size_;
  double shortest_;
  std::map<double, Crossing> claimed_;
  double covered_ = 0;
};

void check_finite(const Point& point)
{
  // Squares of larger coordinates would overflow.
  if (!(point.array().abs() < 1e100).all())
    throw Error(describe(point), " is not a finite position.");
}

} // namespace

std::vector<Crossing> trace_path(GridGeometry& grid, std::span<const Point> path, Ranks& ranks)
{
  std::for_each(path.begin(), path.end(), check_finite);
  const Box reach = grid.bounds().padded(grid.cell_size());
  std::vector<Crossing> crossings;
  double travelled = 0;
  for (std::size_t i = 1; i < path.size(); ++i)
  {
    const double length = (path[i] - path[i - 1]).norm();
    const Point direction = (path[i] - path[i - 1]) / length;
    const Interval near = clip_to_box(path[i - 1], direction, length, reach);
    if (length > 0 && near.length() > 8000 * nudge_size(grid.bounds()))
    {
      const double offset = travelled + near.from;
      SegmentTracer tracer(grid, path[i - 1] + near.from * direction, direction, near.length());
      for (const Crossing& found : tracer.trace(ranks))
      {
        const Interval along{offset + found.along.from, offset + found.along.to};
        if (!crossings.empty() && crossings.back().cell == found.cell &&
            along.from - crossings.back().along.to < 1e-6 * grid.cell_size())
          crossings.back().along.to = along.to;
        else
          crossings.push_back({found.cell, along});
      }
    }
    travelled += length;
  }
  return crossings;
}

std::optional<CellId> locate(GridGeometry& grid, const Point& point, Ranks& ranks)
{
  check_finite(point);
  // The longer probes take in a point that was put on the surface with the mouse.
  for (const double length : {1000 * nudge_size(grid.bounds()), 1e-3 * grid.cell_size()})
    for (int octant = 0; octant < 8; ++octant)
    {
      const auto found =
        SegmentTracer(grid, point, nudge(octant).normalized(), length).trace(ranks);
      if (!found.empty())
        return found.front().cell;
    }
  return std::nullopt;
}

std::vector<CellId> drilled_cells(std::span<const Crossing> crossings, double length)
{
  std::vector<CellId> cells;
  std::unordered_set<CellId> seen;
  for (const Crossing& crossing : crossings)
    if (crossing.is_entered_within(length) && seen.insert(crossing.cell).second)
      cells.push_back(crossing.cell);
  return cells;
}

} // namespace litho
