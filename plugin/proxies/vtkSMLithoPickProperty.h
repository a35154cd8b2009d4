#ifndef vtkSMLithoPickProperty_h
#define vtkSMLithoPickProperty_h

#include "vtkLithoProxiesModule.h"

#include <vtkSMIntVectorProperty.h>

/// Mutual Information's UseSelection, which every state has. Release 0.1 had no Estimator, so a
/// state of that release loads with Plug-in, and gives what it gave.
class VTKLITHOPROXIES_EXPORT vtkSMLithoPickProperty : public vtkSMIntVectorProperty
{
public:
  static vtkSMLithoPickProperty* New();
  vtkTypeMacro(vtkSMLithoPickProperty, vtkSMIntVectorProperty);

protected:
  vtkSMLithoPickProperty() = default;

  int LoadState(vtkPVXMLElement* state, vtkSMProxyLocator* locator) override;
};

#endif
