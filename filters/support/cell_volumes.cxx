#include "support/cell_volumes.h"

#include "support/grid_numbering.h"

#include <vtkCellData.h>
#include <vtkCellSizeFilter.h>
#include <vtkDataArray.h>
#include <vtkIdList.h>
#include <vtkImageData.h>
#include <vtkNew.h>
#include <vtkRectilinearGrid.h>
#include <vtkSmartPointer.h>

#include <cmath>

namespace litho
{
namespace
{

std::vector<double> image_volume(vtkImageData* image)
{
  double volume = 1;
  for (int axis = 0; axis < 3; ++axis)
    volume *= image->GetDimensions()[axis] > 1 ? std::abs(image->GetSpacing()[axis]) : 1;
  return {volume};
}

std::vector<double> rectilinear_volumes(vtkRectilinearGrid* grid)
{
  std::vector<double> volumes{1};
  for (vtkDataArray* axis :
    {grid->GetXCoordinates(), grid->GetYCoordinates(), grid->GetZCoordinates()})
  {
    std::vector<double> wider;
    for (vtkIdType i = 1; i < axis->GetNumberOfTuples(); ++i)
    {
      const double step = std::abs(axis->GetComponent(i, 0) - axis->GetComponent(i - 1, 0));
      for (const double volume : volumes)
        wider.push_back(volume * step);
    }
    if (!wider.empty())
      volumes = std::move(wider);
  }
  return volumes;
}

std::vector<double> measured_volumes(vtkDataSet* grid)
{
  if (grid->GetNumberOfCells() == 0)
    return {};
  const auto bare = vtk::TakeSmartPointer(grid->NewInstance());
  bare->CopyStructure(grid);
  bare->GetCellData()->Initialize();
  vtkNew<vtkCellSizeFilter> measure;
  measure->SetInputData(bare);
  measure->ComputeVertexCountOff();
  measure->Update();

  // Cells of a lower dimension than the grid's, such as its boundary faces, take up nothing.
  std::vector<double> volumes(grid->GetNumberOfCells());
  for (const char* name : {"Volume", "Area", "Length"})
  {
    vtkDataArray* sizes =
      vtkDataSet::SafeDownCast(measure->GetOutput())->GetCellData()->GetArray(name);
    bool any = false;
    for (std::size_t cell = 0; cell < volumes.size(); ++cell)
    {
      volumes[cell] = std::abs(sizes->GetComponent(static_cast<vtkIdType>(cell), 0));
      any |= volumes[cell] > 0;
    }
    if (any)
      break;
  }
  return volumes;
}

} // namespace

std::vector<double> cell_volumes(
  vtkDataSet* grid, int association, const Numbering& numbering, Ranks& ranks)
{
  auto* image = vtkImageData::SafeDownCast(grid);
  auto* rectilinear = vtkRectilinearGrid::SafeDownCast(grid);
  std::vector<double> volumes = image         ? image_volume(image)
                                : rectilinear ? rectilinear_volumes(rectilinear)
                                              : measured_volumes(grid);
  if (association == vtkDataObject::CELL)
    return volumes;

  std::vector<double> shares(grid->GetNumberOfPoints());
  vtkNew<vtkIdList> corners;
  const auto is_copy = number_grid(grid, vtkDataObject::CELL, ranks).is_copy;
  for (vtkIdType cell = 0; cell < grid->GetNumberOfCells(); ++cell)
  {
    if (!is_copy.empty() && is_copy[cell] != 0)
      continue;
    grid->GetCellPoints(cell, corners);
    for (const vtkIdType corner : *corners)
      shares[corner] += volumes[image ? 0 : cell] / corners->GetNumberOfIds();
  }

  std::vector<std::pair<CellId, double>> for_owners;
  for (const auto& [index, owner] : numbering.owner_of_copy)
    for_owners.emplace_back(owner, shares[index]);
  for (const auto& [owner, share] : ranks.join(std::move(for_owners)))
    if (const auto index = numbering.owned(owner))
      shares[*index] += share;
  return shares;
}

} // namespace litho
