#pragma once

#include "litho/measures/census.h"
#include "litho/numbering.h"

namespace litho
{

/// A small stack of some cells, such as the picked or drilled ones, that every rank has whole.
class Excerpt
{
public:
  /// Cell i is the one with ids[i]. Collective: every rank gives the same ids.
  Excerpt(const Census& census, const Numbering& numbering, std::span<const CellId> ids,
    Executor& executor);
  /// The census points into the excerpt's own storage.
  Excerpt(const Excerpt&) = delete;
  Excerpt& operator=(const Excerpt&) = delete;

  [[nodiscard]] const Census& census() const { return *census_; }
  [[nodiscard]] const StackView& stack() const { return census_->stack(); }

private:
  std::vector<Word> words_;
  std::vector<std::uint32_t> checks_;
  std::optional<Census> census_;
};

} // namespace litho
