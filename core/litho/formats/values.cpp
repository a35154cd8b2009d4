#include "litho/formats/values.h"

#include "litho/formats/kernels/sweeps.h"

#include <atomic>
#include <cmath>

namespace litho::formats
{
namespace
{

/// Values a task: enough to pay for waking a thread.
constexpr std::size_t grain = 1 << 20;
/// Values that stay in the first-level cache between passes.
constexpr std::size_t block = 2048;

/// Whether the test holds for any value. The loop has no exit, so that it vectorises.
template <typename T, typename Test>
bool any_of(std::span<T> values, const Test& test)
{
  std::conditional_t<std::is_floating_point_v<T>, T, int> found = 0;
  for (const T value : values)
    found = test(value) ? 1 : found;
  return found != 0;
}

/// Whether body(block) holds for any block. With `stop`, the search ends at the first.
template <typename Body>
bool any_block(std::size_t size, bool stop, Executor& executor, const Body& body)
{
  std::atomic<bool> found = false;
  executor.for_ranges(size, grain, [&](Range range) {
    for (std::size_t first = range.first; first < range.last && !(stop && found); first += block)
      if (body(first, std::min(block, range.last - first)))
        found.store(true, std::memory_order_relaxed);
  });
  return found;
}

/// The markers that a type can hold.
template <typename T>
std::vector<T> markers_of(const NoData& no_data)
{
  std::vector<T> markers;
  for (const double marker : no_data.markers)
    if (marker >= static_cast<double>(std::numeric_limits<T>::lowest()) &&
        marker <= static_cast<double>(std::numeric_limits<T>::max()) &&
        (std::is_floating_point_v<T> || (marker == std::floor(marker) && marker < 0x1p53)))
      markers.push_back(static_cast<T>(marker));
  return markers;
}

template <typename T>
void replace_markers(std::span<T> values, const NoData& no_data, Executor& executor)
{
  const std::vector<T> markers = markers_of<T>(no_data);
  const T limit = static_cast<T>(no_data.limit);
  T least = limit;
  for (const T marker : markers)
    least = std::min(least, std::abs(marker));
  any_block(values.size(), false, executor, [&](std::size_t first, std::size_t size) {
    const std::span<T> part = values.subspan(first, size);
    if (!any_reaches(part, least))
      return false;
    const T nan = std::numeric_limits<T>::quiet_NaN();
    for (T& value : part)
      value = std::abs(value) >= limit ? nan : value;
    for (const T marker : markers)
      for (T& value : part)
        value = value == marker ? nan : value;
    return false;
  });
}

template <typename T>
bool holds_marker(std::span<T> values, const NoData& no_data, Executor& executor)
{
  const std::vector<T> markers = markers_of<T>(no_data);
  return any_block(values.size(), true, executor, [&](std::size_t first, std::size_t size) {
    return std::ranges::any_of(markers, [&](T marker) {
      return any_of(values.subspan(first, size), [marker](T value) { return value == marker; });
    });
  });
}

template <typename T>
bool fits_float(std::span<T> values, Executor& executor)
{
  return !any_block(values.size(), true, executor, [&](std::size_t first, std::size_t size) {
    return any_of(values.subspan(first, size),
      [](T value) { return std::abs(static_cast<float>(value)) >= 0x1p24F; });
  });
}

} // namespace

Values::Values(Scalar type, std::size_t size)
    : type_(type)
    , size_(size)
    , bytes_(size * size_of(type))
{
}

std::vector<double> Values::doubles() const
{
  return visit([](auto all) { return std::vector<double>(all.begin(), all.end()); });
}

Values missing_values(std::size_t size, Executor& executor)
{
  Values values(Scalar::Float64, size);
  executor.for_ranges(size, grain, [&](Range range) {
    std::ranges::fill(values.as<double>().subspan(range.first, range.size()), NAN);
  });
  return values;
}

Values to_floating(const Values& values, Scalar type, Executor& executor)
{
  Values result(type, values.size());
  values.visit([&](auto source) {
    executor.for_ranges(source.size(), grain, [&](Range range) {
      const auto* first = source.data() + range.first;
      if (type == Scalar::Float32)
        std::copy_n(first, range.size(), result.as<float>().data() + range.first);
      else
        std::copy_n(first, range.size(), result.as<double>().data() + range.first);
    });
  });
  return result;
}

Values narrow_to_integers(Values values, Executor& executor)
{
  if (values.type() != Scalar::Float64)
    return values;
  const auto has_other = [&](std::size_t first, std::size_t size) {
    // Adding and taking away 1.5 * 2^52 rounds to a whole number, and vectorises.
    return any_of(values.as<double>().subspan(first, size), [](double value) {
      return !((std::abs(value) < 0x1p31) & (value + 0x1.8p52 - 0x1.8p52 == value));
    });
  };
  if (has_other(0, std::min(block, values.size())))
    return values;
  Values result(Scalar::Int32, values.size());
  const bool other =
    any_block(values.size(), true, executor, [&](std::size_t first, std::size_t size) {
      if (has_other(first, size))
        return true;
      std::copy_n(&values.as<double>()[first], size, &result.as<std::int32_t>()[first]);
      return false;
    });
  return other ? std::move(values) : std::move(result);
}

Values mark_missing(Values values, const NoData& no_data, Executor& executor)
{
  if (no_data.markers.empty() && std::isinf(no_data.limit))
    return values;
  if (values.type() < Scalar::Float32)
  {
    if (!values.visit([&](auto all) { return holds_marker(all, no_data, executor); }))
      return values;
    const bool small = values.visit([&](auto all) { return fits_float(all, executor); });
    values = to_floating(values, small ? Scalar::Float32 : Scalar::Float64, executor);
  }
  if (values.type() == Scalar::Float32)
    replace_markers(values.as<float>(), no_data, executor);
  else
    replace_markers(values.as<double>(), no_data, executor);
  return values;
}

} // namespace litho::formats
