#ifndef vtkLithoDrillFilter_h
#define vtkLithoDrillFilter_h

#include "vtkLithoEnsembleFilter.h"

#include <vector>

namespace litho
{
struct Logging;
}

/// The base of the filters whose holes log some properties to learn about one.
class VTKLITHOFILTERS_EXPORT vtkLithoDrillFilter : public vtkLithoEnsembleFilter
{
public:
  vtkTypeMacro(vtkLithoDrillFilter, vtkLithoEnsembleFilter);

  void AddLoggedArray(const char* name);
  void ClearLoggedArrays();
  /// Only the name counts; the rest is what ParaView sends with it.
  void SetTargetArray(int index, int port, int connection, int association, const char* name);
  /// 0 values, 1 classes.
  vtkSetClampMacro(HolesSee, int, 0, 1);

protected:
  vtkLithoDrillFilter() = default;

  litho::StackSettings GetStackSettings() override;
  [[nodiscard]] virtual litho::Logging GetLogging() const;

  /// Empty for the whole model.
  std::string TargetArray;

private:
  std::vector<std::string> LoggedArrays;
  int HolesSee = 0;
};

#endif
