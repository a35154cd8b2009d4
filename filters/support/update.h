#pragma once

#include "stacking/ensemble.h"
#include "support/arrays.h"
#include "support/report.h"

class vtkInformationVector;

namespace litho
{

/// What one run of an ensemble filter works with.
struct Update
{
  Ensemble& ensemble;
  ThreadedExecutor& executor;
  vtkInformationVector** inputs;
  vtkInformationVector* outputs;

  [[nodiscard]] const Census& census() { return ensemble.census(executor); }

  /// Starts the output on port 0 as the input's grid with its stack, so that measures chain.
  [[nodiscard]] ResultArrays pass_grid() const;
  /// Gives an output array of unit codes its legend.
  void name_units(const char* array) const;
  [[nodiscard]] Report report() const;

  /// "cell" or "point".
  [[nodiscard]] const char* element() const;
};

/// Rows for a quantity's sum and its means by cell and by volume, given the total of 1.
void report_bits(Report& report, const std::string& quantity, const Total& sum, const Total& size);

} // namespace litho
