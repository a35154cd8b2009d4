#pragma once

#include "litho/dependence/dependence.h"
#include "litho/measures/census.h"

namespace litho
{

/// Finds how many realizations in a row are worth one independent draw, cell by cell. One for each
/// thread.
class CellChains
{
public:
  /// With `ordered` units, such as bins, the answer is for the mean; otherwise for the units'
  /// shares.
  CellChains(const Census& census, const Dependence& dependence, bool ordered);

  /// 1 or more. `counts` has the cell's count of each unit.
  [[nodiscard]] double correlation_time(std::size_t cell, std::span<const std::uint32_t> counts);

private:
  [[nodiscard]] bool changes_rarely(std::size_t cell, std::span<const std::uint32_t> counts) const;
  /// Of two different valid outcomes among `outcomes_`, on average.
  [[nodiscard]] double mean_unlikeness() const;

  const Census& census_;
  const Dependence& dependence_;
  bool ordered_;
  std::vector<std::uint8_t> outcomes_;
};

} // namespace litho
