#pragma once

#include "litho/geometry/path_tracing.h"

#include <vtkDataSet.h>
#include <vtkGenericCell.h>
#include <vtkNew.h>
#include <vtkSmartPointer.h>
#include <vtkStaticCellLocator.h>

namespace litho
{

/// From VTK's bounds: the low and high of x, then of y and z.
[[nodiscard]] Box box_of(const double limits[6]);

/// Any VTK data set, as the core's path tracing sees it.
class DataSetGeometry : public GridGeometry
{
public:
  /// `association` says whether the data are on cells or on points.
  DataSetGeometry(vtkDataSet* grid, int association);

  [[nodiscard]] Box bounds() const override { return bounds_; }
  [[nodiscard]] double cell_size() const override { return cell_size_; }
  void find_cells(const Box& box, std::vector<std::size_t>& cells) override;
  void get_solid(std::size_t cell, Solid& solid) override;
  [[nodiscard]] std::vector<Site> sites(std::size_t cell) override;

  /// The centre of a cell, or the position of a point: whichever the data are on.
  [[nodiscard]] Point position(std::size_t index);
  /// For messages, such as "x 0 to 10, y 0 to 5, z -8 to 0".
  [[nodiscard]] std::string describe_bounds() const;

private:
  void find_in_lattice(const Box& box, std::vector<std::size_t>& cells) const;
  [[nodiscard]] std::vector<Point> ring_of(vtkCell* polygon) const;
  [[nodiscard]] Point point(vtkIdType id) const;

  vtkSmartPointer<vtkDataSet> grid_;
  int association_;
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
