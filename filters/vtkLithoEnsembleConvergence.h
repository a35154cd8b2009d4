#ifndef vtkLithoEnsembleConvergence_h
#define vtkLithoEnsembleConvergence_h

#include "vtkLithoEnsembleFilter.h"

/// Whether there are enough realizations. Port 1 is a table by their number, and port 2 a summary.
class VTKLITHOFILTERS_EXPORT vtkLithoEnsembleConvergence : public vtkLithoEnsembleFilter
{
public:
  static vtkLithoEnsembleConvergence* New();
  vtkTypeMacro(vtkLithoEnsembleConvergence, vtkLithoEnsembleFilter);

  /// The standard error that a cell's entropy should have, in bits.
  vtkSetMacro(WantedError, double);

protected:
  vtkLithoEnsembleConvergence();

  void Measure(litho::Update& update) override;

private:
  double WantedError = 0.05;
};

#endif
