#pragma once

#include "litho/stack/kernels/packing.h"

namespace litho
{

/// Whether floating-point values are unit codes, perhaps blended at contacts, and not a continuous
/// property. They are if all are whole; if they hug one code other than 0; or if twice as many are
/// near codes other than 0 as are far from any, and the far ones lie between codes.
[[nodiscard]] inline bool look_like_codes(const kernels::Wholeness& values)
{
  if (values.largest_deviation == 0)
    return true;
  if (values.near_nonzero == 0)
    return false;
  if (values.lowest_near == values.highest_near)
    return values.largest_deviation <= 1e-3;
  if (values.lowest < values.lowest_near || values.highest > values.highest_near)
    return false;
  // Fractions such as net-to-gross pile up at 0 and 1, so those two need stronger evidence.
  const bool could_be_fraction = values.lowest == 0 && values.highest == 1;
  return values.near_nonzero >= values.far * (could_be_fraction ? 100 : 2);
}

} // namespace litho
