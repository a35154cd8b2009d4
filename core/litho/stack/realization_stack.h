#pragma once

#include "litho/stack/packer.h"
#include "litho/stack/realization_source.h"
#include "litho/stack/stack_options.h"
#include "litho/stack/value_stack.h"

namespace litho
{

/// What was found and decided while stacking.
struct StackSummary
{
  bool labels = false;
  bool continuous = false;
  /// Whether a continuous property came as integers.
  bool integers = false;
  /// Whether it is known that each of this rank's cells has a finite value.
  bool fills_all_cells = false;
  /// Like the other counts, over all ranks and without copies.
  std::uint64_t missing_values = 0;
  /// Float codes that were rounded by more than 0.05.
  std::uint64_t far_from_whole = 0;
  /// The most by which a kept value is out.
  double value_error = 0;
  std::vector<double> bin_edges;
  /// For each unit, the units merged into it, if any.
  std::vector<std::string> merged;
  std::vector<std::string> respellings;
};

/// One property. What was not asked for has no realizations.
struct BuiltStack
{
  /// Its units, or its classes.
  PackedStack stack;
  PackedValues values;
  StackSummary summary;
};

/// Packs a property, holding no more of it unpacked than the source does. Codes and labels are read
/// once, a continuous property up to twice, and values with undeclared markers once more. The
/// result does not depend on the number of threads or ranks, nor on how the source batches
/// realizations.
[[nodiscard]] BuiltStack build_stack(
  RealizationSource& source, const StackOptions& options, Executor& executor);

} // namespace litho
