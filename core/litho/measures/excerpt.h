#pragma once

#include "litho/measures/census.h"
#include "litho/parallel/numbering.h"
#include "litho/stack/packer.h"
#include "litho/stack/value_stack.h"

namespace litho
{

/// A small stack of some cells, such as the picked or drilled ones, that every rank has whole.
class Excerpt
{
public:
  /// Cell i is the one with ids[i]. Collective: every rank gives the same ids.
  Excerpt(const Census& census, const Numbering& numbering, std::span<const CellId> ids,
    Executor& executor);
  /// The same, with the quantiles of each cell's own values for units.
  Excerpt(const ValueView& values, const Weights& weights, const Numbering& numbering,
    std::span<const CellId> ids, Executor& executor);
  /// Of a stack that every rank has already.
  Excerpt(PackedStack stack, const Weights& weights, Executor& executor);

  [[nodiscard]] const Census& census() const { return census_; }
  [[nodiscard]] const StackView& stack() const { return census_.stack(); }

private:
  PackedStack packed_;
  Census census_;
};

} // namespace litho
