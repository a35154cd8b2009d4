#ifndef vtkLithoLegendInformation_h
#define vtkLithoLegendInformation_h

#include "vtkLithoProxiesModule.h"

#include <vtkPVInformation.h>

#include <string>
#include <vector>

/// Brings a string array of an output's field data to the client. ParaView's own data information
/// stops after a few strings.
class VTKLITHOPROXIES_EXPORT vtkLithoLegendInformation : public vtkPVInformation
{
public:
  static vtkLithoLegendInformation* New();
  vtkTypeMacro(vtkLithoLegendInformation, vtkPVInformation);

  vtkSetMacro(PortNumber, int);
  vtkSetMacro(ArrayName, std::string);
  vtkGetMacro(ArrayName, std::string);
  const std::vector<std::string>& GetEntries() const { return this->Entries; }

  void CopyFromObject(vtkObject* object) override;
  void AddInformation(vtkPVInformation* other) override;
  void CopyToStream(vtkClientServerStream* stream) override;
  void CopyFromStream(const vtkClientServerStream* stream) override;
  void CopyParametersToStream(vtkMultiProcessStream& stream) override;
  void CopyParametersFromStream(vtkMultiProcessStream& stream) override;

protected:
  vtkLithoLegendInformation() = default;

private:
  int PortNumber = 0;
  std::string ArrayName;
  std::vector<std::string> Entries;
};

#endif
