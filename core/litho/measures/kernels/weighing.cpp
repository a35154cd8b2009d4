#include "litho/measures/kernels/weighing.h"

#include "litho/base/limits.h"

#include <array>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/measures/kernels/weighing.cpp"
#include <hwy/foreach_target.h>

#include "litho/kernels/lanes-inl.h"

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

/// Each byte's bits as 0 or 1.
alignas(cache_line) constexpr auto bits_as_reals = [] {
  std::array<double, 256 * 8> bits{};
  for (std::size_t i = 0; i < bits.size(); ++i)
    bits[i] = static_cast<double>(i / 8 >> i % 8 & 1);
  return bits;
}();

/// A cell's realizations with one outcome, a word at a time. `Planes` is 0 if it is not known when
/// compiling. Bits past the last realization may be set.
template <std::size_t Planes>
struct Members
{
  const Word* words;
  const StackLayout& layout;
  std::size_t width;
  unsigned outcome;

  [[nodiscard]] HWY_INLINE std::size_t planes() const
  {
    return Planes > 0 ? Planes : layout.planes();
  }
  [[nodiscard]] HWY_INLINE Word flip(std::size_t plane) const
  {
    return Word{outcome >> plane & 1} - 1;
  }

  HWY_INLINE Word operator[](std::size_t word) const
  {
    Word members = ~Word{0};
    for (std::size_t plane = 0; plane < planes(); ++plane)
      members &= words[plane * width + word] ^ flip(plane);
    return members;
  }

  HWY_INLINE void write(Word* all) const
  {
    const Words d;
    std::size_t word = 0;
    for (; word + hn::Lanes(d) <= width; word += hn::Lanes(d))
    {
      auto members = hn::Set(d, ~Word{0});
      for (std::size_t plane = 0; plane < planes(); ++plane)
        members = hn::And(
          members, hn::Xor(hn::LoadU(d, words + plane * width + word), hn::Set(d, flip(plane))));
      hn::StoreU(members, d, all + word);
    }
    for (; word < width; ++word)
      all[word] = (*this)[word];
  }

  [[nodiscard]] HWY_INLINE bool any(const BitSet& all) const
  {
    for (std::size_t word = 0; word < width; ++word)
      if (((*this)[word] & all[word]) != 0)
        return true;
    return false;
  }
};

template <typename Work>
HWY_INLINE void with_planes(const StackLayout& layout, const Work& work)
{
  switch (layout.planes())
  {
  case 1:
    return work(std::integral_constant<std::size_t, 1>());
  case 2:
    return work(std::integral_constant<std::size_t, 2>());
  case 3:
    return work(std::integral_constant<std::size_t, 3>());
  default:
    return work(std::integral_constant<std::size_t, 0>());
  }
}

/// The weight of every subset of each eight realizations. Eight look-ups then weigh a word.
class SubsetWeights
{
public:
  explicit SubsetWeights(std::span<const double> weights)
      : sums_(weights.size() / 8 * subsets)
  {
    for (std::size_t byte = 0; byte < weights.size() / 8; ++byte)
    {
      double* sums = &sums_[byte * subsets];
      sums[0] = 0;
      for (std::size_t bit = 0; bit < 8; ++bit)
        for (std::size_t lower = 0; lower < std::size_t{1} << bit; ++lower)
          sums[(std::size_t{1} << bit) + lower] = sums[lower] + weights[8 * byte + bit];
    }
  }

  [[nodiscard]] HWY_INLINE double of(std::size_t word, const Word& members) const
  {
    const double* sums = &sums_[word * sizeof(Word) * subsets];
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(&members);
    const auto byte = [&](std::size_t i) { return sums[i * subsets + bytes[i]]; };
    return ((byte(0) + byte(1)) + (byte(2) + byte(3))) +
           ((byte(4) + byte(5)) + (byte(6) + byte(7)));
  }

private:
  static constexpr std::size_t subsets = 256;
  Buffer<double> sums_;
};

void weigh_units(
  const Census& census, std::span<const double> weights, Range cells, double* all_sums)
{
  const StackLayout layout = census.stack().layout;
  const std::size_t width = layout.plane_words();
  const double whole = std::accumulate(weights.begin(), weights.end(), 0.0);
  const SubsetWeights subsets(weights);
  std::fill_n(all_sums, cells.size() * layout.units, 0);
  // A batch of sets is weighed a word at a time, so that the word's tables stay in the cache.
  constexpr std::size_t batch = 128;
  constexpr std::size_t room = batch + max_units;
  const Buffer<Word> members(width * room);
  std::array<double*, room> places;
  std::array<double, room> found;
  with_planes(layout, [&](auto planes) HWY_ATTR {
    const auto set_of = [&](std::size_t cell, unsigned unit) {
      return Members<planes>{
        census.stack().words.data() + cell * layout.cell_words(), layout, width, unit};
    };
    const auto sums_of = [&](std::size_t cell) {
      return all_sums + (cell - cells.first) * layout.units;
    };
    // In a cell with no value missing, the last unit has what the others leave.
    std::vector<std::pair<std::size_t, unsigned>> rests;
    for (std::size_t cell = cells.first; cell < cells.last;)
    {
      std::size_t size = 0;
      rests.clear();
      for (; cell < cells.last && size < batch; ++cell)
      {
        const CellCensus brief = census[cell];
        unsigned left = brief.units;
        brief.for_each_possible_unit(left > 0 ? layout.units : 0, [&](unsigned unit) HWY_ATTR {
          const Members<planes> set = set_of(cell, unit);
          if (brief.held != 0 ? (brief.held >> unit & 1) == 0 : !set.any(census.all_realizations()))
            return true;
          if (--left == 0 && brief.valid == layout.realizations)
            rests.emplace_back(cell, unit);
          else
          {
            set.write(&members[size * width]);
            places[size++] = sums_of(cell) + unit;
          }
          return left > 0;
        });
      }
      std::fill_n(found.begin(), size, 0);
      for (std::size_t word = 0; word < width; ++word)
        for (std::size_t i = 0; i < size; ++i)
          found[i] += subsets.of(word, members[i * width + word]);
      for (std::size_t i = 0; i < size; ++i)
        *places[i] = found[i];

      for (const auto& [own, unit] : rests)
      {
        double* sums = sums_of(own);
        const double rest = whole - std::accumulate(sums, sums + unit, 0.0);
        // Unless rounding would swamp that.
        if (rest > 1e-6 * whole)
          sums[unit] = rest;
        else
          for (std::size_t word = 0; word < width; ++word)
            sums[unit] += subsets.of(word, set_of(own, unit)[word]);
      }
    }
  });
}

void add_volumes(
  const Census& census, unsigned outcome, const CellVolumes& region, Range cells, double* volumes)
{
  const Reals d;
  const StackLayout layout = census.stack().layout;
  const std::size_t width = layout.plane_words();
  // A batch of cells is added to a few sums at a time, while those are in registers.
  constexpr std::size_t ways = 8;
  constexpr std::size_t batch = 64;
  constexpr std::size_t lanes = hn::MaxLanes(d);
  std::array<const Word*, batch> batch_words;
  std::array<double, batch> batch_volumes;
  const Buffer<Word> members(batch * width);
  double in_all = 0;
  for (std::size_t cell = cells.first; cell < cells.last;)
  {
    std::size_t size = 0;
    for (; cell < cells.last && size < batch; ++cell)
    {
      const CellCensus brief = census[cell];
      if (brief.valid == 0 || !region.counts(cell) ||
          (outcome & ~unsigned{brief.varying_planes}) != brief.fixed_bits)
        continue;
      batch_words[size] = census.stack().words.data() + cell * layout.cell_words();
      for (std::size_t word = 0; word < layout.cell_words(); word += cache_line / sizeof(Word))
        hwy::Prefetch(batch_words[size] + batch * layout.cell_words() + word);
      batch_volumes[size] = region.volume(cell);
      if (brief.varying_planes == 0)
        in_all += batch_volumes[size];
      else
        ++size;
    }
    with_planes(layout, [&](auto planes) HWY_ATTR {
      for (std::size_t k = 0; k < size; ++k)
        Members<planes>{batch_words[k], layout, width, outcome}.write(&members[k * width]);
    });
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(members.data());
    for (std::size_t first = 0; first < width * word_bits; first += ways * lanes)
    {
      hn::Vec<Reals> sums[ways];
      for (std::size_t i = 0; i < ways; ++i)
        sums[i] = hn::LoadU(d, volumes + first + i * lanes);
      for (std::size_t k = 0; k < size; ++k)
      {
        const std::uint8_t* own = bytes + k * width * sizeof(Word) + first / 8;
        for (std::size_t i = 0; i < ways; ++i)
          sums[i] = hn::MulAdd(hn::Load(d, &bits_as_reals[8 * own[i * lanes / 8] + i * lanes % 8]),
            hn::Set(d, batch_volumes[k]), sums[i]);
      }
      for (std::size_t i = 0; i < ways; ++i)
        hn::StoreU(sums[i], d, volumes + first + i * lanes);
    }
  }
  for (std::size_t realization = 0; realization < layout.realizations; ++realization)
    volumes[realization] += in_all;
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

HWY_EXPORT(weigh_units);
HWY_EXPORT(add_volumes);

void weigh_units(const Census& census, std::span<const double> weights, Range cells, double* sums)
{
  HWY_DYNAMIC_DISPATCH(weigh_units)(census, weights, cells, sums);
}

void add_volumes(
  const Census& census, unsigned outcome, const CellVolumes& region, Range cells, double* volumes)
{
  HWY_DYNAMIC_DISPATCH(add_volumes)(census, outcome, region, cells, volumes);
}

} // namespace litho::kernels
#endif
