#include "vtkLithoEnsembleFilter.h"

#include "litho/error.h"
#include "support/data_set_geometry.h"
#include "support/emptying_pipeline.h"
#include "support/update.h"

#include <vtkCommand.h>
#include <vtkImageData.h>
#include <vtkInformation.h>
#include <vtkInformationVector.h>
#include <vtkMatrix3x3.h>
#include <vtkUnstructuredGrid.h>

namespace
{

using Pipeline = vtkStreamingDemandDrivenPipeline;

/// The input's first grid, or nothing. Only data tell what a composite data set holds, so this
/// updates one. Faults are left for RequestData to report, once.
vtkDataSet* FirstGrid(vtkInformation* input, bool update)
{
  try
  {
    litho::Upstream upstream(input);
    if (update || !vtkDataSet::GetData(input))
      upstream.update();
    const auto blocks = upstream.blocks();
    return blocks.empty() ? nullptr : blocks[0].data;
  }
  catch (const litho::Error&)
  {
    return nullptr;
  }
}

void DescribeLattice(vtkDataSet* grid, vtkInformation* output)
{
  if (grid->GetExtentType() == VTK_3D_EXTENT)
    output->Set(
      Pipeline::WHOLE_EXTENT(), grid->GetInformation()->Get(vtkDataObject::DATA_EXTENT()), 6);
  if (auto* image = vtkImageData::SafeDownCast(grid))
  {
    output->Set(vtkDataObject::ORIGIN(), image->GetOrigin(), 3);
    output->Set(vtkDataObject::SPACING(), image->GetSpacing(), 3);
    output->Set(vtkDataObject::DIRECTION(), image->GetDirectionMatrix()->GetData(), 9);
  }
}

} // namespace

vtkLithoEnsembleFilter::vtkLithoEnsembleFilter()
{
  this->SetNumberOfOutputPorts(2);
}

vtkLithoEnsembleFilter::~vtkLithoEnsembleFilter() = default;

litho::StackSettings vtkLithoEnsembleFilter::GetStackSettings()
{
  return {};
}

vtkExecutive* vtkLithoEnsembleFilter::CreateDefaultExecutive()
{
  return litho::EmptyingPipeline::New();
}

int vtkLithoEnsembleFilter::FillInputPortInformation(int, vtkInformation* info)
{
  info->Set(INPUT_REQUIRED_DATA_TYPE(), "vtkDataSet");
  info->Append(INPUT_REQUIRED_DATA_TYPE(), "vtkCompositeDataSet");
  return 1;
}

int vtkLithoEnsembleFilter::FillOutputPortInformation(int port, vtkInformation* info)
{
  info->Set(vtkDataObject::DATA_TYPE_NAME(), port == 1 ? "vtkTable" : "vtkDataSet");
  return 1;
}

int vtkLithoEnsembleFilter::RequestDataObject(
  vtkInformation*, vtkInformationVector** inputs, vtkInformationVector* outputs)
{
  vtkNew<vtkUnstructuredGrid> standIn;
  vtkDataSet* grid = FirstGrid(inputs[0]->GetInformationObject(0), false);
  grid = grid ? grid : standIn.Get();
  vtkDataSet* output = vtkDataSet::GetData(outputs, 0);
  if (!output || output->GetDataObjectType() != grid->GetDataObjectType())
    outputs->GetInformationObject(0)->Set(
      vtkDataObject::DATA_OBJECT(), vtk::TakeSmartPointer(grid->NewInstance()));
  return 1;
}

int vtkLithoEnsembleFilter::RequestInformation(
  vtkInformation*, vtkInformationVector** inputs, vtkInformationVector* outputs)
{
  vtkInformation* input = inputs[0]->GetInformationObject(0);
  const bool composite = !vtkDataSet::GetData(input);
  // Time steps are realizations unless the data turn out to be a stack already.
  vtkDataSet* grid = FirstGrid(input, input->Length(Pipeline::TIME_STEPS()) > 1);
  this->ConsumesTime =
    litho::Ensemble::consumes_time(litho::Upstream(input), this->GetStackSettings().form);
  if (grid && composite)
    DescribeLattice(grid, outputs->GetInformationObject(0));
  for (int port = 0; port < outputs->GetNumberOfInformationObjects(); ++port)
  {
    vtkInformation* output = outputs->GetInformationObject(port);
    if (port > 0)
      output->Remove(Pipeline::WHOLE_EXTENT());
    if (!this->ConsumesTime)
      continue;
    output->Remove(Pipeline::TIME_STEPS());
    output->Remove(Pipeline::TIME_RANGE());
    output->Remove(Pipeline::TIME_DEPENDENT_INFORMATION());
  }
  return 1;
}

int vtkLithoEnsembleFilter::RequestUpdateExtent(
  vtkInformation*, vtkInformationVector** inputs, vtkInformationVector*)
{
  litho::Upstream upstream(inputs[0]->GetInformationObject(0));
  upstream.request_whole_extent();
  if (this->ConsumesTime)
    upstream.request_held_time();
  return 1;
}

int vtkLithoEnsembleFilter::RequestData(
  vtkInformation*, vtkInformationVector** inputs, vtkInformationVector* outputs)
{
  return litho::guarded(this, outputs, [&] {
    litho::ThreadedExecutor executor(this);
    litho::Ensemble::refresh(this->Held, litho::Upstream(inputs[0]->GetInformationObject(0)),
      this->GetStackSettings(), executor);
    litho::Update update{*this->Held, executor, inputs, outputs};
    this->Measure(update);
  });
}

void vtkLithoEnsembleFilter::Suggest()
{
  vtkInformation* input =
    this->GetNumberOfInputConnections(0) > 0 ? this->GetInputInformation() : nullptr;
  vtkDataSet* grid = input ? FirstGrid(input, true) : nullptr;
  if (!grid || grid->GetNumberOfPoints() == 0)
    return;
  const litho::Box bounds = litho::box_of(grid->GetBounds());
  litho::Point place = (bounds.low + bounds.high) / 2;

  this->InvokeEvent(vtkCommand::StartEvent);
  try
  {
    litho::ThreadedExecutor executor(this);
    litho::Ensemble::refresh(
      this->Held, litho::Upstream(input), this->GetStackSettings(), executor);
    place = this->Held->geometry().position(this->Held->census(executor).most_uncertain_cell());
  }
  catch (const std::exception&)
  {
    // The first update meets the same fault, and reports it.
  }
  this->InvokeEvent(vtkCommand::EndEvent);

  for (double* point : {this->SuggestedPoint, this->SuggestedPath, this->SuggestedPath + 3})
    std::copy_n(place.data(), 3, point);
  const int axis = bounds.vertical_axis();
  this->SuggestedPath[axis] = bounds.high[axis];
  this->SuggestedPath[3 + axis] = bounds.low[axis];
}
