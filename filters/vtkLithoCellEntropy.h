#ifndef vtkLithoCellEntropy_h
#define vtkLithoCellEntropy_h

#include "vtkLithoEnsembleFilter.h"

/// Where the ensemble is uncertain: each cell's entropy, and what it is made of.
class VTKLITHOFILTERS_EXPORT vtkLithoCellEntropy : public vtkLithoEnsembleFilter
{
public:
  static vtkLithoCellEntropy* New();
  vtkTypeMacro(vtkLithoCellEntropy, vtkLithoEnsembleFilter);

  vtkSetMacro(ComputeProbabilities, bool);

protected:
  vtkLithoCellEntropy() = default;

  void Measure(litho::Update& update) override;

private:
  bool ComputeProbabilities = true;
};

#endif
