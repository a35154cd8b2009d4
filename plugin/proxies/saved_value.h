#pragma once

#include <vtkPVXMLElement.h>

#include <string_view>

namespace litho
{

/// The first value of a property in a proxy's state; -1 if there is none.
inline int saved_value(vtkPVXMLElement* proxy, std::string_view property)
{
  int value = -1;
  for (unsigned index = 0; proxy && index < proxy->GetNumberOfNestedElements(); ++index)
    if (vtkPVXMLElement* saved = proxy->GetNestedElement(index);
        saved->GetAttributeOrEmpty("name") == property && saved->FindNestedElementByName("Element"))
      saved->FindNestedElementByName("Element")->GetScalarAttribute("value", &value);
  return value;
}

} // namespace litho
