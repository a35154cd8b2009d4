#pragma once

#include "litho/ranks.h"

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace litho
{

/// The distribution of any number of values, in bounded memory.
///
/// Values are bucketed by their leading bits, keeping as many bits as leave at most `max_buckets`
/// in use. So it is exact for that many distinct values, and does not depend on the order in which
/// values are added or histograms merged.
class ValueHistogram
{
public:
  static constexpr std::size_t max_buckets = 1 << 14;

  struct Bucket
  {
    double lowest = 0;
    std::uint64_t count = 0;
  };

  /// NaN is left out.
  void add(std::span<const double> values);
  void add(const ValueHistogram& other);
  /// The sum of every rank's.
  [[nodiscard]] ValueHistogram over(Ranks& ranks) const;

  /// In ascending order.
  [[nodiscard]] std::vector<Bucket> buckets() const;

  /// Of the finite values; `lowest` is above `highest` if there are none.
  [[nodiscard]] double lowest() const { return lowest_; }
  [[nodiscard]] double highest() const { return highest_; }
  /// Infinity if there is none.
  [[nodiscard]] double lowest_positive() const { return lowest_positive_; }

private:
  void insert(Bucket bucket);
  void place(Bucket bucket);
  void coarsen(int dropped_bits);

  /// An open-addressing hash table; a count of 0 marks a free slot.
  std::vector<Bucket> slots_ = std::vector<Bucket>(4 * max_buckets);
  std::size_t used_ = 0;
  int dropped_bits_ = 0;
  double lowest_ = std::numeric_limits<double>::infinity();
  double highest_ = -lowest_;
  double lowest_positive_ = lowest_;
};

} // namespace litho
