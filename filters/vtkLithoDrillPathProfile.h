#ifndef vtkLithoDrillPathProfile_h
#define vtkLithoDrillPathProfile_h

#include "vtkLithoPathFilter.h"

/// The measures along one path: depth-by-depth images on port 0, and a table by depth on port 1.
class VTKLITHOFILTERS_EXPORT vtkLithoDrillPathProfile : public vtkLithoPathFilter
{
public:
  static vtkLithoDrillPathProfile* New();
  vtkTypeMacro(vtkLithoDrillPathProfile, vtkLithoPathFilter);

protected:
  vtkLithoDrillPathProfile() = default;

  void Measure(litho::Update& update) override;
  [[nodiscard]] bool PassesGrid() const override { return false; }
  int FillOutputPortInformation(int port, vtkInformation* info) override;
  int RequestInformation(vtkInformation*, vtkInformationVector**, vtkInformationVector*) override;
};

#endif
