#ifndef vtkLithoEnsembleTotals_h
#define vtkLithoEnsembleTotals_h

#include "vtkLithoEnsembleFilter.h"

#include <vector>

/// How much is there. Port 1 is a summary, and ports 2 to 4 are by realization, cut-off and zone.
class VTKLITHOFILTERS_EXPORT vtkLithoEnsembleTotals : public vtkLithoEnsembleFilter
{
public:
  static vtkLithoEnsembleTotals* New();
  vtkTypeMacro(vtkLithoEnsembleTotals, vtkLithoEnsembleFilter);

  vtkSetMacro(Density, double);
  /// These two name a property or an array that all realizations share, or are empty or "None".
  vtkSetStdStringFromCharMacro(DensityArray);
  vtkSetStdStringFromCharMacro(Zones);

  /// The first is the one that the summary and the map are for.
  void AddCutOff(double value);
  void ClearCutOffs();

  void AddUnit(const char* name);
  void ClearUnits();
  vtkSetStdStringFromCharMacro(UnitArray);

  vtkSetMacro(CellMaps, bool);

protected:
  vtkLithoEnsembleTotals();

  litho::StackSettings SettleStackSettings(
    vtkInformationVector** inputs, litho::ThreadedExecutor& executor) override;
  void Measure(litho::Update& update) override;

private:
  double Density = 1;
  std::string DensityArray;
  std::string Zones;
  std::vector<double> CutOffs;
  std::vector<std::string> Units;
  std::string UnitArray;
  bool CellMaps = true;
};

#endif
