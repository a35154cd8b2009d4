#include "litho/formats/first_realization.h"
#include "reading/steps.h"
#include "reading/vtk_file.h"
#include "support/grids.h"

#include <vtkCellData.h>
#include <vtkPointData.h>

namespace litho
{
namespace
{

std::vector<std::string> array_names(vtkDataSet* data)
{
  std::vector<std::string> names;
  for (const int association : {vtkDataObject::CELL, vtkDataObject::POINT})
    for (int index = 0; index < data->GetAttributes(association)->GetNumberOfArrays(); ++index)
      if (const char* name = data->GetAttributes(association)->GetArrayName(index);
          name && !std::string_view(name).starts_with("vtk"))
        names.emplace_back(name);
  return names;
}

class VtkSteps : public Steps
{
public:
  VtkSteps(std::vector<std::string> paths, std::string array)
      : paths_(std::move(paths))
      , array_(std::move(array))
  {
  }

  [[nodiscard]] std::size_t size() const override { return paths_.size(); }
  [[nodiscard]] std::vector<std::string> notes() const override { return {"Format: VTK."}; }

  [[nodiscard]] vtkSmartPointer<vtkDataSet> read(std::size_t index, Executor&) override
  {
    const std::string& path = paths_[index];
    vtkSmartPointer<vtkDataSet> data = read_vtk_file(path);
    keep_chosen_array(data, path);
    if (!first_)
    {
      first_ = structure_of(data);
      first_names_ = array_names(data);
    }
    if (data->GetDataObjectType() != first_->GetDataObjectType() ||
        extent_of(data) != extent_of(first_))
      throw Error(path, ": the kind or size of the grid is not that of ", paths_[0], ".");
    const std::vector<std::string> names = array_names(data);
    for (const std::string& name : first_names_)
      if (std::ranges::find(names, name) == names.end())
        throw formats::lacking(path, name, paths_[0]);
    for (const std::string& name : names)
      if (std::ranges::find(first_names_, name) == first_names_.end())
        throw formats::lacking(paths_[0], name, path);
    if (const auto own = geometry_of(data);
        own.empty() || !std::ranges::equal(own, geometry_of(first_), identical))
      return data;
    auto shared = structure_of(first_);
    shared->GetCellData()->ShallowCopy(data->GetCellData());
    shared->GetPointData()->ShallowCopy(data->GetPointData());
    shared->GetFieldData()->ShallowCopy(data->GetFieldData());
    return shared;
  }

private:
  void keep_chosen_array(vtkDataSet* data, const std::string& path) const
  {
    const std::vector<std::string> names = array_names(data);
    if (!array_.empty() && std::ranges::find(names, array_) == names.end())
      throw Error(path, ": Array is \"", array_, "\", but the file holds ", listed(names), ".");
    for (const std::string& name : names)
      if (!array_.empty() && name != array_)
      {
        data->GetCellData()->RemoveArray(name.c_str());
        data->GetPointData()->RemoveArray(name.c_str());
      }
  }

  std::vector<std::string> paths_;
  std::string array_;
  vtkSmartPointer<vtkDataSet> first_;
  std::vector<std::string> first_names_;
};

} // namespace

std::unique_ptr<Steps> vtk_steps(
  std::vector<std::string> paths, const formats::ReadSettings& settings)
{
  if (!settings.grid_file.empty() || settings.has_extent() ||
      settings.dimensions != std::array<int, 3>{})
    throw Error(paths[0], ": a VTK file has its own grid. Clear GridFile, Dimensions and Extent.");
  return std::make_unique<VtkSteps>(std::move(paths), settings.array);
}

} // namespace litho
