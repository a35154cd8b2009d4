#include "vtkSMLithoMarkersProperty.h"

#include "litho/formats/read_settings.h"
#include "saved_value.h"

#include <vtkObjectFactory.h>

vtkStandardNewMacro(vtkSMLithoMarkersProperty);

int vtkSMLithoMarkersProperty::LoadState(vtkPVXMLElement* state, vtkSMProxyLocator* locator)
{
  const int status = this->Superclass::LoadState(state, locator);
  // Every later state has CoordinatesAre.
  if (litho::saved_value(state->GetParent(), "CoordinatesAre") < 0 &&
      litho::saved_value(state->GetParent(), "Preset") ==
        static_cast<int>(litho::formats::Preset::ArchPy))
    this->SetElement(0, 0);
  return status;
}
