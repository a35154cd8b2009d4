#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace litho::test
{

/// Runs a check with each instruction set that this processor has.
template <typename Check>
void on_every_target(const Check& check)
{
  for (std::int64_t left = hwy::SupportedTargets(); left != 0; left &= left - 1)
  {
    SCOPED_TRACE(hwy::TargetName(left & -left));
    // A target that was not compiled falls back on the plainest.
    hwy::SetSupportedTargetsForTest((left & -left) | HWY_STATIC_TARGET);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

} // namespace litho::test
