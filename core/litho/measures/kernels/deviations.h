#pragma once

#include "litho/measures/value_census.h"

namespace litho::kernels
{

/// The moments of one cell's values, in which NaN is missing. Leaves its deviations as
/// `ValueCensus::panel` has them, but side by side. All arrays are as long as the padded
/// weights, and `roots` has the roots of the weights.
Moments take_moments(
  const double* values, const Weights& weights, const double* roots, float* deviations);

/// The same, many times as fast, for those of a panel's cells whose levels are even and all finite,
/// if all weights are 1. Returns a bit for each of them; the others' results are spoilt. `values`
/// has the panel's cells and one more. `panel` may be null, and `scratch` has room for its words.
Word take_even_moments(const ValueView& values, Moments* moments, float* panel, Word* scratch);

} // namespace litho::kernels
