#include "support/hidden.h"

#include <vtkDataSet.h>
#include <vtkIdList.h>
#include <vtkNew.h>
#include <vtkPointData.h>
#include <vtkUnsignedCharArray.h>

#include <algorithm>

namespace litho
{
namespace
{

using Attributes = vtkDataSetAttributes;

std::vector<std::uint8_t> ghost_flags(vtkDataSet* grid, int association, std::uint8_t kind)
{
  auto* ghosts = vtkUnsignedCharArray::SafeDownCast(
    grid->GetAttributes(association)->GetArray(Attributes::GhostArrayName()));
  if (!ghosts || ghosts->GetNumberOfValues() != grid->GetNumberOfElements(association))
    return {};
  std::vector<std::uint8_t> flags(ghosts->Begin(), ghosts->End());
  std::uint8_t any = 0;
  for (std::uint8_t& flag : flags)
  {
    flag = (flag & kind) != 0 ? 1 : 0;
    any |= flag;
  }
  flags.resize(any != 0 ? flags.size() : 0);
  return flags;
}

} // namespace

std::vector<std::uint8_t> hidden_flags(vtkDataSet* grid, int association)
{
  std::vector<std::uint8_t> points =
    ghost_flags(grid, vtkDataObject::POINT, Attributes::HIDDENPOINT);
  if (association == vtkDataObject::POINT)
  {
    if (auto* valid = grid->GetPointData()->GetArray("vtkValidPointMask"))
    {
      points.resize(grid->GetNumberOfPoints());
      for (vtkIdType point = 0; point < grid->GetNumberOfPoints(); ++point)
        points[point] |= valid->GetComponent(point, 0) == 0 ? 1 : 0;
    }
    return points;
  }

  std::vector<std::uint8_t> cells = ghost_flags(grid, association, Attributes::HIDDENCELL);
  if (points.empty())
    return cells;
  cells.resize(grid->GetNumberOfCells());
  vtkNew<vtkIdList> corners;
  for (vtkIdType cell = 0; cell < grid->GetNumberOfCells(); ++cell)
  {
    grid->GetCellPoints(cell, corners);
    for (const vtkIdType corner : *corners)
      cells[cell] |= points[corner];
  }
  return cells;
}

std::vector<std::uint8_t> duplicate_flags(vtkDataSet* grid, int association)
{
  static_assert(int{Attributes::DUPLICATECELL} == int{Attributes::DUPLICATEPOINT});
  return ghost_flags(grid, association, Attributes::DUPLICATECELL);
}

} // namespace litho
