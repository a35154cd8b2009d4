#pragma once

#include "litho/drill/logs.h"

namespace litho
{

/// The top and the thickness of each outcome in each of several holes: the numbers that one would
/// interpolate between holes. A single hole has none.
///
/// Over the realizations in `Logs::among`, each has mean 0 and a sum of squares of 1. It is 0 in
/// the others.
class Markers
{
public:
  /// Both layouts are filled up with zeros to a multiple of this.
  static constexpr std::size_t step = word_bits;

  Markers(const Logs& logs, const LogReading& reading);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t padded_size() const { return divide_up(size_, step) * step; }
  [[nodiscard]] std::size_t padded_realizations() const { return padded_realizations_; }

  /// One marker in every realization.
  [[nodiscard]] const float* marker(std::size_t index) const
  {
    return &by_marker_[index * padded_realizations_];
  }
  /// Every marker in one realization.
  [[nodiscard]] const float* realization(std::size_t index) const
  {
    return &by_realization_[index * padded_size()];
  }

private:
  void add(const std::vector<std::int32_t>& values, const BitSet& among);

  std::size_t size_ = 0;
  std::size_t padded_realizations_;
  std::vector<float> by_marker_;
  std::vector<float> by_realization_;
};

} // namespace litho
