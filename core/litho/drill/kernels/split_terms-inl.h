// The terms of a vector of questions' scores. Highway includes this once for each target.
#if defined(LITHO_KERNELS_SPLIT_TERMS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LITHO_KERNELS_SPLIT_TERMS_INL_H
#undef LITHO_KERNELS_SPLIT_TERMS_INL_H
#else
#define LITHO_KERNELS_SPLIT_TERMS_INL_H
#endif

#include "litho/drill/kernels/bit_columns.h"
#include "litho/kernels/lanes-inl.h"

#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

static_assert(hn::MaxLanes(Words()) <= BitColumns::block);

using Floats = hn::CappedTag<float, PairedColumns::block>;
using Ints = hn::RebindToSigned<Floats>;
using FloatVector = hn::Vec<Floats>;

/// For 1 or more, to the precision of a float. Working out n ln n is several times faster than
/// gathering it from a table.
HWY_INLINE FloatVector log_of(FloatVector value)
{
  const Floats d;
  constexpr std::int32_t two_thirds = 0x3f2aaaab;
  const auto bits = hn::BitCast(Ints(), value);
  const auto exponent = hn::ShiftRight<23>(hn::Sub(bits, hn::Set(Ints(), two_thirds)));
  const auto rest =
    hn::Sub(hn::BitCast(d, hn::Sub(bits, hn::ShiftLeft<23>(exponent))), hn::Set(d, 1));
  // A minimax fit of ln(1 + x) for x from -1/3 to 1/3.
  const auto pair = [&](float low, float high)
                      HWY_ATTR { return hn::MulAdd(rest, hn::Set(d, high), hn::Set(d, low)); };
  const auto square = hn::Mul(rest, rest);
  const auto lower = hn::MulAdd(square, pair(0.33338043F, -0.250143404F), pair(1, -0.49999832F));
  const auto upper =
    hn::MulAdd(square, pair(0.171943306F, -0.15918518F), pair(0.197843413F, -0.16307469F));
  return hn::MulAdd(hn::MulAdd(hn::Mul(square, square), upper, lower), rest,
    hn::Mul(hn::ConvertTo(d, exponent), hn::Set(d, std::numbers::ln2_v<float>)));
}

/// E(z) of EvidenceTables is z ln z plus this, to 4e-5, for z of 1 or more: Stirling's series.
HWY_INLINE FloatVector stirling_rest(FloatVector z)
{
  const Floats d;
  const auto inverse = hn::ApproximateReciprocal(z);
  const auto slope =
    hn::MulAdd(hn::Mul(inverse, inverse), hn::Set(d, 0.001947F), hn::Set(d, -1.0F / 24));
  return hn::MulAdd(inverse, slope, hn::Set(d, std::numbers::ln2_v<float> / 2));
}

/// How many members `set` shares with each set of two columns, in the low and high half of a lane.
HWY_INLINE hn::Vec<Counts> overlaps(
  const Word* set, const Word* even, const Word* odd, std::size_t width)
{
  const Words d;
  auto low = hn::Zero(d);
  auto high = hn::Zero(d);
  const auto add = [&](std::size_t word) HWY_ATTR {
    const auto members = hn::Set(d, set[word]);
    const std::size_t place = word * BitColumns::block;
    low = hn::Add(low, hn::PopulationCount(hn::And(members, hn::Load(d, even + place))));
    high = hn::Add(high, hn::PopulationCount(hn::And(members, hn::Load(d, odd + place))));
  };
  std::size_t word = 0;
  for (; word + 4 <= width; word += 4)
  {
    add(word);
    add(word + 1);
    add(word + 2);
    add(word + 3);
  }
  for (; word < width; ++word)
    add(word);
  return hn::BitCast(Counts(), hn::Or(low, hn::ShiftLeft<32>(high)));
}

/// The two sides of a count. Taking the smaller first makes a question and its complement tie.
struct Sides
{
  HWY_INLINE Sides(const std::int32_t* yes_counts, std::size_t count)
  {
    const auto yes = hn::ConvertTo(Floats(), hn::LoadU(Ints(), yes_counts));
    const auto no = hn::Sub(hn::Set(Floats(), static_cast<float>(count)), yes);
    const auto least = hn::Min(yes, no);
    both = hn::Gt(least, hn::Zero(Floats()));
    smaller = hn::Max(least, hn::Set(Floats(), 1));
    larger = hn::Max(yes, no);
  }

  /// Of the two sides; 1 stands in for an empty one, which adds nothing to this.
  [[nodiscard]] HWY_INLINE FloatVector n_log_n() const
  {
    return hn::MulAdd(smaller, log_of(smaller), hn::Mul(larger, log_of(larger)));
  }

  hn::Mask<Floats> both;
  FloatVector smaller;
  FloatVector larger;
};

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
