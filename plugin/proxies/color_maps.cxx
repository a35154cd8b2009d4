#include "color_maps.h"

#include "litho/formats/text/words.h"
#include "origin.h"

#include <vtkCallbackCommand.h>
#include <vtkNew.h>
#include <vtkSMPropertyHelper.h>
#include <vtkSMProxy.h>
#include <vtkSMSettings.h>

#include <algorithm>
#include <array>
#include <span>

namespace litho
{
namespace
{

// Each row is a value, red, green and blue. The first two maps grow lighter with the value, so that
// 0, the commonest value, recedes.
// clang-format off
constexpr double uncertainty[] = {
  0,    0.11, 0.10, 0.25,
  0.25, 0.38, 0.14, 0.48,
  0.5,  0.74, 0.23, 0.40,
  0.75, 0.97, 0.54, 0.22,
  1,    0.99, 0.95, 0.66};
// Shared information falls off steeply, so the low end gets most of the colours.
constexpr double information[] = {
  0,    0.10, 0.13, 0.27,
  0.06, 0.13, 0.36, 0.55,
  0.2,  0.13, 0.60, 0.56,
  0.5,  0.47, 0.80, 0.40,
  1,    0.97, 0.95, 0.45};
// Pale where there is little, so that ore stands out of its host.
constexpr double richness[] = {
  0,    0.93, 0.92, 0.88,
  0.25, 0.96, 0.78, 0.35,
  0.5,  0.88, 0.45, 0.16,
  0.75, 0.65, 0.16, 0.18,
  1,    0.30, 0.05, 0.22};
// Blue where uncertainty fell, and red where it rose.
constexpr double change[] = {
  -1,   0.13, 0.33, 0.65,
  0,    0.95, 0.95, 0.94,
  1,    0.72, 0.15, 0.15};
// clang-format on

std::span<const double> color_map_of(std::string_view array)
{
  using formats::is_listed;
  if (is_listed(array,
        "Entropy EntropyError ConditionalEntropy JointEntropy Variability "
        "RemainingEntropy Gain DifferentialEntropy NextSampleGain StandardDeviation"))
    return uncertainty;
  if (is_listed(array, "MutualInformation NoiseFloor EntropyReduction KLDivergence JensenShannon "
                       "InformationGain"))
    return information;
  if (is_listed(array, "Chance Mean Low10 Median High90"))
    return richness;
  return array == "EntropyChange" ? change : std::span<const double>();
}

/// ParaView stretches a map over the data, which would move "no change" off white. A map that the
/// user has chosen instead is left alone.
void centre_on_zero(vtkObject* caller, unsigned long, void*, void*)
{
  auto* table = static_cast<vtkSMProxy*>(caller);
  vtkSMPropertyHelper property(table, "RGBPoints");
  std::vector<double> points = property.GetDoubleArray();
  bool ours = points.size() == std::size(change);
  for (std::size_t i = 0; ours && i < points.size(); ++i)
    ours = i % 4 == 0 || points[i] == change[i];
  if (!ours || (points[4] == 0 && points[0] == -points[8]))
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

void give_color_map(vtkSMProxy* table, const std::string& array)
{
  const std::span<const double> colors = color_map_of(array);
  if (colors.empty() || !is_our_coloring(table->GetSessionProxyManager(), array.c_str()) ||
      vtkSMSettings::GetInstance()->HasSetting((".array_lookup_tables." + array).c_str()))
    return;
  constexpr int lab = 2;
  vtkSMPropertyHelper(table, "ColorSpace").Set(lab);
  vtkSMPropertyHelper(table, "NanColor").Set(std::array{0.6, 0.6, 0.6}.data(), 3);
  vtkSMPropertyHelper(table, "RGBPoints").Set(colors.data(), colors.size());
  table->UpdateVTKObjects();
}

} // namespace litho
