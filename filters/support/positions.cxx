#include "support/positions.h"

#include <vtkImageData.h>

namespace litho
{

Box box_of(const double limits[6])
{
  return {{limits[0], limits[2], limits[4]}, {limits[1], limits[3], limits[5]}};
}

Box bounds_of(vtkDataSet* grid)
{
  return grid && grid->GetNumberOfPoints() > 0 ? box_of(grid->GetBounds()) : Box::empty();
}

Positions::Positions(vtkDataSet* grid, int association)
    : grid_(grid)
    , association_(association)
    , image_(vtkImageData::SafeDownCast(grid))
{
}

Point Positions::operator[](std::size_t index)
{
  Point position;
  if (association_ == vtkDataObject::POINT)
    grid_->GetPoint(static_cast<vtkIdType>(index), position.data());
  else if (image_)
  {
    const int* extent = image_->GetExtent();
    Point middle;
    for (int axis = 0; axis < 3; ++axis)
    {
      const int count = extent[2 * axis + 1] - extent[2 * axis];
      middle[axis] = extent[2 * axis] + (count > 0 ? static_cast<double>(index % count) + 0.5 : 0);
      index /= std::max(count, 1);
    }
    image_->TransformContinuousIndexToPhysicalPoint(middle.data(), position.data());
  }
  else
  {
    grid_->GetCellPoints(static_cast<vtkIdType>(index), corners_);
    // Offsets from a corner keep a flat cell's centre exactly in its plane.
    Point first = Point::Zero();
    Point offset = Point::Zero();
    for (vtkIdType corner = 0; corner < corners_->GetNumberOfIds(); ++corner)
    {
      grid_->GetPoint(corners_->GetId(corner), position.data());
      first = corner == 0 ? position : first;
      offset += position - first;
    }
    position = first + offset / std::max<vtkIdType>(corners_->GetNumberOfIds(), 1);
  }
  return position;
}

} // namespace litho
