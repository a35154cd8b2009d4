#ifndef vtkLithoSuggestionHelper_h
#define vtkLithoSuggestionHelper_h

#include "vtkLithoProxiesModule.h"

#include <vtkSMProxyInitializationHelper.h>

/// Starts a new filter's point or path where the filter suggests, unless a script has given one.
/// The hint's `property` attribute names the property to set.
class VTKLITHOPROXIES_EXPORT vtkLithoSuggestionHelper : public vtkSMProxyInitializationHelper
{
public:
  static vtkLithoSuggestionHelper* New();
  vtkTypeMacro(vtkLithoSuggestionHelper, vtkSMProxyInitializationHelper);

  void PostInitializeProxy(vtkSMProxy* proxy, vtkPVXMLElement* hint, vtkMTimeType created) override;

protected:
  vtkLithoSuggestionHelper() = default;
};

#endif
