#include "vtkLithoSuggestionHelper.h"

#include <vtkObjectFactory.h>
#include <vtkPVXMLElement.h>
#include <vtkSMProperty.h>
#include <vtkSMPropertyHelper.h>
#include <vtkSMProxy.h>
#include <vtkSMSession.h>

vtkStandardNewMacro(vtkLithoSuggestionHelper);

void vtkLithoSuggestionHelper::PostInitializeProxy(
  vtkSMProxy* proxy, vtkPVXMLElement* hint, vtkMTimeType created)
{
  vtkSMProperty* property = proxy->GetProperty(hint->GetAttribute("property"));
  if (property->GetMTime() > created)
    return;
  proxy->UpdateVTKObjects();
  proxy->GetSession()->PrepareProgress();
  proxy->InvokeCommand("Suggest");
  proxy->GetSession()->CleanupPendingProgress();
  proxy->UpdatePropertyInformation();
  const std::vector<double> suggestion = vtkSMPropertyHelper(proxy, "Suggestion").GetDoubleArray();
  vtkSMPropertyHelper(property).Set(suggestion.data(), suggestion.size());
  proxy->UpdateVTKObjects();
}
