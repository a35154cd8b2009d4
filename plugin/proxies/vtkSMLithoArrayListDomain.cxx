#include "vtkSMLithoArrayListDomain.h"

#include "displays.h"

#include <vtkObjectFactory.h>

vtkStandardNewMacro(vtkSMLithoArrayListDomain);

void vtkSMLithoArrayListDomain::Update(vtkSMProperty* property)
{
  if (litho::in_the_gui())
    this->Superclass::Update(property);
}
