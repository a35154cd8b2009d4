#include "grids/data_set_geometry.h"

#include "grids/hidden.h"
#include "litho/base/error.h"
#include "litho/parallel/executor.h"

#include <vtkDataArray.h>
#include <vtkIdList.h>
#include <vtkImageData.h>
#include <vtkRectilinearGrid.h>

#include <algorithm>
#include <cmath>

namespace litho
{
namespace
{

/// The thickness of the cells of a 2-D or 1-D grid, as a share of their size.
constexpr double thickness_share = 0.01;

/// The cells between these lines, ascending or descending, that reach from low to high.
Range cells_between(const std::vector<double>& lines, double low, double high)
{
  if (lines.size() < 2)
    return {0, 1};
  const bool ascending = lines.front() <= lines.back();
  const auto first = std::partition_point(lines.begin() + 1, lines.end(),
    [&](double line) { return ascending ? line < low : line > high; });
  const auto last = std::partition_point(lines.begin(), lines.end() - 1,
    [&](double line) { return ascending ? line <= high : line >= low; });
  return {static_cast<std::size_t>(first - lines.begin() - 1),
    static_cast<std::size_t>(last - lines.begin())};
}

Box index_box(vtkImageData* image, const Box& box)
{
  Box indices{Point::Constant(VTK_DOUBLE_MAX), Point::Constant(VTK_DOUBLE_MIN)};
  for (int corner = 0; corner < 8; ++corner)
  {
    const auto side = [&](int axis) {
      return ((corner >> axis & 1) != 0 ? box.high : box.low)[axis];
    };
    Point index;
    image->TransformPhysicalPointToContinuousIndex(side(0), side(1), side(2), index.data());
    indices = {indices.low.cwiseMin(index), indices.high.cwiseMax(index)};
  }
  return indices;
}

} // namespace

DataSetGeometry::DataSetGeometry(
  vtkDataSet* grid, int association, const Numbering& numbering, Ranks& ranks)
    : grid_(grid)
    , association_(association)
    , numbering_(numbering)
    , bounds_(ranks.sum(bounds_of(grid)))
    , hidden_cells_(hidden_flags(grid, vtkDataObject::CELL))
    , hidden_points_(hidden_flags(grid, vtkDataObject::POINT))
{
  const vtkIdType cells = ranks.sum(grid->GetNumberOfCells());
  const Point size = bounds_.high - bounds_.low;
  const auto spanned = bounds_.spanned_axes();
  if (spanned.any() && cells > 0)
    cell_size_ = std::pow(spanned.select(size, 1).prod() / cells, 1.0 / spanned.count());

  auto* image = vtkImageData::SafeDownCast(grid);
  auto* rectilinear = vtkRectilinearGrid::SafeDownCast(grid);
  for (int axis = 0; image && axis < 3; ++axis)
    for (int line = image->GetExtent()[2 * axis]; line <= image->GetExtent()[2 * axis + 1]; ++line)
      lattice_[axis].push_back(line);
  for (int axis = 0; rectilinear && axis < 3; ++axis)
  {
    vtkDataArray* lines = std::array{rectilinear->GetXCoordinates(), rectilinear->GetYCoordinates(),
      rectilinear->GetZCoordinates()}[axis];
    for (vtkIdType line = 0; line < lines->GetNumberOfTuples(); ++line)
      lattice_[axis].push_back(lines->GetComponent(line, 0));
  }
}

void DataSetGeometry::find_in_lattice(const Box& box, std::vector<std::size_t>& cells) const
{
  auto* image = vtkImageData::SafeDownCast(grid_);
  const Box wanted = image ? index_box(image, box) : box;
  std::array<Range, 3> ranges;
  std::array<std::size_t, 3> counts{};
  for (int axis = 0; axis < 3; ++axis)
  {
    ranges[axis] = cells_between(lattice_[axis], wanted.low[axis], wanted.high[axis]);
    counts[axis] = std::max<std::size_t>(lattice_[axis].size(), 2) - 1;
  }
  for (std::size_t k = ranges[2].first; k < ranges[2].last; ++k)
    for (std::size_t j = ranges[1].first; j < ranges[1].last; ++j)
      for (std::size_t i = ranges[0].first; i < ranges[0].last; ++i)
        cells.push_back(i + counts[0] * (j + counts[1] * k));
}

void DataSetGeometry::find_cells(const Box& box, std::vector<std::size_t>& cells)
{
  if (grid_->GetNumberOfCells() == 0)
    return;
  const Box reach = box.padded(thickness_share * cell_size_);
  const auto first_new = static_cast<std::ptrdiff_t>(cells.size());
  if (!lattice_[0].empty())
    find_in_lattice(reach, cells);
  else
  {
    if (!locator_)
    {
      locator_ = vtkSmartPointer<vtkStaticCellLocator>::New();
      locator_->SetDataSet(grid_);
      locator_->BuildLocator();
    }
    double limits[6] = {
      reach.low.x(), reach.high.x(), reach.low.y(), reach.high.y(), reach.low.z(), reach.high.z()};
    vtkNew<vtkIdList> near;
    locator_->FindCellsWithinBounds(limits, near);
    // The locator returns every cell of the buckets that the box touches.
    for (const vtkIdType cell : *near)
    {
      grid_->GetCellBounds(cell, limits);
      if (reach.touches(box_of(limits)))
        cells.push_back(cell);
    }
  }
  if (!hidden_cells_.empty())
    cells.erase(std::remove_if(cells.begin() + first_new, cells.end(),
                  [&](std::size_t cell) { return hidden_cells_[cell] != 0; }),
      cells.end());
}

Point DataSetGeometry::point(vtkIdType id) const
{
  Point position;
  grid_->GetPoint(id, position.data());
  return position;
}

std::vector<Point> DataSetGeometry::ring_of(vtkCell* polygon) const
{
  // A curved face lists its corners first, and has as many as it has edges.
  std::vector<Point> ring(polygon->GetNumberOfEdges());
  for (std::size_t corner = 0; corner < ring.size(); ++corner)
    ring[corner] = point(polygon->GetPointId(static_cast<int>(corner)));
  if (polygon->GetCellType() == VTK_PIXEL)
    std::swap(ring[2], ring[3]);
  return ring;
}

void DataSetGeometry::get_solid(std::size_t cell, Solid& solid)
{
  grid_->GetCell(static_cast<vtkIdType>(cell), cell_);
  const double thickness = thickness_share * cell_size_;
  const auto corner = [&](int index) { return point(cell_->GetPointId(index)); };
  const auto corners = static_cast<int>(cell_->GetNumberOfPoints());
  if (cell_->GetCellDimension() == 3)
    for (int face = 0; face < cell_->GetNumberOfFaces(); ++face)
      solid.add_face(ring_of(cell_->GetFace(face)));
  else if (cell_->GetCellType() == VTK_TRIANGLE_STRIP)
    for (int i = 2; i < corners; ++i)
      solid.add_sheet(std::array{corner(i - 2), corner(i - 1), corner(i)}, thickness);
  else if (cell_->GetCellDimension() == 2)
    solid.add_sheet(ring_of(cell_), thickness);
  else if (cell_->GetCellDimension() == 1)
    for (int i = 1; i < (cell_->IsLinear() != 0 ? corners : 2); ++i)
      solid.add_rod(corner(i - 1), corner(i), thickness);
}

std::vector<GridPoint> DataSetGeometry::sites(std::size_t cell)
{
  std::vector<GridPoint> found;
  if (association_ == vtkDataObject::CELL)
    return found;
  vtkNew<vtkIdList> corners;
  grid_->GetCellPoints(static_cast<vtkIdType>(cell), corners);
  for (const vtkIdType id : *corners)
    found.push_back(
      {numbering_.id(id), point(id), !hidden_points_.empty() && hidden_points_[id] != 0});
  return found;
}

Point DataSetGeometry::position(CellId id, Ranks& ranks) const
{
  const auto index = numbering_.owned(id);
  return ranks.sum<Point>(index ? Positions(grid_, association_)[*index] : Point::Zero());
}

std::string DataSetGeometry::describe_bounds() const
{
  const auto& [low, high] = bounds_;
  return text("x ", low.x(), " to ", high.x(), ", y ", low.y(), " to ", high.y(), ", z ", low.z(),
    " to ", high.z());
}

} // namespace litho
