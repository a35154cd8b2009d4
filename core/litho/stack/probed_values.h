#pragma once

#include "litho/stack/packer.h"
#include "litho/stack/realization_source.h"

namespace litho
{

/// How many cells to probe in an ensemble of this size.
[[nodiscard]] std::size_t probe_count(std::size_t realizations);

/// All the values of a source's probes, which are few enough to keep.
class ProbedValues
{
public:
  ProbedValues(const RealizationSource& source, const StackOptions& options);

  void add(std::span<const Realization> batch, std::size_t first, Executor& executor);

  /// A stack of two units, with a cell for each octile of each probe: up to it, and above it.
  [[nodiscard]] PackedStack split_at_octiles(Executor& executor) const;

private:
  std::span<const std::size_t> probes_;
  std::size_t realizations_;
  const StackOptions& options_;
  /// By probe, then by realization.
  Buffer<double> values_;
};

} // namespace litho
