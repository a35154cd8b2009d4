#ifndef vtkLithoDrillholeReader_h
#define vtkLithoDrillholeReader_h

#include "vtkLithoFiltersModule.h"

#include <vtkPolyDataAlgorithm.h>

#include <memory>
#include <string>
#include <vector>

/// Reads drillholes and wells as one polyline each. The settings are described in
/// xml/DrillholeReader.xml.
class VTKLITHOFILTERS_EXPORT vtkLithoDrillholeReader : public vtkPolyDataAlgorithm
{
public:
  static vtkLithoDrillholeReader* New();
  vtkTypeMacro(vtkLithoDrillholeReader, vtkPolyDataAlgorithm);

  /// A path, or a pattern with *.
  void AddFileName(const char* name);
  void RemoveAllFileNames();
  int CanReadFile(const char* path);

  vtkSetStdStringFromCharMacro(CollarFile);
  void AddLogFile(const char* name);
  void ClearLogFiles();
  vtkSetMacro(UseCollarPosition, bool);
  vtkSetVector3Macro(CollarPosition, double);
  vtkSetStdStringFromCharMacro(Holes);
  vtkSetClampMacro(DipConvention, int, 0, 3);
  vtkSetMacro(AzimuthCorrection, double);
  vtkSetClampMacro(VerticalAxis, int, 0, 2);
  vtkSetClampMacro(DepthUnit, int, 0, 2);
  vtkSetClampMacro(MapUnit, int, 0, 2);
  vtkSetStdStringFromCharMacro(ColumnNames);
  vtkSetMacro(DefaultLength, double);
  vtkSetMacro(ArcTolerance, double);

  /// The conventions that were taken, or what the files lack.
  vtkGetCharFromStdStringMacro(Conventions);

protected:
  vtkLithoDrillholeReader();
  ~vtkLithoDrillholeReader() override;

  int RequestInformation(vtkInformation*, vtkInformationVector**, vtkInformationVector*) override;
  int RequestData(vtkInformation*, vtkInformationVector**, vtkInformationVector*) override;

private:
  struct Result;
  void Read();

  std::vector<std::string> FileNames;
  std::string CollarFile;
  std::vector<std::string> LogFiles;
  bool UseCollarPosition = false;
  double CollarPosition[3] = {0, 0, 0};
  std::string Holes;
  int DipConvention = 0;
  double AzimuthCorrection = 0;
  int VerticalAxis = 0;
  int DepthUnit = 0;
  int MapUnit = 0;
  std::string ColumnNames;
  double DefaultLength = 0;
  double ArcTolerance = 0.001;
  std::string Conventions;
  std::unique_ptr<Result> Found;
};

#endif
