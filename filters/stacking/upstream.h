#pragma once

#include <vtkSmartPointer.h>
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
  /// Its place there, which is the same on all ranks however they partition it.
  std::size_t slot = 0;
};

/// A filter's input, which the filter may update to any time step from within its own update.
class Upstream
{
public:
  explicit Upstream(vtkInformation* input);

  [[nodiscard]] std::vector<double> time_steps() const;

  /// Updates this rank's part of the input, at the time that it last had if none is given. Throws
  /// on failure.
  void update(std::optional<double> time = std::nullopt);
  void request_own_part();
  /// Asks for the time step that the input holds already, which needs no reading.
  void request_held_time();

  /// The data sets that the input holds now. Empty slots of a composite data set are passed over.
  [[nodiscard]] std::vector<Block> blocks() const;

  /// If the input comes from ParaView's reader of a series of XML files, the lattice that the
  /// current file declares. That reader crops and moves every file to the first one's without a
  /// word.
  [[nodiscard]] vtkSmartPointer<vtkDataSet> declared_lattice() const;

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
