#pragma once

#include "litho/executor.h"
#include "litho/formats/read_settings.h"

#include <vtkDataArray.h>
#include <vtkDataSet.h>
#include <vtkSmartPointer.h>

#include <memory>
#include <string>
#include <vector>

namespace litho
{

/// The realizations of an ensemble as VTK data sets of one type.
class Steps
{
public:
  virtual ~Steps() = default;

  [[nodiscard]] virtual std::size_t size() const = 0;
  /// Fresh arrays, on the geometry objects of earlier steps wherever the geometry is the same.
  [[nodiscard]] virtual vtkSmartPointer<vtkDataSet> read(std::size_t index, Executor& executor) = 0;
  /// The format, then the conventions taken.
  [[nodiscard]] virtual std::vector<std::string> notes() const = 0;
};

/// Files in the formats that the core reads.
[[nodiscard]] std::unique_ptr<Steps> model_steps(
  std::vector<std::string> paths, const formats::ReadSettings& settings, Executor& executor);

/// Legacy and XML VTK files, one a realization.
[[nodiscard]] std::unique_ptr<Steps> vtk_steps(
  std::vector<std::string> paths, const formats::ReadSettings& settings);

/// Makes the likeliest facies array the active scalars, unless there are some already.
void choose_scalars(vtkDataSet* data);

/// The arrays that hold the geometry; none for the types that have nothing worth sharing.
[[nodiscard]] std::vector<vtkDataArray*> geometry_of(vtkDataSet* data);

/// A data set on the same geometry, without arrays.
[[nodiscard]] vtkSmartPointer<vtkDataSet> structure_of(vtkDataSet* data);

/// The extent of a structured data set; an empty one for any other.
[[nodiscard]] std::array<int, 6> extent_of(vtkDataSet* data);

/// Whether ParaView opens files of this name without asking, as plain tables or points. A reader
/// that offered itself for any x, y and z in them would add a question to every such file.
[[nodiscard]] bool is_plain_table_name(const std::string& path);

} // namespace litho
