#pragma once

#include <vtkType.h>

#include <optional>
#include <vector>

class vtkDataObject;
class vtkDataSet;
class vtkExecutive;
class vtkInformation;

namespace litho
{

/// One data set of an input.
struct Block
{
  vtkDataSet* data = nullptr;
  /// Its name in a composite data set, if it has one.
  const char* name = nullptr;
};

/// A filter's input, which the filter may update to any time step from within its own update.
class Upstream
{
public:
  explicit Upstream(vtkInformation* input);

  [[nodiscard]] std::vector<double> time_steps() const;

  /// Updates the whole input, at the time that it last had if none is given. Throws on failure.
  void update(std::optional<double> time = std::nullopt);
  void request_whole_extent();
  /// Asks for the time step that the input holds already, which needs no reading.
  void request_held_time();

  /// The data sets that the input holds now. Empty slots of a composite data set are passed over.
  [[nodiscard]] std::vector<Block> blocks() const;

  [[nodiscard]] const void* identity() const { return input_; }
  /// Changes with any setting upstream, but not with the time step.
  [[nodiscard]] vtkMTimeType settings_time() const;
  /// Changes with the data that are held.
  [[nodiscard]] vtkMTimeType data_time() const;

private:
  vtkInformation* input_;
  vtkExecutive* producer_ = nullptr;
  int port_ = 0;
};

} // namespace litho
