#pragma once

#include "stacking/ensemble.h"

namespace litho
{

/// Finds the input's cells in the reference, which may be another kind of grid, in another order,
/// or split another way between ranks. In those cases each rank needs room for all of it.
class CellAlignment
{
public:
  /// Throws, saying how, if the two have different cells. Collective, as is `rows`.
  CellAlignment(const Ensemble& input, const Ensemble& reference, Ranks& ranks);

  [[nodiscard]] bool needed() const { return needed_; }

  /// From `width` values for each of the reference's cells to the same for each of the input's.
  template <typename T>
  [[nodiscard]] std::vector<T> rows(
    std::span<const T> theirs, std::size_t width, Ranks& ranks) const
  {
    const std::vector<T> all = ranks.join(std::vector<T>(theirs.begin(), theirs.end()));
    std::vector<T> ours(ids_.size() * width);
    for (std::size_t cell = 0; cell < ids_.size(); ++cell)
      std::copy_n(&all[ids_[cell] * width], width, &ours[cell * width]);
    return ours;
  }

private:
  bool needed_;
  std::vector<CellId> ids_;
};

} // namespace litho
