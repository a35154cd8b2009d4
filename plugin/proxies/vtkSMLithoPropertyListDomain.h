#ifndef vtkSMLithoPropertyListDomain_h
#define vtkSMLithoPropertyListDomain_h

#include "vtkLithoProxiesModule.h"

#include <vtkSMStringListDomain.h>

/// A menu of the properties in the input, whether that is a stack or realizations. With
/// columns="1" it has the columns of their table too. With arrays="1" it starts with None, and has
/// a stack's other arrays too. Like vtkSMLithoArrayListDomain, it is filled only in the GUI.
class VTKLITHOPROXIES_EXPORT vtkSMLithoPropertyListDomain : public vtkSMStringListDomain
{
public:
  static vtkSMLithoPropertyListDomain* New();
  vtkTypeMacro(vtkSMLithoPropertyListDomain, vtkSMStringListDomain);

  void Update(vtkSMProperty* property) override;
  /// Leaves the XML's default.
  int SetDefaultValues(vtkSMProperty*, bool) override { return 0; }

protected:
  vtkSMLithoPropertyListDomain() = default;

  int ReadXMLAttributes(vtkSMProperty* property, vtkPVXMLElement* element) override;

private:
  int Columns = 0;
  int Arrays = 0;
};

#endif
