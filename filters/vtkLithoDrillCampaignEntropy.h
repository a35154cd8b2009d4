#ifndef vtkLithoDrillCampaignEntropy_h
#define vtkLithoDrillCampaignEntropy_h

#include "vtkLithoDrillPathEntropy.h"

/// What stays unknown after drilling all the polylines of the second input.
class VTKLITHOFILTERS_EXPORT vtkLithoDrillCampaignEntropy : public vtkLithoDrillPathEntropy
{
public:
  static vtkLithoDrillCampaignEntropy* New();
  vtkTypeMacro(vtkLithoDrillCampaignEntropy, vtkLithoDrillPathEntropy);

protected:
  vtkLithoDrillCampaignEntropy();

  std::vector<litho::Path> GetPaths(litho::Update& update) override;
};

#endif
