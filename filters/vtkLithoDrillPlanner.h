#ifndef vtkLithoDrillPlanner_h
#define vtkLithoDrillPlanner_h

#include "vtkLithoDrillFilter.h"

#include <string>
#include <vector>

/// Chooses the holes that lower a target's entropy most.
///
/// Inputs: the ensemble and, optionally, candidates, committed holes and a permitted area.
/// Outputs: the candidates with their gains, the ranking, the chosen holes and a summary.
class VTKLITHOFILTERS_EXPORT vtkLithoDrillPlanner : public vtkLithoDrillFilter
{
public:
  static vtkLithoDrillPlanner* New();
  vtkTypeMacro(vtkLithoDrillPlanner, vtkLithoDrillFilter);

  void SetCandidatesConnection(vtkAlgorithmOutput* input) { this->SetInputConnection(1, input); }
  void SetCommittedConnection(vtkAlgorithmOutput* input) { this->SetInputConnection(2, input); }
  void SetAreaConnection(vtkAlgorithmOutput* input) { this->SetInputConnection(3, input); }
  void SetCompareConnection(vtkAlgorithmOutput* input) { this->SetInputConnection(4, input); }

  vtkSetMacro(NumberOfHoles, int);
  vtkSetMacro(NumberOfCollars, int);

  void AddAzimuth(double degrees);
  void ClearAzimuths();
  void AddDip(double degrees);
  void ClearDips();
  void AddLength(double length);
  void ClearLengths();

  /// 0 by gain, 1 by gain per cost.
  vtkSetClampMacro(RankBy, int, 0, 1);
  vtkSetMacro(CostPerHole, double);
  vtkSetMacro(CostPerMetre, double);
  /// 0 sets no limit.
  vtkSetMacro(Budget, double);

protected:
  vtkLithoDrillPlanner();

  void Measure(litho::Update& update) override;
  [[nodiscard]] bool PassesGrid() const override { return false; }
  int FillInputPortInformation(int port, vtkInformation* info) override;
  int FillOutputPortInformation(int port, vtkInformation* info) override;

private:
  void CheckSettings() const;

  int NumberOfHoles = 3;
  int NumberOfCollars = 400;
  std::vector<double> Azimuths;
  std::vector<double> Dips;
  std::vector<double> Lengths;
  int RankBy = 0;
  double CostPerHole = 0;
  double CostPerMetre = 1;
  double Budget = 0;
};

#endif
