#include "vtkLithoPathFilter.h"

#include "execution/list_property.h"
#include "litho/base/error.h"
#include "litho/drill/drill_entropy.h"
#include "litho/drill/log_groups.h"
#include "measuring/drilling.h"
#include "measuring/update.h"
#include "paths/paths.h"

void vtkLithoPathFilter::AddPathCoordinate(double coordinate)
{
  litho::append_to(this, this->Coordinates, coordinate);
}

void vtkLithoPathFilter::ClearPath()
{
  litho::clear_list(this, this->Coordinates);
}

std::vector<litho::Path> vtkLithoPathFilter::GetPaths(litho::Update&)
{
  return {litho::path_through(this->Coordinates)};
}

litho::Logging vtkLithoPathFilter::GetLogging() const
{
  litho::Logging logging = this->Superclass::GetLogging();
  // No two logs of values are alike, so the plug-in estimator would find everything resolved.
  logging.values &= static_cast<litho::Estimator>(this->Estimator) != litho::Estimator::PlugIn;
  return logging;
}

double vtkLithoPathFilter::GetLengthLimit() const
{
  if (std::isnan(this->DrilledLength))
    throw litho::Error("Drilled Length is not a number.");
  return this->DrilledLength < 0 ? VTK_DOUBLE_MAX : this->DrilledLength;
}

void vtkLithoPathFilter::CheckEstimator(litho::Update& update, const litho::LogGroups& logs) const
{
  const std::size_t realizations = update.census().realizations();
  if (static_cast<litho::Estimator>(this->Estimator) == litho::Estimator::PlugIn &&
      2 * logs.unique_logs() > realizations)
    update.warn(litho::text(logs.unique_logs(), " of ", realizations,
      " realizations have a unique log, so the Plug-in estimator finds cells resolved whether or "
      "not they are related to the hole. Use Forecast."));
}
