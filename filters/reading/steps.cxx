#include "reading/steps.h"

#include "litho/formats/text/words.h"

#include <vtkCellArray.h>
#include <vtkCellData.h>
#include <vtkDataArray.h>
#include <vtkInformation.h>
#include <vtkPointData.h>
#include <vtkRectilinearGrid.h>
#include <vtkStructuredGrid.h>
#include <vtkUnstructuredGrid.h>

namespace litho
{
namespace
{

int interest(vtkDataArray* array, vtkFieldData* field_data)
{
  if (!array || !array->GetName() || array->GetNumberOfComponents() != 1)
    return 0;
  const std::string name = array->GetName();
  if (field_data->HasArray((name + "_UnitNames").c_str()))
    return 4;
  if (name.starts_with("vtk"))
    return 0;
  for (const char* word : {"facies", "lith", "rock", "unit", "zone"})
    if (formats::lower(name).find(word) != std::string::npos)
      return 3;
  return array->GetDataType() == VTK_FLOAT || array->GetDataType() == VTK_DOUBLE ? 1 : 2;
}

} // namespace

void choose_scalars(vtkDataSet* data)
{
  for (vtkDataSetAttributes* arrays :
    std::initializer_list<vtkDataSetAttributes*>{data->GetCellData(), data->GetPointData()})
  {
    if (arrays->GetScalars())
      continue;
    for (int index = 0, best = 0; index < arrays->GetNumberOfArrays(); ++index)
      if (const int score = interest(arrays->GetArray(index), data->GetFieldData()); score > best)
      {
        best = score;
        arrays->SetActiveAttribute(index, vtkDataSetAttributes::SCALARS);
      }
  }
}

std::vector<vtkDataArray*> geometry_of(vtkDataSet* data)
{
  if (auto* grid = vtkRectilinearGrid::SafeDownCast(data))
    return {grid->GetXCoordinates(), grid->GetYCoordinates(), grid->GetZCoordinates()};
  if (auto* grid = vtkStructuredGrid::SafeDownCast(data))
    return {grid->GetPoints()->GetData()};
  if (auto* grid = vtkUnstructuredGrid::SafeDownCast(data); grid && grid->GetCells())
    return {grid->GetPoints()->GetData(), grid->GetCells()->GetConnectivityArray(),
      grid->GetCells()->GetOffsetsArray()};
  return {};
}

vtkSmartPointer<vtkDataSet> structure_of(vtkDataSet* data)
{
  auto structure = vtk::TakeSmartPointer(data->NewInstance());
  structure->CopyStructure(data);
  return structure;
}

std::array<int, 6> extent_of(vtkDataSet* data)
{
  std::array<int, 6> extent{0, -1, 0, -1, 0, -1};
  if (data && data->GetExtentType() == VTK_3D_EXTENT)
    data->GetInformation()->Get(vtkDataObject::DATA_EXTENT(), extent.data());
  return extent;
}

bool is_plain_table_name(const std::string& path)
{
  return formats::is_listed(formats::extension(path), ".txt .tsv .xyz");
}

} // namespace litho
