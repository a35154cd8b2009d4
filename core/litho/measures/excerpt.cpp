#include "litho/measures/excerpt.h"

namespace litho
{

Excerpt::Excerpt(
  const Census& census, const Numbering& numbering, std::span<const CellId> ids, Executor& executor)
    : words_(ids.size() * census.stack().layout.cell_words())
    , checks_(ids.size())
{
  for (std::size_t i = 0; i < ids.size(); ++i)
    if (const auto index = numbering.owned(ids[i]))
    {
      const auto words = census.stack().cell(*index);
      std::copy(words.begin(), words.end(), &words_[i * words.size()]);
      checks_[i] = census.stack().checks[*index];
    }
  if (Ranks& ranks = executor.ranks(); ranks.count() > 1)
  {
    // All but a cell's owner have left it 0.
    words_ = ranks.sum(words_);
    checks_ = ranks.sum(checks_);
  }
  census_.emplace(StackView{census.stack().layout, words_, checks_}, executor);
}

} // namespace litho
