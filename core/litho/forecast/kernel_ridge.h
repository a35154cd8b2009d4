#pragma once

#include "litho/forecast/kriging.h"

namespace litho
{

/// Forecasts of what kriging missed, with a row for each row of the units.
struct Learnt
{
  /// From the other draws.
  Rows held_out;
  Rows in_sample;
};

/// Kernel ridge regression on the likeness of the draws' logs, with each left out in turn.
[[nodiscard]] Learnt learn_the_rest(const Neighbourhood& around, const Rows& kriged);

} // namespace litho
