#include "litho/kernels/weighing.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/kernels/weighing.cpp"
#include <hwy/foreach_target.h>

#include "litho/kernels/counting-inl.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

constexpr auto single_bits = [] {
  std::array<Word, word_bits> bits{};
  for (std::size_t bit = 0; bit < word_bits; ++bit)
    bits[bit] = Word{1} << bit;
  return bits;
}();

/// `sum` plus `term` in the lanes whose bits, from bit `first` of `members` on, are set.
HWY_INLINE hn::Vec<Reals> add_where(
  hn::Vec<Words> members, std::size_t first, hn::Vec<Reals> sum, hn::Vec<Reals> term)
{
  const auto set = hn::TestBit(members, hn::LoadU(Words(), &single_bits[first]));
  return hn::IfThenElse(hn::RebindMask(Reals(), set), hn::Add(sum, term), sum);
}

HWY_INLINE double weigh(std::span<const Word> set, const double* weights)
{
  const Reals d;
  const std::size_t lanes = hn::Lanes(d);
  auto even = hn::Zero(d);
  auto odd = hn::Zero(d);
  for (const Word word : set)
  {
    const auto members = hn::Set(Words(), word);
    for (std::size_t bit = 0; bit < word_bits; bit += 2 * lanes)
    {
      even = add_where(members, bit, even, hn::LoadU(d, weights + bit));
      odd = add_where(members, bit + lanes, odd, hn::LoadU(d, weights + bit + lanes));
    }
    weights += word_bits;
  }
  return total(d, hn::Add(even, odd));
}

void weigh_units(const Census& census, const double* weights, Range cells, double* sums)
{
  const StackLayout& layout = census.stack().layout;
  std::fill_n(sums, cells.size() * layout.units, 0);
  BitSet selected(layout.plane_words());
  for (std::size_t cell = cells.first; cell < cells.last; ++cell, sums += layout.units)
  {
    const CellCensus& brief = census[cell];
    if (brief.valid == layout.realizations && brief.units == 1)
      sums[brief.fixed_bits] = 1;
    else if (brief.valid > 0)
      brief.for_each_possible_unit(layout.units, [&](unsigned unit) HWY_ATTR {
        if (select_outcome(census.stack().cell(cell).data(), selected.size(), brief.varying_planes,
              unit, census.all_realizations().data(), selected.data()) > 0)
          sums[unit] = weigh(selected, weights);
        return true;
      });
  }
}

void add_volumes(
  const Census& census, unsigned outcome, const CellWeights& weights, Range cells, double* volumes)
{
  const Reals d;
  BitSet selected(census.stack().layout.plane_words());
  double in_all = 0;
  for (std::size_t cell = cells.first; cell < cells.last; ++cell)
  {
    const CellCensus& brief = census[cell];
    if (brief.valid == 0 || !weights.counts(cell) ||
        (outcome & ~unsigned{brief.varying_planes}) != brief.fixed_bits)
      continue;
    if (brief.varying_planes == 0)
    {
      in_all += weights.volume(cell);
      continue;
    }
    if (select_outcome(census.stack().cell(cell).data(), selected.size(), brief.varying_planes,
          outcome, census.all_realizations().data(), selected.data()) == 0)
      continue;
    const auto volume = hn::Set(d, weights.volume(cell));
    double* sums = volumes;
    for (const Word word : selected)
      for (std::size_t bit = 0; bit < word_bits; bit += hn::Lanes(d), sums += hn::Lanes(d))
        hn::StoreU(add_where(hn::Set(Words(), word), bit, hn::LoadU(d, sums), volume), d, sums);
  }
  for (std::size_t realization = 0; realization < census.realizations(); ++realization)
    volumes[realization] += in_all;
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

HWY_EXPORT(weigh_units);
HWY_EXPORT(add_volumes);

void weigh_units(const Census& census, const double* weights, Range cells, double* sums)
{
  HWY_DYNAMIC_DISPATCH(weigh_units)(census, weights, cells, sums);
}

void add_volumes(
  const Census& census, unsigned outcome, const CellWeights& weights, Range cells, double* volumes)
{
  HWY_DYNAMIC_DISPATCH(add_volumes)(census, outcome, weights, cells, volumes);
}

} // namespace litho::kernels
#endif
