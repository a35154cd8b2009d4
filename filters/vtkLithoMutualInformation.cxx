#include "vtkLithoMutualInformation.h"

#include "execution/list_property.h"
#include "grids/data_set_geometry.h"
#include "litho/base/error.h"
#include "litho/measures/mutual_information.h"
#include "litho/stack/value_classes.h"
#include "measuring/update.h"

#include <vtkExtractSelection.h>
#include <vtkInformation.h>
#include <vtkObjectFactory.h>
#include <vtkSelection.h>
#include <vtkSelectionNode.h>

vtkStandardNewMacro(vtkLithoMutualInformation);

namespace
{

/// The one selected cell or point, or nothing if the selection is empty.
std::optional<litho::CellId> PickBySelection(litho::Update& update)
{
  vtkSelection* given = vtkSelection::GetData(update.inputs[1]);
  if (!given)
    return std::nullopt;
  // A cell selected in any one block is the same cell of the stack.
  vtkNew<vtkSelection> selection;
  selection->DeepCopy(given);
  bool empty = true;
  for (unsigned index = 0; index < selection->GetNumberOfNodes(); ++index)
  {
    vtkSelectionNode* node = selection->GetNode(index);
    node->GetProperties()->Remove(vtkSelectionNode::COMPOSITE_INDEX());
    // Ids count within the rank that they were selected on.
    const auto key = vtkSelectionNode::PROCESS_ID();
    if (node->GetProperties()->Has(key) && node->GetProperties()->Get(key) >= 0 &&
        node->GetProperties()->Get(key) != static_cast<int>(update.ranks().rank()) &&
        node->GetSelectionList())
      node->GetSelectionList()->Reset();
    empty &= node->GetContentType() != vtkSelectionNode::QUERY &&
             (!node->GetSelectionList() || node->GetSelectionList()->GetNumberOfTuples() == 0);
  }
  if (!update.ranks().any(!empty))
    return std::nullopt;

  vtkNew<vtkExtractSelection> extract;
  extract->PreserveTopologyOn();
  extract->SetInputData(0, update.ensemble.grid());
  extract->SetInputData(1, selection);
  extract->Update();
  vtkDataArray* inside = extract->GetOutputDataObject(0)
                           ->GetAttributes(update.ensemble.stack().association)
                           ->GetArray("vtkInsidedness");
  std::vector<litho::CellId> selected;
  for (vtkIdType index = 0; inside && index < inside->GetNumberOfTuples(); ++index)
    if (inside->GetComponent(index, 0) > 0)
      selected.push_back(update.ensemble.numbering().id(index));
  selected = update.ranks().join(std::move(selected));
  std::sort(selected.begin(), selected.end());
  selected.erase(std::unique(selected.begin(), selected.end()), selected.end());
  if (selected.size() != 1)
    throw litho::Error("The selection holds ", selected.size(), " ", update.element(),
      "s of the model. Select exactly one ", update.element(), ", or turn Use Selection off.");
  return selected[0];
}

litho::CellId PickByPoint(litho::Update& update, const litho::Point& point)
{
  litho::DataSetGeometry& geometry = update.geometry();
  if (const auto id = litho::locate(geometry, point, update.ranks()))
    return *id;
  throw litho::Error("The point ", litho::describe(point),
    " is outside the model, or in a hidden cell. The model spans ", geometry.describe_bounds(),
    ".");
}

/// Fills the maps, of which the first cell of `pick` is the one that tells. `own` says whether it
/// is of the property in question.
litho::MutualInformationTotals MapInformation(litho::Update& update, const litho::Census& pick,
  std::span<const litho::CellId> marked, bool own, litho::PairEstimator estimator)
{
  litho::ResultArrays arrays = update.pass_grid();
  constexpr std::array names{
    "MutualInformation", "NoiseFloor", "JointEntropy", "ConditionalEntropy"};
  const litho::MutualInformationMaps maps{
    arrays.add(names[0]), arrays.add(names[1]), arrays.add(names[2]), arrays.add(names[3])};
  update.mark(arrays, "Picked", marked);
  arrays.show("MutualInformation");

  std::vector<std::size_t> itself;
  if (const auto index = own ? update.ensemble.numbering().held(marked[0]) : std::nullopt)
  {
    itself = {*index};
    for (const auto& [piece, first] : update.ensemble.numbering().pieces)
      if (first == *index)
        itself.push_back(piece);
  }
  const litho::Census& census = update.census();
  update.executor.stage("Mutual information", 0, 1);
  const litho::MutualInformationTotals totals = litho::mutual_information(census, pick, 0, itself,
    estimator, update.dependence(), update.volumes(), maps, update.executor);
  for (std::size_t map = 0; map < names.size(); ++map)
    arrays.tell_range(names[map], totals.ranges[map]);
  return totals;
}

void ReportInformation(litho::Update& update, litho::Report& report, const litho::Census& pick,
  const litho::MutualInformationTotals& totals)
{
  report.add("Picked entropy", pick.entropy()[0],
    pick.entropy()[0] > 0 ? "bits" : "bits: the pick is certain, so it tells nothing");
  report.add("Picked valid count", pick[0].valid);
  litho::report_bits(report, "mutual information", totals.mutual_information, totals.size);
  litho::report_bits(report, "noise floor", totals.noise_floor, totals.size);
  update.report_sample(report);
}

void PickColumn(
  litho::Update& update, const litho::TableColumn& column, litho::PairEstimator estimator)
{
  const litho::Weights& weights = update.ensemble.weights();
  const litho::Excerpt classes(litho::classes_of(column, weights), weights, update.executor);
  if (classes.census()[0].valid == 0)
    throw litho::Error("No realization has a value of '", column.name, "'.");
  const auto totals = MapInformation(update, classes.census(), {}, false, estimator);
  litho::Report report = update.report();
  report.add("Picked classes", classes.stack().layout.units,
    litho::text("of the column '", column.name, "'"));
  ReportInformation(update, report, classes.census(), totals);
}

} // namespace

vtkLithoMutualInformation::vtkLithoMutualInformation()
{
  this->SetNumberOfInputPorts(2);
}

void vtkLithoMutualInformation::SetSelectionConnection(vtkAlgorithmOutput* selection)
{
  this->SetInputConnection(1, selection);
}

int vtkLithoMutualInformation::FillInputPortInformation(int port, vtkInformation* info)
{
  if (port == 0)
    return this->Superclass::FillInputPortInformation(port, info);
  info->Set(INPUT_REQUIRED_DATA_TYPE(), "vtkSelection");
  info->Set(INPUT_IS_OPTIONAL(), 1);
  return 1;
}

void vtkLithoMutualInformation::SetPickedArray(const char* name)
{
  if (const std::string chosen = litho::chosen_name(name);
      std::exchange(this->PickedArray, chosen) != chosen)
    this->Modified();
}

litho::StackSettings vtkLithoMutualInformation::GetStackSettings()
{
  litho::StackSettings settings = this->Superclass::GetStackSettings();
  if (!this->PickedArray.empty())
    settings.input.perhaps = {this->PickedArray};
  return settings;
}

void vtkLithoMutualInformation::Measure(litho::Update& update)
{
  const litho::StoredStack& stack = update.ensemble.stack();
  const auto estimator = static_cast<litho::PairEstimator>(this->Estimator);
  const std::string& name = this->PickedArray;
  const litho::TableColumn* column = stack.table.find(name);
  if (const auto found = stack.find(name);
      column && !(found && stack.properties[*found].name == name))
    return PickColumn(update, *column, estimator);
  const std::size_t property =
    name.empty() ? update.property : update.ensemble.find_property(name, "Picked Array");

  const auto selected = this->UseSelection ? PickBySelection(update) : std::nullopt;
  const litho::CellId picked =
    selected ? *selected : PickByPoint(update, litho::Point(this->Point));
  const litho::Excerpt excerpt = update.excerpt(property, {&picked, 1});
  const litho::Census& pick = excerpt.census();
  if (pick[0].valid == 0)
    throw litho::Error("The pick, at index ", picked,
      ", is missing in every realization. Pick a place where the model has data.");
  const auto totals =
    MapInformation(update, pick, {&picked, 1}, property == update.property, estimator);

  litho::Report report = update.report();
  report.add("Picked index", picked,
    litho::text("the ", update.element(), selected ? " in the selection" : " at the point",
      property == update.property
        ? ""
        : litho::text(", for its '", stack.properties[property].name, "'")));
  const litho::Point centre = update.geometry().position(picked, update.ranks());
  for (int axis = 0; axis < 3; ++axis)
    report.add(litho::text("Picked ", "xyz"[axis]), centre[axis]);
  ReportInformation(update, report, pick, totals);
}
