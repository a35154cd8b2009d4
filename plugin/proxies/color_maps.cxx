#include "color_maps.h"

#include <vtkCallbackCommand.h>
#include <vtkNew.h>
#include <vtkSMPropertyHelper.h>
#include <vtkSMProxy.h>
#include <vtkSMSettings.h>

#include <algorithm>
#include <initializer_list>
#include <string>

namespace litho
{
namespace
{

/// ParaView stretches a map over the data, which would move "no change" off white. A map that the
/// user has chosen instead is left alone.
void centre_on_zero(vtkObject* caller, unsigned long, void*, void*)
{
  auto* table = static_cast<vtkSMProxy*>(caller);
  vtkSMPropertyHelper property(table, "RGBPoints");
  // Three times a value, red, green and blue.
  std::vector<double> points = property.GetDoubleArray();
  if (points.size() != 12 || points[7] != 0.94 || (points[4] == 0 && points[0] == -points[8]))
    return;
  points[8] = std::max(-points[0], points[8]);
  points[4] = 0;
  points[0] = -points[8];
  property.Set(points.data(), points.size());
}

} // namespace

void keep_centred_on_zero(vtkSMProxy* table)
{
  vtkNew<vtkCallbackCommand> observer;
  observer->SetCallback(centre_on_zero);
  table->AddObserver(vtkCommand::PropertyModifiedEvent, observer);
}

void add_color_maps()
{
  // Both grow lighter with the value, so that 0, the commonest value, recedes.
  const std::string uncertainty = "0, 0.11, 0.10, 0.25,  0.25, 0.38, 0.14, 0.48,  "
                                  "0.5, 0.74, 0.23, 0.40,  0.75, 0.97, 0.54, 0.22,  "
                                  "1, 0.99, 0.95, 0.66";
  // Shared information falls off steeply, so the low end gets most of the colours.
  const std::string information = "0, 0.10, 0.13, 0.27,  0.06, 0.13, 0.36, 0.55,  "
                                  "0.2, 0.13, 0.60, 0.56,  0.5, 0.47, 0.80, 0.40,  "
                                  "1, 0.97, 0.95, 0.45";
  // Blue where uncertainty fell, and red where it rose.
  const std::string change = "-1, 0.13, 0.33, 0.65,  0, 0.95, 0.95, 0.94,  1, 0.72, 0.15, 0.15";
  std::string tables;
  const auto add = [&](const std::string& colors, std::initializer_list<const char*> arrays) {
    for (const char* array : arrays)
      tables.append(tables.empty() ? "\"" : ", \"")
        .append(array)
        .append(R"(": {"PVLookupTable": {"ColorSpace": 2, "NanColor": [0.6, 0.6, 0.6], )")
        .append(R"("RGBPoints": [)")
        .append(colors)
        .append("]}}");
  };
  add(uncertainty, {"Entropy", "EntropyError", "ConditionalEntropy", "JointEntropy", "Variability",
                     "RemainingEntropy", "Gain", "DifferentialEntropy", "NextSampleGain"});
  add(information, {"MutualInformation", "NoiseFloor", "EntropyReduction", "KLDivergence",
                     "JensenShannon", "InformationGain"});
  add(change, {"EntropyChange"});

  constexpr double below_site_and_user_settings = 1;
  vtkSMSettings::GetInstance()->AddCollectionFromString(
    R"({"array_lookup_tables": {)" + tables + "}}", below_site_and_user_settings);
}

} // namespace litho
