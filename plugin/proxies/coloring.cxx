#include "coloring.h"

#include "color_maps.h"
#include "displays.h"
#include "legends.h"

#include <vtkCallbackCommand.h>
#include <vtkNew.h>
#include <vtkSMProxy.h>
#include <vtkSMProxyManager.h>
#include <vtkSMSessionProxyManager.h>

#include <string_view>

namespace litho
{
namespace
{

void on_registered(vtkObject*, unsigned long, void*, void* data)
{
  const auto* registered = static_cast<vtkSMProxyManager::RegisteredProxyInformation*>(data);
  vtkSMProxy* proxy = registered->Proxy;
  if (registered->Type != vtkSMProxyManager::RegisteredProxyInformation::PROXY || !proxy)
    return;
  if (std::string_view(registered->ProxyName) == "EntropyChange.PVLookupTable")
    keep_centred_on_zero(proxy);
  if (std::string_view(registered->GroupName) != "representations")
    return;
  if (!proxy->GetSessionProxyManager()->GetInLoadXMLState())
    follow_hints(proxy);
  keep_legend(proxy);
}

} // namespace

void set_up_coloring()
{
  add_color_maps();
  // A server has no proxies.
  if (!vtkSMProxyManager::IsInitialized())
    return;
  vtkNew<vtkCallbackCommand> observer;
  observer->SetCallback(on_registered);
  vtkSMProxyManager::GetProxyManager()->AddObserver(vtkCommand::RegisterEvent, observer);
}

} // namespace litho
