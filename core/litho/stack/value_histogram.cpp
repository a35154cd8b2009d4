#include "litho/stack/value_histogram.h"

#include "litho/constants.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace litho
{

void ValueHistogram::place(Bucket bucket)
{
  // Doubles of one sign are ordered as their bits, so shared leading bits make an interval.
  const auto key_of = [this](double value) {
    return std::bit_cast<std::uint64_t>(value) >> dropped_bits_;
  };
  constexpr std::size_t size = 4 * max_buckets;
  const std::uint64_t key = key_of(bucket.lowest);
  std::size_t index = key * hash_factor >> (64 - std::countr_zero(size));
  while (slots_[index].count != 0 && key_of(slots_[index].lowest) != key)
    index = (index + 1) % size;

  Bucket& slot = slots_[index];
  if (slot.count == 0)
  {
    slot = bucket;
    ++used_;
    return;
  }
  slot.lowest = std::min(slot.lowest, bucket.lowest);
  slot.count += bucket.count;
}

void ValueHistogram::coarsen(int dropped_bits)
{
  std::vector<Bucket> old(slots_.size());
  old.swap(slots_);
  dropped_bits_ = dropped_bits;
  used_ = 0;
  for (const Bucket& bucket : old)
    if (bucket.count != 0)
      place(bucket);
}

void ValueHistogram::insert(Bucket bucket)
{
  place(bucket);
  while (used_ > max_buckets)
    coarsen(dropped_bits_ + 1);
}

void ValueHistogram::add(std::span<const double> values)
{
  for (const double value : values)
  {
    if (std::isnan(value))
      continue;
    // Adding 0 turns -0 into 0.
    insert({value + 0.0, 1});
    if (std::isinf(value))
      continue;
    lowest_ = std::min(lowest_, value);
    highest_ = std::max(highest_, value);
    lowest_positive_ = std::min(lowest_positive_, value > 0 ? value : lowest_positive_);
  }
}

void ValueHistogram::add(const ValueHistogram& other)
{
  if (other.dropped_bits_ > dropped_bits_)
    coarsen(other.dropped_bits_);
  for (const Bucket& bucket : other.slots_)
    if (bucket.count != 0)
      insert(bucket);
  lowest_ = std::min(lowest_, other.lowest_);
  highest_ = std::max(highest_, other.highest_);
  lowest_positive_ = std::min(lowest_positive_, other.lowest_positive_);
}

ValueHistogram ValueHistogram::over(Ranks& ranks) const
{
  ValueHistogram all;
  for (Message& message :
    ranks.exchange(
      Message().put(buckets()).put(dropped_bits_).put(lowest_).put(highest_).put(lowest_positive_)))
  {
    ValueHistogram part;
    part.slots_ = message.take<std::vector<Bucket>>();
    part.dropped_bits_ = message.take<int>();
    for (double* limit : {&part.lowest_, &part.highest_, &part.lowest_positive_})
      *limit = message.take<double>();
    all.add(part);
  }
  return all;
}

std::vector<ValueHistogram::Bucket> ValueHistogram::buckets() const
{
  std::vector<Bucket> sorted;
  std::copy_if(slots_.begin(), slots_.end(), std::back_inserter(sorted),
    [](const Bucket& bucket) { return bucket.count != 0; });
  std::sort(sorted.begin(), sorted.end(),
    [](const Bucket& a, const Bucket& b) { return a.lowest < b.lowest; });
  return sorted;
}

} // namespace litho
