#include "vtkSMLithoPropertyListDomain.h"

#include "displays.h"
#include "menus.h"

#include <vtkDataObject.h>
#include <vtkObjectFactory.h>
#include <vtkPVDataInformation.h>
#include <vtkPVXMLElement.h>

#include <algorithm>

vtkStandardNewMacro(vtkSMLithoPropertyListDomain);

int vtkSMLithoPropertyListDomain::ReadXMLAttributes(
  vtkSMProperty* property, vtkPVXMLElement* element)
{
  element->GetScalarAttribute("columns", &this->Columns);
  element->GetScalarAttribute("arrays", &this->Arrays);
  return this->Superclass::ReadXMLAttributes(property, element);
}

void vtkSMLithoPropertyListDomain::Update(vtkSMProperty*)
{
  vtkPVDataInformation* data =
    litho::in_the_gui() ? this->GetInputDataInformation("Input") : nullptr;
  if (!data)
    return;
  std::vector<std::string> entries{this->Arrays != 0 ? "None" : "Automatic"};
  std::ranges::copy(litho::property_menu(data), std::back_inserter(entries));
  if (this->Columns != 0)
    std::ranges::copy(litho::column_menu(data), std::back_inserter(entries));
  if (this->Arrays != 0 && data->GetArrayInformation("StackHeader", vtkDataObject::FIELD))
    std::ranges::copy(litho::shared_array_menu(data), std::back_inserter(entries));
  this->SetStrings(entries);
}
