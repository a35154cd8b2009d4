#include "totals/named_arrays.h"

#include "litho/base/error.h"
#include "measuring/update.h"

#include <vtkDataSet.h>

namespace litho
{

void stack_as_well(const std::vector<std::string>& names, vtkInformation* input,
  StackSettings& settings, Ranks& ranks)
{
  vtkDataSet* only = Upstream(input).time_steps().size() > 1 ? nullptr : vtkDataSet::GetData(input);
  const auto is_shared = [&](const std::string& name, int association) {
    vtkAbstractArray* array =
      only ? only->GetAttributes(association)->GetAbstractArray(name.c_str()) : nullptr;
    return array && array->GetNumberOfComponents() == 1;
  };
  settings.input.form.more_are_others = true;
  for (const std::string& name : names)
    if (ranks.any(is_shared(name, vtkDataObject::CELL) || is_shared(name, vtkDataObject::POINT)))
      settings.input.form.others.push_back(name);
    else if (!name.empty())
      settings.input.more.push_back(name);
}

vtkAbstractArray* shared_array(const Update& update, const std::string& name, const char* setting)
{
  if (update.ensemble.numbering().cells == 0)
    return nullptr;
  vtkAbstractArray* array = update.input_arrays()->GetAbstractArray(name.c_str());
  if (!array || array->GetNumberOfComponents() != 1)
    throw Error(setting, " is '", name, "', which is neither one of the stack's properties (",
      update.ensemble.stack().list_properties(), ") nor a ", update.element(),
      " array of one component that is the same in every realization. To keep more properties, "
      "give More Arrays in Realization Stack.");
  return array;
}

} // namespace litho
