#pragma once

#include "litho/geometry/polyline.h"
#include "litho/geometry/solid.h"
#include "litho/parallel/numbering.h"
#include "litho/parallel/ranks.h"

#include <optional>

namespace litho
{

/// A point of a grid with point data. It stands for the part of each cell that is nearest to it.
struct GridPoint
{
  CellId id = 0;
  Point position;
  bool hidden = false;
};

/// What tracing needs to know of one rank's part of a grid.
class GridGeometry
{
public:
  virtual ~GridGeometry() = default;

  /// Of the whole grid.
  [[nodiscard]] virtual Box bounds() const = 0;
  /// Roughly the edge of a cell.
  [[nodiscard]] virtual double cell_size() const = 0;
  /// Appends at least the cells that reach into the box and can be drilled, and none that cannot.
  virtual void find_cells(const Box& box, std::vector<std::size_t>& cells) = 0;
  virtual void get_solid(std::size_t cell, Solid& solid) = 0;
  [[nodiscard]] virtual CellId id(std::size_t cell) const = 0;
  /// The cell's points if the data are on points; none if they are on cells.
  [[nodiscard]] virtual std::vector<GridPoint> sites(std::size_t cell) = 0;
};

/// A stretch of a path, by length from its start, inside one cell (or nearest one site).
struct Crossing
{
  CellId cell = 0;
  Interval along;

  /// A hole that stops on a cell's top, but for rounding, does not enter it.
  [[nodiscard]] bool is_entered_within(double length) const
  {
    return length - along.from > 1e-5 * along.length();
  }
};

/// The stretches of positive length, in order and without overlap. On a face or edge between
/// cells, the path is in the one towards +x, +y and +z; where there is none, in another.
/// Throws if a coordinate is not finite. Collective, as is `locate`: every rank gets the answer.
[[nodiscard]] std::vector<Crossing> trace_path(
  GridGeometry& grid, std::span<const Point> path, Ranks& ranks);

/// The cell (or site) at a point, by the same rule, or one that the point only just misses.
[[nodiscard]] std::optional<CellId> locate(GridGeometry& grid, const Point& point, Ranks& ranks);

/// The cells that the first `length` of a path runs through, each once.
[[nodiscard]] std::vector<CellId> drilled_cells(std::span<const Crossing> crossings, double length);

} // namespace litho
