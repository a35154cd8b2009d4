#pragma once

#include <cstddef>
#include <functional>

class vtkAlgorithm;
class vtkInformation;
class vtkInformationVector;

namespace litho
{

/// Runs one pipeline pass. An exception becomes a VTK error and empties every output; a run on
/// several MPI ranks is refused the same way. The status returned is always success, because after
/// a failure VTK would skip the filters downstream and leave their old results on show.
[[nodiscard]] int guarded(
  vtkAlgorithm* algorithm, vtkInformationVector* outputs, const std::function<void()>& pass);

void refuse_several_ranks();
void empty_outputs(vtkInformationVector* outputs);

/// Advertises realizations as the time steps 0, 1, ..., count - 1.
void offer_realizations(vtkInformation* output, std::size_t count);

/// The realization asked of an output, which is also stamped on its data as the time.
[[nodiscard]] std::size_t take_requested_realization(vtkInformation* output, std::size_t count);

} // namespace litho
