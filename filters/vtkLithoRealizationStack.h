#ifndef vtkLithoRealizationStack_h
#define vtkLithoRealizationStack_h

#include "vtkLithoReadingFilter.h"

/// Reads an ensemble once and packs it for the measures.
class VTKLITHOFILTERS_EXPORT vtkLithoRealizationStack : public vtkLithoReadingFilter
{
public:
  static vtkLithoRealizationStack* New();
  vtkTypeMacro(vtkLithoRealizationStack, vtkLithoReadingFilter);

protected:
  vtkLithoRealizationStack() = default;

  void Measure(litho::Update& update) override;
};

#endif
