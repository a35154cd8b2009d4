#ifndef vtkLithoLayerEnsembleSource_h
#define vtkLithoLayerEnsembleSource_h

#include "vtkLithoFiltersModule.h"

#include <vtkImageAlgorithm.h>

/// A seeded ensemble of layered models, one time step a realization.
class VTKLITHOFILTERS_EXPORT vtkLithoLayerEnsembleSource : public vtkImageAlgorithm
{
public:
  static vtkLithoLayerEnsembleSource* New();
  vtkTypeMacro(vtkLithoLayerEnsembleSource, vtkImageAlgorithm);

  /// 0 planar, 1 folded, 2 faulted, 3 ore body.
  vtkSetClampMacro(Model, int, 0, 3);
  vtkSetMacro(Realizations, int);
  vtkSetMacro(Seed, int);
  /// Cells along each axis; 0 takes the model's own number.
  vtkSetVector3Macro(Dimensions, int);

protected:
  vtkLithoLayerEnsembleSource();

  int RequestInformation(vtkInformation*, vtkInformationVector**, vtkInformationVector*) override;
  int RequestData(vtkInformation*, vtkInformationVector**, vtkInformationVector*) override;

private:
  int Model = 2;
  int Realizations = 200;
  int Seed = 1;
  int Dimensions[3] = {0, 0, 0};
};

#endif
