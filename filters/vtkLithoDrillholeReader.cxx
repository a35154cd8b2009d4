#include "vtkLithoDrillholeReader.h"

#include "arrays/array_names.h"
#include "arrays/unit_legend.h"
#include "execution/list_property.h"
#include "execution/pipeline.h"
#include "litho/drillholes/logs.h"
#include "litho/drillholes/read_holes.h"
#include "litho/formats/file_pattern.h"
#include "litho/formats/file_versions.h"
#include "litho/formats/text/words.h"
#include "paths/hole_lines.h"
#include "reading/offering.h"

#include <vtkCellData.h>
#include <vtkInformation.h>
#include <vtkInformationVector.h>
#include <vtkObjectFactory.h>
#include <vtkStreamingDemandDrivenPipeline.h>
#include <vtkStringArray.h>

vtkStandardNewMacro(vtkLithoDrillholeReader);

namespace holes = litho::drillholes;

namespace
{

vtkSmartPointer<vtkPolyData> ToPolylines(const std::vector<holes::Hole>& all)
{
  auto result = vtkSmartPointer<vtkPolyData>::New();
  litho::HoleLines lines(result);
  vtkNew<vtkStringArray> names;
  names->SetName("HoleId");
  for (const holes::Hole& hole : all)
  {
    names->InsertNextValue(hole.name);
    lines.append(hole.points, hole.depths);
  }
  result->GetCellData()->AddArray(names);
  return result;
}

void AddLogs(const std::vector<holes::Hole>& all, const holes::Legends& logs, vtkPolyData* lines)
{
  std::vector<std::string> names;
  for (const auto& [log, legend] : logs)
    names.push_back(log == "MeasuredDepth" || log == "HoleId" ? log + " as logged" : log);
  names = litho::array_names(names);
  for (std::size_t index = 0; const auto& [log, legend] : logs)
  {
    vtkNew<vtkDoubleArray> array;
    array->SetName(names[index++].c_str());
    array->SetNumberOfValues(lines->GetNumberOfPoints());
    array->Fill(NAN);
    for (double* first = array->GetPointer(0); const holes::Hole& hole : all)
    {
      if (const auto own = hole.logs.find(log); own != hole.logs.end())
        std::ranges::copy(own->second.values, first);
      first += hole.points.size();
    }
    lines->GetPointData()->AddArray(array);
    std::vector<litho::Unit> units;
    for (const auto& [code, name] : legend)
      units.push_back({code, name});
    if (!units.empty())
      litho::write_unit_names(lines, array->GetName(), units);
  }
}

} // namespace

struct vtkLithoDrillholeReader::Result
{
  /// Kept for the data pass: ParaView opens a file before the user can fill in what it lacks.
  std::exception_ptr Failure;
  std::vector<std::string> Warnings;
  vtkSmartPointer<vtkPolyData> Lines;
};

vtkLithoDrillholeReader::vtkLithoDrillholeReader()
    : Found(std::make_unique<Result>())
{
  this->SetNumberOfInputPorts(0);
}

vtkLithoDrillholeReader::~vtkLithoDrillholeReader() = default;

void vtkLithoDrillholeReader::AddFileName(const char* name)
{
  litho::append_to(this, this->FileNames, litho::or_empty(name));
}

void vtkLithoDrillholeReader::RemoveAllFileNames()
{
  litho::clear_list(this, this->FileNames);
}

void vtkLithoDrillholeReader::AddLogFile(const char* name)
{
  if (*litho::or_empty(name) != 0)
    litho::append_to(this, this->LogFiles, name);
}

void vtkLithoDrillholeReader::ClearLogFiles()
{
  litho::clear_list(this, this->LogFiles);
}

int vtkLithoDrillholeReader::CanReadFile(const char* path)
{
  return litho::opens_and_passes(path, [](const litho::formats::InputFile& file) {
    const holes::Likeness likeness = holes::likeness(file);
    return likeness == holes::Likeness::Holes ||
           (likeness == holes::Likeness::Points && !litho::has_common_name(file));
  });
}

void vtkLithoDrillholeReader::Read()
{
  const holes::Settings settings{this->CollarFile,
    this->UseCollarPosition ? std::optional(std::to_array(this->CollarPosition)) : std::nullopt,
    static_cast<holes::DipConvention>(this->DipConvention),
    static_cast<holes::Vertical>(this->VerticalAxis), static_cast<holes::Unit>(this->DepthUnit),
    static_cast<holes::Unit>(this->MapUnit), this->ColumnNames, this->DefaultLength,
    this->ArcTolerance, this->Holes, this->AzimuthCorrection};
  const auto [paths, incomplete] = litho::formats::find_files(this->FileNames);
  holes::Report report;
  report.warn("These folders lack the file", incomplete);
  std::vector<holes::Hole> all;
  holes::Legends logs;
  litho::formats::FileVersions versions;
  versions.checked([&, &files = paths] {
    for (const std::string& path : files)
      versions.watch(path);
    versions.watch(this->CollarFile);
    all = holes::read_holes(files, settings, report);
    for (const std::string& path : this->LogFiles)
      versions.watch(path);
    logs = holes::add_logs(all, this->LogFiles, settings, report);
  });
  this->Found->Lines = ToPolylines(all);
  AddLogs(all, logs, this->Found->Lines);
  this->Found->Warnings = report.warnings;

  this->Conventions = litho::text("Holes: ", all.size(), ".");
  for (const auto* sentences : {&report.conventions, &report.warnings})
    for (const std::string& sentence : *sentences)
      this->Conventions += '\n' + sentence;
}

int vtkLithoDrillholeReader::RequestInformation(
  vtkInformation*, vtkInformationVector**, vtkInformationVector* outputs)
{
  outputs->GetInformationObject(0)->Set(CAN_HANDLE_PIECE_REQUEST(), 1);
  // The files are read in this pass so that the panel can show the conventions.
  *this->Found = {};
  try
  {
    this->Read();
  }
  catch (const litho::Error& failure)
  {
    // It may quote names from the files, in any encoding.
    this->Conventions = litho::formats::readable(failure.what());
    this->Found->Failure = std::make_exception_ptr(litho::Error(this->Conventions));
  }
  catch (const std::exception& failure)
  {
    this->Found->Failure = std::current_exception();
    this->Conventions = failure.what();
  }
  this->Conventions = litho::formats::readable(this->Conventions);
  return 1;
}

int vtkLithoDrillholeReader::RequestData(
  vtkInformation*, vtkInformationVector**, vtkInformationVector* outputs)
{
  return litho::guarded(this, outputs, [&] {
    if (this->Found->Failure)
      std::rethrow_exception(this->Found->Failure);
    if (vtkStreamingDemandDrivenPipeline::GetUpdatePiece(outputs->GetInformationObject(0)) > 0)
      return;
    for (const std::string& warning : this->Found->Warnings)
      vtkWarningMacro(<< warning);
    this->Found->Warnings.clear();
    vtkPolyData::GetData(outputs)->ShallowCopy(this->Found->Lines);
  });
}
