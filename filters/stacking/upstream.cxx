#include "stacking/upstream.h"

#include "litho/error.h"
#include "support/pipeline.h"

#include <vtkCompositeDataIterator.h>
#include <vtkCompositeDataSet.h>
#include <vtkDataSet.h>
#include <vtkInformation.h>
#include <vtkInformationExecutivePortKey.h>
#include <vtkSmartPointer.h>
#include <vtkStreamingDemandDrivenPipeline.h>

namespace litho
{

using Pipeline = vtkStreamingDemandDrivenPipeline;

Upstream::Upstream(vtkInformation* input)
    : input_(input)
{
  if (!input)
    throw Error("The filter has no input.");
  vtkExecutive::PRODUCER()->Get(input, producer_, port_);
}

std::vector<double> Upstream::time_steps() const
{
  const double* steps = input_->Get(Pipeline::TIME_STEPS());
  return {steps, steps + input_->Length(Pipeline::TIME_STEPS())};
}

void Upstream::request_whole_extent()
{
  if (input_->Has(Pipeline::WHOLE_EXTENT()))
    input_->Set(Pipeline::UPDATE_EXTENT(), input_->Get(Pipeline::WHOLE_EXTENT()), 6);
}

void Upstream::update(std::optional<double> time)
{
  refuse_several_ranks();
  auto* pipeline = Pipeline::SafeDownCast(producer_);
  bool updated = pipeline && pipeline->UpdateInformation();
  if (updated)
  {
    if (time)
      input_->Set(Pipeline::UPDATE_TIME_STEP(), *time);
    // A file series tells each file's own extent here. Asked for the first file's, a reader would
    // crop a larger grid to fit.
    pipeline->PropagateTime(port_);
    pipeline->UpdateTimeDependentInformation(port_);
    request_whole_extent();
    updated = pipeline->PropagateUpdateExtent(port_) && pipeline->UpdateData(port_);
  }
  if (!updated)
    throw Error("The input failed to update", time ? text(" at time ", *time) : "",
      "; see its own error message.");
}

void Upstream::request_held_time()
{
  vtkDataObject* data = vtkDataObject::GetData(input_);
  if (data && data->GetInformation()->Has(vtkDataObject::DATA_TIME_STEP()))
    input_->Set(
      Pipeline::UPDATE_TIME_STEP(), data->GetInformation()->Get(vtkDataObject::DATA_TIME_STEP()));
}

std::vector<Block> Upstream::blocks() const
{
  vtkDataObject* data = vtkDataObject::GetData(input_);
  if (auto* single = vtkDataSet::SafeDownCast(data))
    return {{single}};
  std::vector<Block> blocks;
  if (auto* composite = vtkCompositeDataSet::SafeDownCast(data))
  {
    const auto leaf = vtk::TakeSmartPointer(composite->NewIterator());
    for (leaf->InitTraversal(); !leaf->IsDoneWithTraversal(); leaf->GoToNextItem())
      if (auto* grid = vtkDataSet::SafeDownCast(leaf->GetCurrentDataObject()))
        blocks.push_back({grid, leaf->HasCurrentMetaData()
                                  ? leaf->GetCurrentMetaData()->Get(vtkCompositeDataSet::NAME())
                                  : nullptr});
  }
  return blocks;
}

vtkMTimeType Upstream::settings_time() const
{
  return vtkDemandDrivenPipeline::SafeDownCast(producer_)->GetPipelineMTime();
}

vtkMTimeType Upstream::data_time() const
{
  vtkDataObject* data = vtkDataObject::GetData(input_);
  vtkMTimeType time = data ? data->GetMTime() : 0;
  for (const Block& block : blocks())
    time = std::max(time, block.data->GetMTime());
  return time;
}

} // namespace litho
