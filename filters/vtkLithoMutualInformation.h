#ifndef vtkLithoMutualInformation_h
#define vtkLithoMutualInformation_h

#include "vtkLithoEnsembleFilter.h"

/// What one picked cell tells about every other. The optional second input is a selection.
class VTKLITHOFILTERS_EXPORT vtkLithoMutualInformation : public vtkLithoEnsembleFilter
{
public:
  static vtkLithoMutualInformation* New();
  vtkTypeMacro(vtkLithoMutualInformation, vtkLithoEnsembleFilter);

  vtkSetVector3Macro(Point, double);
  /// The property that is seen in the picked cell, or a column of the realizations' table.
  void SetPickedArray(const char* name);
  /// Whether a selection that is not empty takes the place of Point.
  vtkSetMacro(UseSelection, bool);
  void SetSelectionConnection(vtkAlgorithmOutput* selection);
  /// A litho::PairEstimator.
  vtkSetClampMacro(Estimator, int, 0, 1);

protected:
  vtkLithoMutualInformation();

  int FillInputPortInformation(int port, vtkInformation* info) override;
  litho::StackSettings GetStackSettings() override;
  void Measure(litho::Update& update) override;

private:
  std::string PickedArray;
  double Point[3] = {0, 0, 0};
  bool UseSelection = true;
  int Estimator = 0;
};

#endif
