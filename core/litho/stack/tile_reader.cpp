#include "litho/stack/tile_reader.h"

#include "litho/base/constants.h"
#include "litho/base/limits.h"

#include <cmath>
#include <cstring>
#include <numeric>

namespace litho
{
namespace
{

constexpr std::uint8_t missing_mark = 254;
/// Past this many bytes of keys, looking a value up is faster than comparing it with each.
constexpr std::size_t max_key_bytes = 512;

template <typename Pointer>
using ValueOf = std::remove_const_t<std::remove_pointer_t<Pointer>>;

/// Floats are matched after rounding, as doubles.
template <typename T>
using MatchedAs = std::conditional_t<std::is_floating_point_v<T>, double, T>;

template <typename T>
std::optional<std::uint64_t> key_of(Code code)
{
  using Limits = std::numeric_limits<T>;
  if constexpr (std::is_floating_point_v<T>)
    return code.rest == 0 ? std::optional(std::bit_cast<std::uint64_t>(code.nearest))
                          : std::nullopt;
  else if (const auto bits = code.bits(); bits && code >= Limits::min() && code <= Limits::max())
    return static_cast<std::make_unsigned_t<T>>(*bits);
  return std::nullopt;
}

/// The user's number as an array of type T would hold it: -999.9 is not the same float as double.
template <typename T>
double as_stored(double number)
{
  if constexpr (std::is_same_v<T, float>)
    return std::abs(number) < 0x1.ffffffp127 ? static_cast<float>(number) : number;
  return number;
}

/// The least T that is not below an edge.
template <typename T>
T least_from(double edge)
{
  using Limits = std::numeric_limits<T>;
  return edge > Limits::max() ? Limits::infinity()
         : std::isinf(edge)   ? -Limits::infinity()
                              : static_cast<T>(std::max<double>(edge, Limits::lowest()));
}

} // namespace

void Findings::add(const Findings& other)
{
  wholeness.add(other.wholeness);
  missing += other.missing;
  any_missing |= other.any_missing;
  any_outside |= other.any_outside;
  new_codes.insert(other.new_codes.begin(), other.new_codes.end());
}

bool Findings::may_hold_marker() const
{
  return may_end_in_marker(wholeness.lowest, wholeness.highest) ||
         (!new_codes.empty() &&
           may_end_in_marker(new_codes.begin()->nearest, new_codes.rbegin()->nearest));
}

TileReader::TileReader(
  const StackOptions& options, std::size_t tile_cells, std::span<const std::uint8_t> copies)
    : options_(options)
    , tile_cells_(tile_cells)
    , copies_(copies)
{
}

bool TileReader::has_copies(Range cells) const
{
  return !copies_.empty() && std::memchr(&copies_[cells.first], 1, cells.size());
}

template <typename T>
bool TileReader::is_no_data(T value) const
{
  const auto& no_data = options_.no_data_values;
  return std::isnan(value) || (std::is_integral_v<T> && std::count(no_data.begin(), no_data.end(),
                                                          static_cast<double>(value)) > 0);
}

std::span<double> TileReader::values(const Realization& realization, Range cells)
{
  const std::size_t count = cells.size();
  double* values = values_.data();
  std::visit(
    [&](const auto* numbers) {
      const std::size_t stride = realization.stride;
      numbers += cells.first * stride;
      if (stride == 1)
        std::copy_n(numbers, count, values);
      else
        for (std::size_t i = 0; i < count; ++i)
          values[i] = numbers[i * stride];
      for (const double no_data : options_.no_data_values)
      {
        const double mark = as_stored<ValueOf<decltype(numbers)>>(no_data);
        for (std::size_t i = 0; i < count; ++i)
          values[i] = values[i] == mark ? not_a_number : values[i];
      }
    },
    realization.numbers);
  if (options_.markers && options_.markers->huge_values)
    NoData{{}, true}.blank(std::span(values, count));
  if (!realization.hidden.empty())
    for (std::size_t i = 0; i < count; ++i)
      values[i] = realization.hidden[cells.first + i] != 0 ? not_a_number : values[i];
  std::fill(values + count, values + tile_cells_, not_a_number);
  return {values, tile_cells_};
}

TileValues TileReader::view(const Realization& realization, Range cells)
{
  const auto hides_any = [&] {
    return !realization.hidden.empty() &&
           std::reduce(&realization.hidden[cells.first], realization.hidden.data() + cells.last,
             std::uint8_t{0}, std::bit_or<std::uint8_t>()) != 0;
  };
  if (realization.stride == 1 && cells.size() == tile_cells_ && options_.no_data_values.empty() &&
      !(options_.markers && options_.markers->huge_values) && !hides_any())
  {
    if (const auto* floats = std::get_if<const float*>(&realization.numbers))
      return std::span(*floats + cells.first, tile_cells_);
    if (const auto* doubles = std::get_if<const double*>(&realization.numbers))
      return std::span(*doubles + cells.first, tile_cells_);
  }
  return std::span<const double>(values(realization, cells));
}

std::span<double> TileReader::without_copies(Range cells)
{
  const std::span<double> all(values_.data(), tile_cells_);
  if (has_copies(cells))
    for (std::size_t i = 0; i < cells.size(); ++i)
      all[i] = copies_[cells.first + i] != 0 ? not_a_number : all[i];
  return all;
}

void TileReader::use(const UnitCatalog& catalog, const Realization& realization)
{
  catalog_ = &catalog;
  keys_.clear();
  labels_.clear();
  std::visit(
    [&](const auto* numbers) {
      using T = MatchedAs<ValueOf<decltype(numbers)>>;
      const auto add = [&](std::optional<std::uint64_t> key, std::uint8_t label) {
        if (!key)
          return;
        keys_.push_back(*key);
        labels_.push_back(label);
      };
      if (catalog.outcome_of_code().size() * sizeof(T) <= max_key_bytes)
        for (const auto& [code, outcome] : catalog.outcome_of_code())
          add(key_of<T>(code), outcome);
      if constexpr (std::is_floating_point_v<T>)
        add(std::bit_cast<std::uint64_t>(not_a_number), missing_mark);
      else
        for (const double no_data : options_.no_data_values)
          add(key_of<T>(no_data), missing_mark);
    },
    realization.numbers);
}

template <typename T>
void TileReader::look_up(
  const T* values, const std::uint8_t* hidden, std::size_t count, Findings& findings)
{
  const bool all_matched =
    kernels::match_keys(values, sizeof(T), keys_, labels_.data(), {outcomes_.data(), tile_cells_});
  std::uint8_t* outcomes = outcomes_.data();
  if (hidden)
    for (std::size_t i = 0; i < count; ++i)
      outcomes[i] = hidden[i] != 0 ? missing_mark : outcomes[i];

  const auto& known = catalog_->outcome_of_code();
  // Where each of a few recent values was met, plus 1.
  std::array<std::uint16_t, 64> recent{};
  for (std::size_t i = 0; i < count && !all_matched; ++i)
  {
    if (outcomes[i] != kernels::unmatched)
      continue;
    const auto bits = std::bit_cast<std::uint64_t>(static_cast<double>(values[i]));
    std::uint16_t& met = recent[bits * hash_factor >> 58];
    if (met > 0 && values[i] == values[met - 1])
      outcomes[i] = outcomes[met - 1];
    else if (is_no_data(values[i]))
      outcomes[i] = missing_mark;
    else if (const auto entry = known.find(values[i]); entry != known.end())
      outcomes[i] = entry->second;
    else if (findings.new_codes.size() <= max_codes)
      findings.new_codes.insert(values[i]);
    met = i + 1;
  }
}

void TileReader::settle_outside(
  const Realization& realization, Range cells, std::uint8_t outcome, Findings& findings)
{
  if (realization.hidden.empty() ||
      !std::memchr(&realization.hidden[cells.first], Realization::outside, cells.size()))
    return;
  findings.any_outside = true;
  for (std::size_t i = 0; i < cells.size(); ++i)
    if (realization.hidden[cells.first + i] == Realization::outside)
      outcomes_[i] = outcome;
}

void TileReader::settle_missing(Range cells, std::uint8_t outcome, Findings& findings)
{
  const std::size_t count = cells.size();
  std::uint8_t* outcomes = outcomes_.data();
  if (!std::memchr(outcomes, missing_mark, count))
    return;
  findings.any_missing = true;
  std::uint16_t missing = 0;
  if (has_copies(cells))
    for (std::size_t i = 0; i < count; ++i)
      missing -= outcomes[i] == missing_mark ? copies_[cells.first + i] : 0;
  for (std::size_t i = 0; i < count; ++i)
  {
    missing += outcomes[i] == missing_mark;
    outcomes[i] = outcomes[i] == missing_mark ? outcome : outcomes[i];
  }
  findings.missing += missing;
}

const std::uint8_t* TileReader::units(
  const Realization& realization, Range cells, Findings& findings)
{
  const std::size_t count = cells.size();
  std::visit(
    [&](const auto* numbers) {
      using T = ValueOf<decltype(numbers)>;
      if constexpr (std::is_floating_point_v<T>)
      {
        std::ignore = values(realization, cells);
        const std::span<double> rounded = without_copies(cells);
        findings.wholeness.add(kernels::round_values(rounded));
        if (has_copies(cells))
          kernels::round_values(values(realization, cells));
        look_up(rounded.data(), nullptr, count, findings);
      }
      else
      {
        const std::size_t stride = realization.stride;
        numbers += cells.first * stride;
        std::array<T, Packer::max_tile_cells> gathered;
        if (stride != 1 || count != tile_cells_)
        {
          for (std::size_t i = 0; i < count; ++i)
            gathered[i] = numbers[i * stride];
          std::fill(gathered.begin() + count, gathered.begin() + tile_cells_, numbers[0]);
          numbers = gathered.data();
        }
        look_up(numbers, realization.hidden.empty() ? nullptr : &realization.hidden[cells.first],
          count, findings);
      }
    },
    realization.numbers);
  settle_outside(realization, cells, catalog_->outside().value_or(0), findings);
  settle_missing(cells, catalog_->missing().value_or(0), findings);
  return outcomes_.data();
}

const std::uint8_t* TileReader::bins(const TileValues& values, const Realization& realization,
  Range cells, std::span<const double> edges, std::uint8_t missing, Findings& findings)
{
  const bool floats = std::holds_alternative<const float*>(realization.numbers);
  std::visit(
    [&]<typename T>(std::span<const T> numbers) {
      // A float 0.7 is below the double 0.7, yet belongs above a cut-off typed as 0.7.
      std::array<T, max_units> stored;
      for (std::size_t i = 0; i < edges.size(); ++i)
        stored[i] = least_from<T>(floats ? as_stored<float>(edges[i]) : edges[i]);
      kernels::bin_values(numbers, {stored.data(), edges.size()}, missing_mark, outcomes_.data());
    },
    values);
  settle_outside(realization, cells, edges.size() + 1, findings);
  settle_missing(cells, missing, findings);
  return outcomes_.data();
}

} // namespace litho
