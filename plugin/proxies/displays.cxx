#include "displays.h"

#include <vtkPVXMLElement.h>
#include <vtkSMPropertyHelper.h>
#include <vtkSMProxy.h>

#include <algorithm>
#include <iterator>
#include <sstream>

namespace litho
{

void choose_chart_series(vtkSMProxy* representation)
{
  vtkSMProxy* source = vtkSMPropertyHelper(representation, "Input", true).GetAsProxy();
  vtkPVXMLElement* hints = source ? source->GetHints() : nullptr;
  vtkPVXMLElement* hint = hints ? hints->FindNestedElementByName("ChartSeries") : nullptr;
  if (!hint || !representation->GetProperty("XArrayName"))
    return;
  vtkSMPropertyHelper(representation, "UseIndexForXAxis").Set(0);
  vtkSMPropertyHelper(representation, "XArrayName").Set(hint->GetAttribute("x"));

  std::istringstream words(hint->GetAttribute("shown"));
  const std::vector<std::string> shown(std::istream_iterator<std::string>(words), {});
  vtkSMPropertyHelper visibility(representation, "SeriesVisibility");
  for (unsigned i = 0; i + 1 < visibility.GetNumberOfElements(); i += 2)
  {
    const std::string series = visibility.GetAsString(i);
    const bool wanted = std::any_of(shown.begin(), shown.end(), [&](const std::string& name) {
      return name.ends_with('_') ? series.starts_with(name) : series == name;
    });
    visibility.Set(i + 1, wanted ? "1" : "0");
  }
  representation->UpdateVTKObjects();
}

} // namespace litho
