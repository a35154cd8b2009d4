#include "vtkLithoMaximumEntropyWeights.h"

#include "execution/free_memory.h"
#include "execution/list_property.h"
#include "grids/grids.h"
#include "litho/system/memory_limit.h"
#include "litho/weighting/equal_subset.h"
#include "measuring/entropy_maps.h"
#include "measuring/update.h"
#include "weighting/constraints.h"

#include <vtkInformation.h>
#include <vtkObjectFactory.h>
#include <vtkTable.h>

#include <numeric>

vtkStandardNewMacro(vtkLithoMaximumEntropyWeights);

namespace
{

/// The panel adds rows that are empty.
template <typename Row>
void AddUnlessEmpty(vtkObject* filter, std::vector<Row>& rows, const Row& row)
{
  if (row != Row())
    litho::append_to(filter, rows, row);
}

litho::BitSet DrawSubset(
  litho::Update& update, std::span<const double> weights, int wanted, int seed)
{
  if (wanted < 0 || wanted == 1 || static_cast<std::size_t>(wanted) > weights.size())
    throw litho::Error("Subset Size is ", wanted, "; it must be from 2 to ", weights.size(),
      ", or 0 for the largest that follows the weights.");
  const std::size_t fair = litho::largest_fair_subset(weights);
  const std::size_t size = wanted > 0 ? wanted : std::max<std::size_t>(fair, 2);
  if (size > fair && wanted > 0)
    update.warn(litho::text("One realization has ", std::lround(100 * std::ranges::max(weights)),
      "% of the weight, so a subset of ", size,
      " without repeats cannot follow the weights; the largest that can has ", fair,
      ". This affects only the column InSubset."));
  return litho::draw_subset(weights, size, seed);
}

void ListWeights(vtkTable* table, std::span<const double> weights, const litho::BitSet& subset,
  std::span<const litho::Constraint> constraints, litho::SpareMemory& memory)
{
  litho::ResultArrays columns(table->GetRowData(), weights.size(), memory);
  const auto numbers = columns.add<vtkIntArray>("Realization");
  std::iota(numbers.begin(), numbers.end(), 0);
  std::ranges::copy(weights, columns.add("Weight").begin());
  std::ranges::transform(numbers, columns.add<vtkIntArray>("InSubset").begin(),
    [&](int realization) { return litho::contains(subset, realization) ? 1 : 0; });
  for (std::size_t number = 1; const litho::Constraint& constraint : constraints)
    std::ranges::copy(constraint.values, columns.add(litho::text("Constraint", number++)).begin());
}

void ReportConstraints(litho::Report& report, std::span<const litho::Constraint> constraints,
  const litho::Weights& prior, const litho::BitSet& subset)
{
  std::vector<double> drawn(prior.all().size());
  const double each = 1.0 / litho::count_members(subset);
  litho::for_each_member(subset, [&](std::size_t realization) { drawn[realization] = each; });
  for (std::size_t number = 1; const litho::Constraint& constraint : constraints)
  {
    const std::string row = litho::text("Constraint ", number++);
    report.add(row, constraint.target, constraint.name);
    report.add(row + " unweighted", constraint.mean(prior.all()) / prior.total(),
      prior.are_ones() ? "with every realization counting alike" : "with the input's own weights");
    report.add(row + " in the subset", constraint.mean(drawn));
  }
}

} // namespace

vtkLithoMaximumEntropyWeights::vtkLithoMaximumEntropyWeights()
{
  this->SetNumberOfInputPorts(2);
  this->SetNumberOfOutputPorts(3);
}

void vtkLithoMaximumEntropyWeights::AddUnitShare(
  const char* unit, const char* region, const char* share)
{
  AddUnlessEmpty(this, this->UnitShares,
    {litho::or_empty(unit), litho::or_empty(region), litho::or_empty(share)});
}

void vtkLithoMaximumEntropyWeights::ClearUnitShares()
{
  litho::clear_list(this, this->UnitShares);
}

void vtkLithoMaximumEntropyWeights::AddKnownMean(const char* name, const char* mean)
{
  AddUnlessEmpty(this, this->KnownMeans, {litho::or_empty(name), litho::or_empty(mean)});
}

void vtkLithoMaximumEntropyWeights::ClearKnownMeans()
{
  litho::clear_list(this, this->KnownMeans);
}

int vtkLithoMaximumEntropyWeights::FillInputPortInformation(int port, vtkInformation* info)
{
  if (port == 0)
    return this->Superclass::FillInputPortInformation(port, info);
  info->Set(INPUT_REQUIRED_DATA_TYPE(), "vtkTable");
  info->Set(INPUT_IS_OPTIONAL(), 1);
  return 1;
}

int vtkLithoMaximumEntropyWeights::FillOutputPortInformation(int port, vtkInformation* info)
{
  return this->Superclass::FillOutputPortInformation(std::min(port, 1), info);
}

void vtkLithoMaximumEntropyWeights::Measure(litho::Update& update)
{
  if (const std::size_t count = this->UnitShares.size() + this->KnownMeans.size();
      count > litho::max_constraints)
    throw litho::Error(
      "There are ", count, " constraints; the limit is ", litho::max_constraints, ".");
  const litho::Census& census = update.census();
  const auto& units = update.stored().units;
  litho::check_memory(
    litho::text("Weighting ", units.size(), " units in ", census.cells(), " cells"),
    (units.size() + 7.0) * census.cells() * sizeof(double),
    litho::free_memory(census.cells(), update.ranks()), "Use fewer cells, or merge units.");

  update.executor.stage("Finding weights", 0, 0.3);
  litho::StackOnGrid stacked = update.ensemble.stacked();
  litho::RealizationTable& table = stacked.stack.table;
  table.join(litho::columns_in(vtkTable::GetData(update.inputs[1]), update.ranks()));
  std::vector<litho::Constraint> constraints;
  constraints.reserve(this->UnitShares.size() + this->KnownMeans.size());
  for (const auto& [unit, region, share] : this->UnitShares)
    constraints.push_back(litho::share_constraint(update, unit, region, share));
  for (const auto& [name, mean] : this->KnownMeans)
    constraints.push_back(litho::mean_constraint(table, name, mean));
  const litho::Weights& prior = update.ensemble.weights();
  const std::vector<double> weights = table.weights =
    litho::maximum_entropy_weights(constraints, prior);
  const litho::BitSet subset = DrawSubset(update, weights, this->SubsetSize, this->Seed);
  ListWeights(vtkTable::GetData(update.outputs, 2), weights, subset, constraints, update.memory);

  const litho::CellVolumes volumes = update.volumes();
  stacked.grid = litho::own_copy(stacked.grid);
  litho::Ensemble weighted(std::move(stacked));
  litho::Update after{this, weighted, update.property, {}, update.executor, update.memory,
    update.inputs, update.outputs};
  const litho::CellEntropyTotals totals = litho::map_entropy(after, census, volumes, true);

  litho::Report report = update.report();
  after.report_sample(report);
  report.add("Information added", litho::bits_added(weights, prior), "bits, by the constraints");
  report.add("Subset size", litho::count_members(subset),
    "equally likely realizations, for tools that take no weights");
  ReportConstraints(report, constraints, prior, subset);
  litho::report_bits(report, "entropy", totals.entropy, totals.size);
  for (std::size_t unit = 0; unit < units.size(); ++unit)
    report.add("Share of " + units[unit].name, totals.probability[unit].per(totals.size).by_volume,
      "of the model's volume, weighted");
}
