#include "vtkLithoLayerEnsembleSource.h"

#include "arrays/unit_legend.h"
#include "execution/pipeline.h"
#include "grids/hidden.h"
#include "litho/base/error.h"
#include "litho/base/limits.h"
#include "litho/models/ore_body.h"

#include <vtkCellData.h>
#include <vtkFloatArray.h>
#include <vtkImageData.h>
#include <vtkInformation.h>
#include <vtkInformationVector.h>
#include <vtkObjectFactory.h>
#include <vtkStreamingDemandDrivenPipeline.h>
#include <vtkUnsignedCharArray.h>

vtkStandardNewMacro(vtkLithoLayerEnsembleSource);

namespace
{

std::size_t CheckedCount(int realizations)
{
  if (realizations < 1 || realizations > static_cast<int>(litho::max_realizations))
    throw litho::Error(
      "Realizations is ", realizations, "; it must be from 1 to ", litho::max_realizations, ".");
  return realizations;
}

litho::LayerGrid GridOf(int model, const int dimensions[3])
{
  return litho::layer_grid(
    static_cast<litho::LayerModel>(model), {dimensions[0], dimensions[1], dimensions[2]});
}

void SetGeometry(const litho::LayerGrid& grid, vtkImageData* image)
{
  image->SetExtent(0, grid.cells[0], 0, grid.cells[1], 0, grid.cells[2]);
  image->SetSpacing(grid.spacing.data());
  image->SetOrigin(0, 0, -grid.cells[2] * grid.spacing[2]);
}

template <typename Array>
std::span<typename Array::ValueType> AddArray(
  vtkImageData* image, const char* name, const litho::LayerGrid& grid)
{
  vtkNew<Array> array;
  array->SetName(name);
  array->SetNumberOfTuples(grid.cell_count());
  image->GetCellData()->AddArray(array);
  return {array->GetPointer(0), grid.cell_count()};
}

} // namespace

vtkLithoLayerEnsembleSource::vtkLithoLayerEnsembleSource()
{
  this->SetNumberOfInputPorts(0);
}

int vtkLithoLayerEnsembleSource::RequestInformation(
  vtkInformation*, vtkInformationVector**, vtkInformationVector* outputs)
{
  return litho::guarded(this, outputs, [&] {
    vtkNew<vtkImageData> geometry;
    SetGeometry(GridOf(this->Model, this->Dimensions), geometry);

    vtkInformation* info = outputs->GetInformationObject(0);
    info->Set(vtkStreamingDemandDrivenPipeline::WHOLE_EXTENT(), geometry->GetExtent(), 6);
    info->Set(vtkDataObject::SPACING(), geometry->GetSpacing(), 3);
    info->Set(vtkDataObject::ORIGIN(), geometry->GetOrigin(), 3);
    info->Set(CAN_PRODUCE_SUB_EXTENT(), 1);
    litho::offer_realizations(info, CheckedCount(this->Realizations));
  });
}

int vtkLithoLayerEnsembleSource::RequestData(
  vtkInformation*, vtkInformationVector**, vtkInformationVector* outputs)
{
  return litho::guarded(this, outputs, [&] {
    const litho::LayerGrid whole = GridOf(this->Model, this->Dimensions);
    std::array<int, 6> extent{};
    outputs->GetInformationObject(0)->Get(
      vtkStreamingDemandDrivenPipeline::UPDATE_EXTENT(), extent.data());
    // A request for one plane of points still needs the cells beside it.
    for (int axis = 0; axis < 3; ++axis)
      if (extent[2 * axis] == extent[2 * axis + 1])
        extent[2 * axis] = (extent[2 * axis + 1] = std::max(extent[2 * axis], 1)) - 1;
    const litho::LayerGrid grid = whole.part(extent);
    const std::size_t realization = litho::take_requested_realization(
      outputs->GetInformationObject(0), CheckedCount(this->Realizations));

    vtkImageData* output = vtkImageData::GetData(outputs);
    SetGeometry(whole, output);
    output->SetExtent(extent.data());
    const auto model = static_cast<litho::LayerModel>(this->Model);
    const bool ore = model == litho::LayerModel::OreBody;
    const auto rocks = AddArray<vtkUnsignedCharArray>(output, "Lithology", grid);
    output->GetCellData()->SetActiveScalars("Lithology");
    if (ore)
    {
      const auto grades = AddArray<vtkFloatArray>(output, "Grade", grid);
      const auto densities = AddArray<vtkFloatArray>(output, "Density", grid);
      litho::draw_ore_body(grid, this->Seed, realization, rocks, grades, densities);
      std::vector<std::uint8_t> in_air(rocks.size());
      std::ranges::transform(rocks, in_air.begin(), std::logical_not());
      litho::flag_hidden_cells(output, in_air);
    }
    else
      litho::draw_layers(model, grid, this->Seed, realization, rocks);

    std::vector<litho::Unit> units(ore ? litho::ore_body_rocks.size() : litho::unit_count(model));
    for (std::size_t unit = 0; unit < units.size(); ++unit)
      units[unit] = {static_cast<double>(unit),
        ore ? std::string(litho::ore_body_rocks[unit]) : std::to_string(unit)};
    litho::write_unit_names(output, "Lithology", units);
  });
}
