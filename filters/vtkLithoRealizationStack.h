#ifndef vtkLithoRealizationStack_h
#define vtkLithoRealizationStack_h

#include "vtkLithoEnsembleFilter.h"

#include <string>
#include <vector>

/// Reads an ensemble once and packs it for the measures. xml/RealizationStack.xml explains each
/// setting.
class VTKLITHOFILTERS_EXPORT vtkLithoRealizationStack : public vtkLithoEnsembleFilter
{
public:
  static vtkLithoRealizationStack* New();
  vtkTypeMacro(vtkLithoRealizationStack, vtkLithoEnsembleFilter);

  vtkSetClampMacro(RealizationsFrom, int, 0, 4);
  /// Has the arguments of ParaView's array selections; only the last two matter.
  void SetArray(int index, int port, int connection, int association, const char* name);
  vtkSetClampMacro(ValueType, int, 0, 2);

  void AddNoDataValue(double value);
  void ClearNoDataValues();
  void AddNoDataLabel(const char* label);
  void ClearNoDataLabels();
  vtkSetMacro(MatchLabelCase, bool);
  /// In pairs: a unit, then what to count it as.
  void AddMerge(const char* unit, const char* into);
  void ClearMerges();

  vtkSetClampMacro(Binning, int, 0, 2);
  vtkSetMacro(NumberOfBins, int);
  void AddCutOff(double value);
  void ClearCutOffs();

protected:
  vtkLithoRealizationStack() = default;

  litho::StackSettings GetStackSettings() override;
  void Measure(litho::Update& update) override;

private:
  int RealizationsFrom = 0;
  std::string Array;
  int Association = 1;
  int ValueType = 0;
  std::vector<double> NoDataValues;
  std::vector<std::string> NoDataLabels;
  bool MatchLabelCase = false;
  std::vector<std::pair<std::string, std::string>> Merges;
  int Binning = 0;
  int NumberOfBins = 8;
  std::vector<double> CutOffs;
};

#endif
