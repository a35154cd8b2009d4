#include "litho/stack/kernels/packing.h"

#include "litho/base/constants.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/stack/kernels/packing.cpp"
#include <hwy/foreach_target.h>

#include "litho/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

template <typename D, typename V>
HWY_INLINE void store_bytes(D, V lanes, std::uint8_t* bytes)
{
  const hn::Rebind<std::uint8_t, D> narrow;
  if constexpr (sizeof(hn::TFromD<D>) == 1)
    hn::StoreU(lanes, narrow, bytes);
  // Highway 1.0.3's TruncateTo picks the wrong bytes of 32-bit lanes on AVX3_DL.
  else if constexpr (sizeof(hn::TFromD<D>) < 8)
    hn::StoreU(hn::DemoteTo(narrow, hn::BitCast(hn::RebindToSigned<D>(), lanes)), narrow, bytes);
  else
    hn::StoreU(hn::TruncateTo(narrow, lanes), narrow, bytes);
}

template <typename T>
bool match(const void* values, std::span<const std::uint64_t> keys, const std::uint8_t* labels,
  std::span<std::uint8_t> outcomes)
{
  const hn::CappedTag<T, packing_step> d;
  const auto none = hn::Set(d, unmatched);
  const std::size_t lanes = hn::Lanes(d);
  const auto* typed = static_cast<const T*>(values);
  std::uint8_t* out = outcomes.data();
  auto failed = hn::FirstN(d, 0);
  std::size_t i = 0;
  // Four vectors at a time share each key's broadcast.
  for (; i + 4 * lanes <= outcomes.size(); i += 4 * lanes)
  {
    const auto a = hn::LoadU(d, typed + i);
    const auto b = hn::LoadU(d, typed + i + lanes);
    const auto c = hn::LoadU(d, typed + i + 2 * lanes);
    const auto e = hn::LoadU(d, typed + i + 3 * lanes);
    auto of_a = none;
    auto of_b = none;
    auto of_c = none;
    auto of_e = none;
    for (std::size_t k = 0; k < keys.size(); ++k)
    {
      const auto key = hn::Set(d, static_cast<T>(keys[k]));
      const auto label = hn::Set(d, labels[k]);
      of_a = hn::IfThenElse(hn::Eq(a, key), label, of_a);
      of_b = hn::IfThenElse(hn::Eq(b, key), label, of_b);
      of_c = hn::IfThenElse(hn::Eq(c, key), label, of_c);
      of_e = hn::IfThenElse(hn::Eq(e, key), label, of_e);
    }
    failed = hn::Or(failed, hn::Eq(hn::Max(hn::Max(of_a, of_b), hn::Max(of_c, of_e)), none));
    store_bytes(d, of_a, out + i);
    store_bytes(d, of_b, out + i + lanes);
    store_bytes(d, of_c, out + i + 2 * lanes);
    store_bytes(d, of_e, out + i + 3 * lanes);
  }
  // The caller looks up what is left unmatched.
  std::fill(out + i, out + outcomes.size(), unmatched);
  return i == outcomes.size() && hn::AllFalse(d, failed);
}

bool match_keys(const void* values, std::size_t width, std::span<const std::uint64_t> keys,
  const std::uint8_t* labels, std::span<std::uint8_t> outcomes)
{
  switch (width)
  {
  case 1:
    return match<std::uint8_t>(values, keys, labels, outcomes);
  case 2:
    return match<std::uint16_t>(values, keys, labels, outcomes);
  case 4:
    return match<std::uint32_t>(values, keys, labels, outcomes);
  default:
    return match<std::uint64_t>(values, keys, labels, outcomes);
  }
}

Wholeness round_values(std::span<double> values)
{
  const hn::CappedTag<double, packing_step> d;
  const auto zero = hn::Zero(d);
  const auto limit = hn::Set(d, Wholeness::near_limit);
  const auto missing = hn::Set(d, not_a_number);
  auto deviation = zero;
  auto lowest = hn::Set(d, Wholeness::none);
  auto highest = hn::Neg(lowest);
  auto lowest_near = lowest;
  auto highest_near = highest;
  Wholeness found;
  for (std::size_t i = 0; i < values.size(); i += hn::Lanes(d))
  {
    const auto value = hn::LoadU(d, &values[i]);
    const auto valid = hn::Eq(value, value);
    const auto whole = hn::Add(hn::Round(value), zero);
    const auto off = hn::IfThenElseZero(hn::IsFinite(value), hn::Abs(hn::Sub(value, whole)));
    const auto far = hn::Gt(off, limit);
    const auto near = hn::AndNot(far, valid);
    found.far += hn::CountTrue(d, far);
    found.near_nonzero += hn::CountTrue(d, hn::AndNot(hn::Eq(whole, zero), near));
    deviation = hn::Max(deviation, off);
    lowest = hn::IfThenElse(valid, hn::Min(lowest, whole), lowest);
    highest = hn::IfThenElse(valid, hn::Max(highest, whole), highest);
    lowest_near = hn::IfThenElse(near, hn::Min(lowest_near, whole), lowest_near);
    highest_near = hn::IfThenElse(near, hn::Max(highest_near, whole), highest_near);
    hn::StoreU(hn::IfThenElse(valid, whole, missing), d, &values[i]);
  }
  found.largest_deviation = hn::GetLane(hn::MaxOfLanes(d, deviation));
  found.lowest = hn::GetLane(hn::MinOfLanes(d, lowest));
  found.highest = hn::GetLane(hn::MaxOfLanes(d, highest));
  found.lowest_near = hn::GetLane(hn::MinOfLanes(d, lowest_near));
  found.highest_near = hn::GetLane(hn::MaxOfLanes(d, highest_near));
  return found;
}

template <typename T>
void bin_values(
  std::span<const T> values, std::span<const T> edges, std::uint8_t missing, std::uint8_t* bins)
{
  // Four vectors at a time share each edge's broadcast.
  constexpr std::size_t ways = 4;
  const hn::CappedTag<T, packing_step / ways> d;
  const hn::RebindToUnsigned<decltype(d)> du;
  const std::size_t lanes = hn::Lanes(d);
  for (std::size_t i = 0; i < values.size(); i += ways * lanes)
  {
    hn::Vec<decltype(d)> some[ways];
    hn::Vec<decltype(du)> found[ways];
    for (std::size_t k = 0; k < ways; ++k)
    {
      some[k] = hn::LoadU(d, &values[i + k * lanes]);
      found[k] =
        hn::IfThenZeroElse(hn::RebindMask(du, hn::Eq(some[k], some[k])), hn::Set(du, missing));
    }
    // A true mask is -1 in every lane.
    for (const T edge : edges)
      for (std::size_t k = 0; k < ways; ++k)
        found[k] = hn::Sub(
          found[k], hn::VecFromMask(du, hn::RebindMask(du, hn::Ge(some[k], hn::Set(d, edge)))));
    for (std::size_t k = 0; k < ways; ++k)
      store_bytes(du, found[k], bins + i + k * lanes);
  }
}

constexpr auto& bin_floats = bin_values<float>;
constexpr auto& bin_doubles = bin_values<double>;

void split_planes(std::span<const std::uint8_t> outcomes, std::size_t planes, Word* rows)
{
  const hn::CappedTag<std::uint8_t, packing_step> d;
  for (std::size_t plane = 0; plane < planes; ++plane)
  {
    const auto bit = hn::Set(d, static_cast<std::uint8_t>(1U << plane));
    for (std::size_t first = 0; first < outcomes.size(); first += word_bits)
    {
      Word word = 0;
      for (std::size_t i = 0; i < word_bits; i += hn::Lanes(d))
        word |= bits_of(d, hn::TestBit(hn::LoadU(d, &outcomes[first + i]), bit)) << i;
      *rows++ = word;
    }
  }
}

/// Swaps the off-diagonal blocks of size Half, whose columns are the set bits of `columns`.
template <int Half, typename D>
HWY_INLINE void swap_blocks(D d, Word* rows, std::size_t width, Word columns)
{
  const auto mask = hn::Set(d, columns);
  for (std::size_t block = 0; block < word_bits; block += 2 * Half)
    for (std::size_t row = block; row < block + Half; ++row)
    {
      const auto upper = hn::LoadU(d, rows + row * width);
      const auto lower = hn::LoadU(d, rows + (row + Half) * width);
      const auto change = hn::And(hn::Xor(hn::ShiftRight<Half>(upper), lower), mask);
      hn::StoreU(hn::Xor(upper, hn::ShiftLeft<Half>(change)), d, rows + row * width);
      hn::StoreU(hn::Xor(lower, change), d, rows + (row + Half) * width);
    }
}

template <typename D>
HWY_INLINE void transpose_lanes(D d, Word* rows, std::size_t width)
{
  swap_blocks<32>(d, rows, width, 0x00000000ffffffff);
  swap_blocks<16>(d, rows, width, 0x0000ffff0000ffff);
  swap_blocks<8>(d, rows, width, 0x00ff00ff00ff00ff);
  swap_blocks<4>(d, rows, width, 0x0f0f0f0f0f0f0f0f);
  swap_blocks<2>(d, rows, width, 0x3333333333333333);
  swap_blocks<1>(d, rows, width, 0x5555555555555555);
}

void transpose_bits(Word* rows, std::size_t width)
{
  const hn::ScalableTag<Word> d;
  std::size_t column = 0;
  for (; column + hn::Lanes(d) <= width; column += hn::Lanes(d))
    transpose_lanes(d, rows + column, width);
  for (; column < width; ++column)
    transpose_lanes(hn::CappedTag<Word, 1>(), rows + column, width);
}

void check_cells(
  const Word* words, std::size_t cell_words, std::uint64_t seed, std::span<std::uint32_t> checks)
{
  // Odd and scattered, so that no two positions weigh alike.
  std::vector<Word> factors(cell_words);
  for (std::size_t i = 0; i < cell_words; ++i)
    factors[i] = mix_bits((i + 1) * hash_factor) | 1;
  for (std::uint32_t& check : checks)
  {
    Word sum = seed;
    std::size_t i = 0;
#if HWY_TARGET != HWY_SCALAR
    // Few processors multiply 64-bit lanes, so the products are put together from halves.
    const Words d;
    const hn::Repartition<std::uint32_t, Words> halves;
    auto low = hn::Zero(d);
    auto crossed = hn::Zero(halves);
    for (; i + hn::Lanes(d) <= cell_words; i += hn::Lanes(d))
    {
      const auto word = hn::LoadU(d, words + i);
      const auto folded = hn::BitCast(halves, hn::Xor(word, hn::ShiftRight<32>(word)));
      const auto factor = hn::BitCast(halves, hn::LoadU(d, &factors[i]));
      low = hn::Add(low, hn::MulEven(folded, factor));
      crossed = hn::Add(crossed, hn::Mul(folded, hn::Shuffle2301(factor)));
    }
    if (i > 0)
      sum += total(d, hn::Add(low, hn::ShiftLeft<32>(
                                     hn::BitCast(d, hn::Add(crossed, hn::Shuffle2301(crossed))))));
#endif
    for (; i < cell_words; ++i)
      sum += (words[i] ^ words[i] >> 32) * factors[i];
    check = static_cast<std::uint32_t>(mix_bits(sum));
    words += cell_words;
  }
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

HWY_EXPORT(match_keys);
HWY_EXPORT(round_values);
HWY_EXPORT(bin_floats);
HWY_EXPORT(bin_doubles);
HWY_EXPORT(split_planes);
HWY_EXPORT(transpose_bits);
HWY_EXPORT(check_cells);

void Wholeness::add(const Wholeness& other)
{
  near_nonzero += other.near_nonzero;
  far += other.far;
  largest_deviation = std::max(largest_deviation, other.largest_deviation);
  lowest = std::min(lowest, other.lowest);
  highest = std::max(highest, other.highest);
  lowest_near = std::min(lowest_near, other.lowest_near);
  highest_near = std::max(highest_near, other.highest_near);
}

bool match_keys(const void* values, std::size_t width, std::span<const std::uint64_t> keys,
  const std::uint8_t* labels, std::span<std::uint8_t> outcomes)
{
  return HWY_DYNAMIC_DISPATCH(match_keys)(values, width, keys, labels, outcomes);
}

Wholeness round_values(std::span<double> values)
{
  return HWY_DYNAMIC_DISPATCH(round_values)(values);
}

void bin_values(std::span<const double> values, std::span<const double> edges, std::uint8_t missing,
  std::uint8_t* bins)
{
  HWY_DYNAMIC_DISPATCH(bin_doubles)(values, edges, missing, bins);
}

void bin_values(std::span<const float> values, std::span<const float> edges, std::uint8_t missing,
  std::uint8_t* bins)
{
  HWY_DYNAMIC_DISPATCH(bin_floats)(values, edges, missing, bins);
}

void split_planes(std::span<const std::uint8_t> outcomes, std::size_t planes, Word* rows)
{
  HWY_DYNAMIC_DISPATCH(split_planes)(outcomes, planes, rows);
}

void transpose_bits(Word* rows, std::size_t width)
{
  HWY_DYNAMIC_DISPATCH(transpose_bits)(rows, width);
}

void check_cells(
  const Word* words, std::size_t cell_words, std::uint64_t seed, std::span<std::uint32_t> checks)
{
  HWY_DYNAMIC_DISPATCH(check_cells)(words, cell_words, seed, checks);
}

} // namespace litho::kernels
#endif
