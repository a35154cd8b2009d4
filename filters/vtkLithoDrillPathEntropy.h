#ifndef vtkLithoDrillPathEntropy_h
#define vtkLithoDrillPathEntropy_h

#include "vtkLithoPathFilter.h"

/// What stays unknown after drilling one polyline.
class VTKLITHOFILTERS_EXPORT vtkLithoDrillPathEntropy : public vtkLithoPathFilter
{
public:
  static vtkLithoDrillPathEntropy* New();
  vtkTypeMacro(vtkLithoDrillPathEntropy, vtkLithoPathFilter);

protected:
  vtkLithoDrillPathEntropy() = default;

  void Measure(litho::Update& update) override;
};

#endif
