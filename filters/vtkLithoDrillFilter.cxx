#include "vtkLithoDrillFilter.h"

#include "execution/list_property.h"
#include "measuring/drilling.h"
#include "stacking/stack_reading.h"

void vtkLithoDrillFilter::AddLoggedArray(const char* name)
{
  if (const std::string chosen = litho::chosen_name(name); !chosen.empty())
    litho::append_to(this, this->LoggedArrays, chosen);
}

void vtkLithoDrillFilter::ClearLoggedArrays()
{
  litho::clear_list(this, this->LoggedArrays);
}

void vtkLithoDrillFilter::SetTargetArray(int, int, int, int, const char* name)
{
  const std::string chosen =
    litho::or_empty(name) == std::string("None") ? "" : litho::or_empty(name);
  if (std::exchange(this->TargetArray, chosen) != chosen)
    this->Modified();
}

litho::StackSettings vtkLithoDrillFilter::GetStackSettings()
{
  litho::StackSettings settings = this->Superclass::GetStackSettings();
  settings.input.more = this->LoggedArrays;
  return settings;
}

litho::Logging vtkLithoDrillFilter::GetLogging() const
{
  return {this->LoggedArrays, this->HolesSee == 0};
}
