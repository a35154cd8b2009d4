#ifndef vtkLithoPathFilter_h
#define vtkLithoPathFilter_h

#include "vtkLithoDrillFilter.h"

#include <vector>

namespace litho
{
struct Path;
class LogGroups;
} // namespace litho

/// The base of the filters that drill a polyline through a stack.
class VTKLITHOFILTERS_EXPORT vtkLithoPathFilter : public vtkLithoDrillFilter
{
public:
  vtkTypeMacro(vtkLithoPathFilter, vtkLithoDrillFilter);

  /// x, y and z of each point in turn.
  void AddPathCoordinate(double coordinate);
  void ClearPath();

  /// How far each path is drilled from its first point; all the way if negative.
  vtkSetMacro(DrilledLength, double);
  /// 0 forecast, 1 plug-in.
  vtkSetClampMacro(Estimator, int, 0, 1);

protected:
  vtkLithoPathFilter() = default;

  [[nodiscard]] litho::Logging GetLogging() const override;
  virtual std::vector<litho::Path> GetPaths(litho::Update& update);
  [[nodiscard]] double GetLengthLimit() const;
  /// Warns if these logs make the chosen estimator meaningless.
  void CheckEstimator(litho::Update& update, const litho::LogGroups& logs) const;

  int Estimator = 0;

private:
  std::vector<double> Coordinates;
  double DrilledLength = -1;
};

#endif
