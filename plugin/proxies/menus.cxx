#include "menus.h"

#include "litho/spelling/letters.h"

#include <vtkDataObject.h>
#include <vtkPVArrayInformation.h>
#include <vtkPVDataInformation.h>
#include <vtkPVDataSetAttributesInformation.h>

#include <map>
#include <set>

namespace litho
{
namespace
{

std::vector<std::string> arrays_of(vtkPVDataInformation* data, int association)
{
  std::vector<std::string> names;
  vtkPVDataSetAttributesInformation* arrays = data->GetAttributeInformation(association);
  for (int index = 0; index < arrays->GetNumberOfArrays(); ++index)
    if (const std::string name = arrays->GetArrayInformation(index)->GetName();
        !name.starts_with("vtk"))
      names.push_back(name);
  return names;
}

} // namespace

std::vector<std::string> property_menu(vtkPVDataInformation* data)
{
  std::set<std::string> found;
  std::map<std::string, std::vector<std::string>> series;
  for (const int association : {vtkDataObject::CELL, vtkDataObject::POINT})
    for (const std::string& name : arrays_of(data, association))
      if (name == "StackBits")
        found.insert(data->GetArrayInformation("StackBits", association)->GetComponentName(0));
      else if (name.starts_with("StackBits_") || name.starts_with("StackValues_"))
        found.insert(name.substr(name.find('_') + 1));
      else
        series[std::string(without_number(name))].push_back(name);
  if (!found.empty())
    series.clear();
  for (const auto& [start, names] : series)
    if (names.size() > 3)
      found.insert(start + '*');
    else
      found.insert(names.begin(), names.end());
  return {found.begin(), found.end()};
}

std::vector<std::string> shared_array_menu(vtkPVDataInformation* data)
{
  std::vector<std::string> names;
  for (const int association : {vtkDataObject::CELL, vtkDataObject::POINT})
    for (const std::string& name : arrays_of(data, association))
      if (!name.starts_with("Stack") && name != "FirstRealization")
        names.push_back(name);
  return names;
}

std::vector<std::string> column_menu(vtkPVDataInformation* data)
{
  std::vector<std::string> names = arrays_of(data, vtkDataObject::FIELD);
  std::erase_if(names, [](const std::string& name) {
    return name.starts_with("Stack") || name.ends_with("_UnitNames");
  });
  return names;
}

} // namespace litho
