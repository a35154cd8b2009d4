#include "vtkSMLithoPickProperty.h"

#include "saved_value.h"

#include <vtkObjectFactory.h>
#include <vtkSMPropertyHelper.h>

vtkStandardNewMacro(vtkSMLithoPickProperty);

int vtkSMLithoPickProperty::LoadState(vtkPVXMLElement* state, vtkSMProxyLocator* locator)
{
  if (litho::saved_value(state->GetParent(), "Estimator") < 0)
    vtkSMPropertyHelper(this->GetParent(), "Estimator").Set("Plug-in");
  return this->Superclass::LoadState(state, locator);
}
