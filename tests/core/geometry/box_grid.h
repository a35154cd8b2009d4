#pragma once

#include "litho/geometry/path_tracing.h"
#include "litho/parallel/executor.h"

#include <set>

namespace litho::test
{

/// Equal boxes, numbered with x fastest, as are their corners.
class BoxGrid : public GridGeometry
{
public:
  using Index = Eigen::Array<std::size_t, 3, 1>;

  Index cells{4, 4, 4};
  Point origin = Point::Zero();
  Point spacing = Point::Ones();
  /// The cells that this rank has.
  Range held{0, std::numeric_limits<std::size_t>::max()};
  bool on_points = false;
  /// Cells, or with `on_points` corners.
  std::set<CellId> hidden;

  [[nodiscard]] Box box(std::size_t cell) const
  {
    return {position(index(cell)), position(index(cell) + 1)};
  }

  [[nodiscard]] Box bounds() const override { return {origin, position(cells)}; }
  [[nodiscard]] double cell_size() const override { return spacing.mean(); }
  [[nodiscard]] CellId id(std::size_t cell) const override { return held.first + cell; }

  void find_cells(const Box& near, std::vector<std::size_t>& found) override
  {
    for (CellId cell = held.first; cell < std::min(held.last, cells.prod()); ++cell)
      if ((on_points || !hidden.contains(cell)) && box(cell).touches(near))
        found.push_back(cell - held.first);
  }

  void get_solid(std::size_t cell, Solid& solid) override
  {
    constexpr int faces[6][4] = {
      {0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}};
    for (const auto& face : faces)
    {
      std::array<Point, 4> corners;
      std::ranges::transform(
        face, corners.begin(), [&](int side) { return position(corner(cell, side)); });
      solid.add_face(corners);
    }
  }

  [[nodiscard]] std::vector<GridPoint> sites(std::size_t cell) override
  {
    std::vector<GridPoint> all;
    for (int side = 0; on_points && side < 8; ++side)
    {
      const Index at = corner(cell, side);
      const CellId point = at[0] + (cells[0] + 1) * (at[1] + (cells[1] + 1) * at[2]);
      all.push_back({point, position(at), hidden.contains(point)});
    }
    return all;
  }

private:
  [[nodiscard]] Index index(std::size_t cell) const
  {
    return {cell % cells[0], cell / cells[0] % cells[1], cell / cells[0] / cells[1]};
  }
  [[nodiscard]] Index corner(std::size_t cell, std::size_t side) const
  {
    return index(id(cell)) + Index(side & 1, side >> 1 & 1, side >> 2);
  }
  [[nodiscard]] Point position(const Index& at) const
  {
    return origin.array() + spacing.array() * at.cast<double>();
  }
};

} // namespace litho::test
