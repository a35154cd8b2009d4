#include "stacking/upstream.h"

#include "litho/error.h"
#include "support/mpi_ranks.h"

#include <vtkDataObjectTreeIterator.h>
#include <vtkFileSeriesReader.h>
#include <vtkImageData.h>
#include <vtkInformation.h>
#include <vtkInformationExecutivePortKey.h>
#include <vtkPartitionedDataSet.h>
#include <vtkSmartPointer.h>
#include <vtkStreamingDemandDrivenPipeline.h>
#include <vtkXMLDataElement.h>
#include <vtkXMLDataParser.h>
#include <vtkXMLStructuredDataReader.h>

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

void Upstream::request_own_part()
{
  const MpiRanks ranks;
  input_->Set(Pipeline::UPDATE_PIECE_NUMBER(), static_cast<int>(ranks.rank()));
  input_->Set(Pipeline::UPDATE_NUMBER_OF_PIECES(), static_cast<int>(ranks.count()));
  if (input_->Has(Pipeline::WHOLE_EXTENT()))
    input_->Set(Pipeline::UPDATE_EXTENT(), input_->Get(Pipeline::WHOLE_EXTENT()), 6);
  else
    input_->Remove(Pipeline::UPDATE_EXTENT());
}

void Upstream::update(std::optional<double> time)
{
  auto* pipeline = Pipeline::SafeDownCast(producer_);
  bool updated = pipeline && pipeline->UpdateInformation();
  if (updated)
  {
    if (time)
      input_->Set(Pipeline::UPDATE_TIME_STEP(), *time);
    pipeline->PropagateTime(port_);
    pipeline->UpdateTimeDependentInformation(port_);
    request_own_part();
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
  auto* tree = vtkDataObjectTree::SafeDownCast(data);
  if (!tree)
    return blocks;
  const auto partitions_of = [](vtkDataObject* node) {
    auto* partitioned = vtkPartitionedDataSet::SafeDownCast(node);
    return partitioned ? partitioned->GetNumberOfPartitions() : 0;
  };
  const auto node = vtk::TakeSmartPointer(tree->NewTreeIterator());
  node->VisitOnlyLeavesOff();
  node->SkipEmptyNodesOff();
  std::size_t slot = 0;
  std::size_t partitions_left = partitions_of(tree);
  for (node->InitTraversal(); !node->IsDoneWithTraversal(); node->GoToNextItem())
  {
    vtkDataObject* current = node->GetCurrentDataObject();
    slot += partitions_left == 0 ? 1 : 0;
    partitions_left = partitions_left > 0 ? partitions_left - 1 : partitions_of(current);
    if (auto* grid = vtkDataSet::SafeDownCast(current))
      blocks.push_back({grid,
        node->HasCurrentMetaData() ? node->GetCurrentMetaData()->Get(vtkCompositeDataSet::NAME())
                                   : nullptr,
        slot});
  }
  return blocks;
}

vtkSmartPointer<vtkDataSet> Upstream::declared_lattice() const
{
  vtkAlgorithm* source = producer_->GetAlgorithm();
  while (source->GetNumberOfInputPorts() > 0 && source->GetNumberOfInputConnections(0) > 0)
    source = source->GetInputAlgorithm();
  auto* series = vtkFileSeriesReader::SafeDownCast(source);
  auto* reader = vtkXMLStructuredDataReader::SafeDownCast(series ? series->GetReader() : nullptr);
  vtkXMLDataElement* root =
    reader && reader->GetXMLParser() ? reader->GetXMLParser()->GetRootElement() : nullptr;
  vtkXMLDataElement* declared =
    root ? root->LookupElementWithName(root->GetAttribute("type")) : nullptr;
  if (!declared)
    return nullptr;
  vtkNew<vtkImageData> lattice;
  if (int extent[6]; declared->GetVectorAttribute("WholeExtent", 6, extent) == 6)
    lattice->SetExtent(extent);
  if (double origin[3]; declared->GetVectorAttribute("Origin", 3, origin) == 3)
    lattice->SetOrigin(origin);
  if (double spacing[3]; declared->GetVectorAttribute("Spacing", 3, spacing) == 3)
    lattice->SetSpacing(spacing);
  if (double direction[9]; declared->GetVectorAttribute("Direction", 9, direction) == 9)
    lattice->SetDirectionMatrix(direction);
  return lattice;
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
