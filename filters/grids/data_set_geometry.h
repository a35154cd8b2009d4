#pragma once

#include "grids/positions.h"
#include "litho/geometry/path_tracing.h"

#include <vtkDataSet.h>
#include <vtkGenericCell.h>
#include <vtkNew.h>
#include <vtkSmartPointer.h>
#include <vtkStaticCellLocator.h>

namespace litho
{

/// Any VTK data set, as the core's path tracing sees it.
class DataSetGeometry : public GridGeometry
{
public:
  /// `association` says whether the data are on cells or on points, and `numbering` is of those.
  DataSetGeometry(vtkDataSet* grid, int association, const Numbering& numbering, Ranks& ranks);

  [[nodiscard]] Box bounds() const override { return bounds_; }
  [[nodiscard]] double cell_size() const override { return cell_size_; }
  void find_cells(const Box& box, std::vector<std::size_t>& cells) override;
  void get_solid(std::size_t cell, Solid& solid) override;
  [[nodiscard]] CellId id(std::size_t cell) const override { return numbering_.id(cell); }
  [[nodiscard]] std::vector<GridPoint> sites(std::size_t cell) override;

  /// The centre of a cell, or the position of a point: whichever the data are on. Collective.
  [[nodiscard]] Point position(CellId id, Ranks& ranks) const;
  /// For messages, such as "x 0 to 10, y 0 to 5, z -8 to 0".
  [[nodiscard]] std::string describe_bounds() const;

private:
  void find_in_lattice(const Box& box, std::vector<std::size_t>& cells) const;
  [[nodiscard]] std::vector<Point> ring_of(vtkCell* polygon) const;
  [[nodiscard]] Point point(vtkIdType id) const;

  vtkSmartPointer<vtkDataSet> grid_;
  int association_;
  const Numbering& numbering_;
  Box bounds_;
  double cell_size_ = 1;
  std::vector<std::uint8_t> hidden_cells_;
  std::vector<std::uint8_t> hidden_points_;
  /// An image's or rectilinear grid's lines along each axis, which need no locator.
  std::array<std::vector<double>, 3> lattice_;
  vtkSmartPointer<vtkStaticCellLocator> locator_;
  vtkNew<vtkGenericCell> cell_;
};

} // namespace litho
