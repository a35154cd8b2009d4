#pragma once

#include "litho/forecast/drillable.h"
#include "litho/measures/census.h"

namespace litho
{

/// The realizations, grouped by the exact log of units and classes that some holes have in them.
class LogGroups
{
public:
  LogGroups(const Drillable& drillable, std::span<const HoleCells> holes);

  [[nodiscard]] std::size_t distinct_logs() const { return sizes_.size(); }
  /// The realizations whose log no other has.
  [[nodiscard]] std::size_t unique_logs() const;

  /// The plug-in estimate of H(cell | log) in bits, equation 18 of Wellmann (2013): from 0 to the
  /// cell's entropy, or NaN with it.
  void remaining(const Census& census, Range cells, double* entropy) const;

private:
  template <typename Mass>
  void add_up(const Census& census, Range cells, double* entropy) const;

  std::vector<std::uint32_t> group_of_;
  std::vector<std::uint32_t> sizes_;
  /// The realizations in groups of two or more. The others leave no entropy.
  BitSet shared_;
};

} // namespace litho
