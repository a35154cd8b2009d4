#pragma once

#include "litho/planner/target.h"

namespace litho
{

struct Update;

/// The cells by volume, times their values in the named array unless the name is empty.
[[nodiscard]] Target target_of(Update& update, const std::string& array);

} // namespace litho
