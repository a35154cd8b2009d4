#pragma once

#include "litho/stack/stack_view.h"

namespace litho
{

/// The cells that one hole drills, from the collar down, each once.
using Hole = std::vector<std::size_t>;

/// What some holes find in each realization.
struct Logs
{
  /// Holds the drilled cells: the whole model, or an excerpt of it.
  StackView stack;
  std::vector<Hole> holes;
};

} // namespace litho
