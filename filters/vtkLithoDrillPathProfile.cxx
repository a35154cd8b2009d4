#include "vtkLithoDrillPathProfile.h"

#include "arrays/array_names.h"
#include "litho/base/error.h"
#include "litho/drill/log_groups.h"
#include "litho/measures/masses.h"
#include "litho/planner/path_profile.h"
#include "measuring/drilling.h"
#include "measuring/target_of.h"
#include "measuring/update.h"
#include "tables/columns.h"

#include <vtkCellData.h>
#include <vtkInformation.h>
#include <vtkInformationVector.h>
#include <vtkObjectFactory.h>
#include <vtkRectilinearGrid.h>
#include <vtkStreamingDemandDrivenPipeline.h>
#include <vtkTable.h>

#include <numeric>

vtkStandardNewMacro(vtkLithoDrillPathProfile);

namespace
{

/// The rows of a profile, and the measured depths between them.
struct Stretches
{
  Stretches(std::span<const litho::Crossing> crossings, double limit)
  {
    for (const litho::Crossing& crossing : crossings)
    {
      if (!crossing.is_entered_within(limit))
        break;
      if (edges.empty() || crossing.along.from - edges.back() > 1e-4 * crossing.along.length())
      {
        if (!edges.empty())
          rows.emplace_back();
        edges.push_back(crossing.along.from);
      }
      rows.emplace_back(crossing.cell);
      edges.push_back(std::min(crossing.along.to, limit));
    }
  }

  litho::ProfileRows rows;
  std::vector<double> edges;
};

litho::ProfileImages AddImages(
  const std::vector<double>& edges, vtkRectilinearGrid* image, litho::SpareMemory& memory)
{
  vtkNew<vtkDoubleArray> depths;
  for (const double edge : edges)
    depths->InsertNextValue(edge);
  vtkNew<vtkDoubleArray> flat;
  flat->InsertNextValue(0);
  image->SetDimensions(static_cast<int>(edges.size()), static_cast<int>(edges.size()), 1);
  image->SetXCoordinates(depths);
  image->SetYCoordinates(depths);
  image->SetZCoordinates(flat);

  litho::ResultArrays arrays(image->GetCellData(), image->GetNumberOfCells(), memory);
  const litho::ProfileImages images{arrays.add("JointEntropy"), arrays.add("ConditionalEntropy"),
    arrays.add("MutualInformation"), arrays.add("RemainingEntropy")};
  arrays.show("RemainingEntropy");
  return images;
}

void Tabulate(const litho::DrillProblem& problem, std::span<const litho::Unit> units,
  const Stretches& stretches, const litho::Polyline& path, std::span<const litho::DepthGain> gains,
  vtkTable* table)
{
  const litho::Census& cells = problem.cells;
  const std::vector<double> masses = litho::unit_masses<double>(cells, {0, cells.cells()});

  litho::Columns columns(table->GetRowData());
  const std::vector<std::string> probabilities = litho::probability_names(units);
  const auto& [rows, edges] = stretches;
  for (std::size_t row = 0; row < rows.size(); ++row)
  {
    if (!rows[row])
      continue;
    const std::size_t cell = *rows[row];
    const double depth = (edges[row] + edges[row + 1]) / 2;
    columns.append("MeasuredDepth", depth);
    columns.append("From", edges[row]);
    columns.append("To", edges[row + 1]);
    const litho::Point place = litho::point_along(path, depth);
    for (int axis = 0; axis < 3; ++axis)
      columns.append({"XYZ"[axis]}, place[axis]);
    const auto own = std::span(masses).subspan(cell * units.size(), units.size());
    const double valid = std::accumulate(own.begin(), own.end(), 0.0);
    for (std::size_t unit = 0; unit < units.size(); ++unit)
      columns.append(probabilities[unit], own[unit] / valid);
    columns.append("Entropy", cells.entropy()[cell]);
    columns.append("CumulativeGain", gains[row].bits);
    columns.append("CumulativeGainError", gains[row].error);
    columns.append(
      "ShareOfFullGain", gains.back().bits > 0 ? gains[row].bits / gains.back().bits : 0);
  }
}

} // namespace

int vtkLithoDrillPathProfile::FillOutputPortInformation(int port, vtkInformation* info)
{
  info->Set(vtkDataObject::DATA_TYPE_NAME(), port == 0 ? "vtkRectilinearGrid" : "vtkTable");
  return 1;
}

int vtkLithoDrillPathProfile::RequestInformation(
  vtkInformation* request, vtkInformationVector** inputs, vtkInformationVector* outputs)
{
  // Filters and writers downstream need the images' size ahead of the images.
  int size = -1;
  this->Peek([&](litho::Update& update) {
    const litho::Drilling drilling(update, this->GetPaths(update), this->GetLogging());
    const std::size_t rows = Stretches(drilling.crossings(0), this->GetLengthLimit()).rows.size();
    size = rows > 0 && rows <= litho::max_profile_rows ? static_cast<int>(rows) : -1;
  });
  const int status = this->Superclass::RequestInformation(request, inputs, outputs);
  const int extent[6] = {0, size, 0, size, 0, std::min(size, 0)};
  outputs->GetInformationObject(0)->Set(
    vtkStreamingDemandDrivenPipeline::WHOLE_EXTENT(), extent, 6);
  return status;
}

void vtkLithoDrillPathProfile::Measure(litho::Update& update)
{
  const std::vector<litho::Path> paths = this->GetPaths(update);
  const litho::Drilling drilling(update, paths, this->GetLogging());
  drilling.check_inside(update, paths);
  const Stretches stretches(drilling.crossings(0), this->GetLengthLimit());
  if (stretches.rows.empty())
    return;
  if (stretches.rows.size() > litho::max_profile_rows)
    throw litho::Error("The path runs through ", stretches.rows.size(),
      " cells, and a profile can have ", litho::max_profile_rows, ". Shorten the path.");
  this->CheckEstimator(
    update, litho::LogGroups(drilling.drillable(), drilling.holes(this->GetLengthLimit())));

  const litho::Target target = litho::target_of(update, this->TargetArray);
  const litho::DrillProblem problem(drilling.pool(update), drilling.drillable(),
    drilling.cells().census(), target, update.executor);
  const auto estimator = static_cast<litho::Estimator>(this->Estimator);
  const litho::Dependence dependence = update.dependence();
  update.executor.stage("Gain by depth", 0, 0.8);
  const auto gains = litho::gain_by_depth(problem, stretches.rows, estimator, update.executor);
  if (update.ranks().rank() > 0)
    return;

  update.executor.stage("Depth-by-depth images", 0.8, 1);
  litho::profile_images(problem, stretches.rows, estimator, dependence,
    AddImages(stretches.edges, vtkRectilinearGrid::GetData(update.outputs, 0), update.memory),
    update.executor);
  Tabulate(problem, update.stored().units, stretches, paths[0].points, gains,
    vtkTable::GetData(update.outputs, 1));
}
