#include "litho/measures/kernels/pairs.h"

#include "litho/base/limits.h"

#include <array>
#include <cstddef>
#include <cstring>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/measures/kernels/pairs.cpp"
#include <hwy/foreach_target.h>

#include "litho/measures/kernels/counting-inl.h"

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

/// A cell's table of counts against the picked cell, over the realizations where both are valid.
/// The sums are of n log2 n.
struct PairTable
{
  double entries = 0;
  double cell_totals = 0;
  double picked_totals = 0;
  std::size_t realizations = 0;
  int cell_units = 0;
  int picked_units = 0;
};

/// Counts against `Fields` of the pick's units share a word, so that one sum across lanes serves
/// them all.
template <std::size_t Fields>
class Pairer
{
public:
  static constexpr std::size_t bits = word_bits / Fields;
  static constexpr std::size_t most_cells = PairSums::most_cells;

  Pairer(const Census& census, const PickedUnits& picked, PairSums& sums)
      : census_(census)
      , picked_(picked)
      , n_log2_n_(census.n_log2_n().data())
      , width_(census.stack().layout.plane_words())
      , groups_(divide_up(picked.units, Fields))
      , simple_(groups_ == 1 && picked.valid == census.realizations())
      , sums_(sums)
  {
    for (std::size_t unit = 0; unit < picked.units; ++unit)
      sizes_[unit / Fields] += Word{picked.sizes[unit]} << unit % Fields * bits;
  }

  void pair(Range cells)
  {
    const CellCensus* briefs = &census_[cells.first];
    const std::size_t all = census_.realizations();
    const std::size_t size = cells.size();
    const auto [twos, others] = sort_by_kind(briefs, size);
    std::fill_n(sums_.own.begin(), size, 0);
    std::fill_n(sums_.conditional.begin(), size, 0);
    std::fill_n(sums_.picked.begin(), size, n_log2_n_[picked_.valid] - picked_.size_terms);
    std::fill_n(sums_.mass.begin(), size, static_cast<double>(picked_.valid));
    std::fill_n(sums_.freedom.begin(), size, 0);
    for (std::size_t i = 0; i < std::min(ahead, others); ++i)
      prefetch_planes(census_, cells.first + others_[i]);
    pair_two_units(cells.first, twos);
    // Counts are looked up in a later pass, so that the processor need not wait for each.
    Word* row = counts_.data();
    std::size_t few = 0;
    for (std::size_t i = 0; i < others; ++i)
    {
      // The processor foresees cells that follow on from each other by itself.
      if (i + ahead < others && others < size)
        prefetch_planes(census_, cells.first + others_[i + ahead]);
      const std::size_t place = others_[i];
      if (simple_ && briefs[place].valid == all && briefs[place].held != 0)
      {
        count_few_units(briefs[place], words_of(cells.first + place, 1), row);
        row += briefs[place].units - 1;
        others_[few++] = place;
      }
      // Against a pick with gaps, a certain cell still has the values filled in above.
      else if (briefs[place].valid < all || briefs[place].units > 1)
        store(place, tabulate(cells.first + place));
    }
    row = counts_.data();
    for (const std::size_t place : std::span(others_.data(), few))
    {
      store_few_units(briefs[place].units, row, place);
      row += briefs[place].units - 1;
    }
  }

private:
  static constexpr std::size_t ahead = 12;
  static constexpr Words d{};
  static constexpr std::make_index_sequence<Fields> fields{};

  static HWY_INLINE std::size_t field(Word counts, std::size_t index)
  {
    return counts >> index * bits & ((Word{1} << bits) - 1);
  }

  /// Whole vectors are read, so the last cells are read from a copy that has room after it.
  HWY_INLINE const Word* words_of(std::size_t first, std::size_t cells)
  {
    const Word* words = census_.stack().cell(first).data();
    if (HWY_LIKELY(first + cells + PickedUnits::word_step <= census_.cells()))
      return words;
    last_cells_.assign(words, words + cells * census_.stack().layout.cell_words());
    last_cells_.resize(last_cells_.size() + PickedUnits::word_step);
    return last_cells_.data();
  }

  /// Against one group of the pick's units, of the set that members(word) gives a vector of. Words
  /// past the set's end do not count.
  template <typename Members, std::size_t... Unit>
  HWY_INLINE Word count(
    const Word* group, const Members& members, std::index_sequence<Unit...>) const
  {
    const std::size_t stride = picked_.padded_width;
    auto counts = hn::Zero(d);
    std::size_t word = 0;
    do
    {
      const auto set = members(word);
      ((counts = hn::Add(counts, hn::ShiftLeft<Unit * bits>(hn::PopulationCount(
                                   hn::And(set, hn::LoadU(d, group + Unit * stride + word)))))),
        ...);
    } while ((word += hn::Lanes(d)) < width_);
    return total(d, counts);
  }

  template <std::size_t... Unit>
  HWY_INLINE double terms(Word counts, std::index_sequence<Unit...>) const
  {
    return (n_log2_n_[field(counts, Unit)] + ...);
  }

  template <std::size_t... Unit>
  static HWY_INLINE std::size_t sum(Word counts, std::index_sequence<Unit...>)
  {
    // The product adds every field into the top one.
    return field(counts * ((Word{1} << Unit * bits) + ...), Fields - 1);
  }

  /// Lists the cells of two units that take the short way, and the others that need any work.
  /// That spares the loops over them their mispredicted branches.
  std::pair<std::size_t, std::size_t> sort_by_kind(const CellCensus* briefs, std::size_t size)
  {
    static_assert(sizeof(CellCensus) == sizeof(Word) && offsetof(CellCensus, units) == 4);
    const auto complete_with = [&](Word units) HWY_ATTR {
      return hn::Set(d, simple_ ? units << 32 | picked_.valid : ~Word{0});
    };
    std::size_t twos = 0;
    std::size_t others = 0;
    for (std::size_t first = 0; first < size; first += word_bits)
    {
      const std::size_t count = std::min(word_bits, size - first);
      std::array<Word, word_bits> kinds;
      if (HWY_LIKELY(count == word_bits))
        std::memcpy(kinds.data(), briefs + first, sizeof(kinds));
      else
        std::memcpy(&(kinds = {}), briefs + first, count * sizeof(Word));
      Word two = 0;
      Word certain = 0;
      for (std::size_t i = 0; i < word_bits; i += hn::Lanes(d))
      {
        const auto kind = hn::And(hn::LoadU(d, &kinds[i]), hn::Set(d, (Word{1} << 40) - 1));
        two |= bits_of(d, hn::Eq(kind, complete_with(2))) << i;
        certain |= bits_of(d, hn::Eq(kind, complete_with(1))) << i;
      }
      for (Word left = two; left != 0; left &= left - 1)
        two_units_[twos++] = first + std::countr_zero(left);
      for (Word left = ~(two | certain) & ~Word{0} >> (word_bits - count); left != 0;
           left &= left - 1)
        others_[others++] = first + std::countr_zero(left);
    }
    return {twos, others};
  }

  /// For cells of two units that are never missing, any one varying plane is one of the units.
  void pair_two_units(std::size_t first, std::size_t count_of_cells)
  {
    const CellCensus* briefs = &census_[first];
    const Word* words =
      words_of(first, count_of_cells > 0 ? two_units_[count_of_cells - 1] + 1 : 0);
    const std::size_t cell_words = census_.stack().layout.cell_words();
    for (std::size_t i = 0; i < count_of_cells; ++i)
    {
      const std::size_t place = two_units_[i];
      planes_[i] =
        words + place * cell_words + std::countr_zero(briefs[place].varying_planes) * width_;
      if (i < 4 * ahead)
        prefetch_plane(planes_[i], width_);
    }
    const std::size_t all = picked_.valid;
    const Word sizes = sizes_[0];
    const double picked_terms = picked_.size_terms;
    const auto freedom = static_cast<double>(picked_.units - 1);
    for (std::size_t i = 0; i < count_of_cells; ++i)
    {
      prefetch_plane(planes_[std::min(i + 4 * ahead, count_of_cells - 1)], width_);
      const Word* plane = planes_[i];
      counts_[i] = count(
        picked_.sets.data(), [&](std::size_t word) HWY_ATTR { return hn::LoadU(d, plane + word); },
        fields);
    }
    for (std::size_t i = 0; i < count_of_cells; ++i)
    {
      const Word counts = counts_[i];
      const std::size_t size = sum(counts, fields);
      const std::size_t place = two_units_[i];
      sums_.own[place] = n_log2_n_[all] - n_log2_n_[size] - n_log2_n_[all - size];
      sums_.conditional[place] =
        picked_terms - terms(counts, fields) - terms(sizes - counts, fields);
      sums_.freedom[place] = freedom;
    }
  }

  /// Picks out a unit's realizations. Three planes are spelt out, because most cells need no more.
  struct Selector
  {
    Selector(const Word* cell_words, std::size_t plane_words, unsigned varying)
        : words(cell_words)
        , width(plane_words)
        , more(varying)
    {
      for (int& plane : planes)
      {
        plane = std::countr_zero(more != 0 ? more : varying | 1U << 8) % 8;
        more &= more - 1;
      }
    }

    [[nodiscard]] HWY_INLINE hn::Vec<Words> by_plane(
      int plane, unsigned unit, std::size_t word) const
    {
      return hn::Xor(
        hn::LoadU(d, words + plane * width + word), hn::Set(d, flips[unit >> plane & 1]));
    }

    [[nodiscard]] HWY_INLINE hn::Vec<Words> by_three(unsigned unit, std::size_t word) const
    {
      return hn::And(hn::And(by_plane(planes[0], unit, word), by_plane(planes[1], unit, word)),
        by_plane(planes[2], unit, word));
    }

    HWY_INLINE hn::Vec<Words> operator()(unsigned unit, std::size_t word) const
    {
      auto members = by_three(unit, word);
      for (unsigned left = more; HWY_UNLIKELY(left != 0); left &= left - 1)
        members = hn::And(members, by_plane(std::countr_zero(left), unit, word));
      return members;
    }

    static constexpr std::array<Word, 2> flips{~Word{0}, 0};
    const Word* words;
    std::size_t width;
    unsigned more;
    std::array<int, 3> planes{};
  };

  /// For a cell that is never missing, and whose units are known. The last takes what is left.
  HWY_INLINE void count_few_units(const CellCensus& brief, const Word* words, Word* rows) const
  {
    const Selector select(words, width_, brief.varying_planes);
    for (unsigned left = brief.held; (left & (left - 1)) != 0; left &= left - 1)
    {
      const unsigned unit = std::countr_zero(left);
      *rows++ = count(
        picked_.sets.data(), [&](std::size_t word) HWY_ATTR { return select.by_three(unit, word); },
        fields);
    }
  }

  HWY_INLINE void store_few_units(std::size_t units, const Word* rows, std::size_t place)
  {
    Word rest = sizes_[0];
    double entries = 0;
    double totals = 0;
    for (const Word counts : std::span(rows, units - 1))
    {
      entries += terms(counts, fields);
      totals += n_log2_n_[sum(counts, fields)];
      rest -= counts;
    }
    sums_.own[place] = n_log2_n_[picked_.valid] - totals - n_log2_n_[sum(rest, fields)];
    sums_.conditional[place] = picked_.size_terms - entries - terms(rest, fields);
    sums_.freedom[place] = static_cast<double>(static_cast<int>((units - 1) * (picked_.units - 1)));
  }

  HWY_INLINE PairTable tabulate(std::size_t cell)
  {
    const CellCensus brief = census_[cell];
    const unsigned units = brief.valid > 0 ? census_.stack().layout.units : 0;
    const bool complete = brief.valid == census_.realizations();
    const Selector select(words_of(cell, 1), width_, brief.varying_planes);
    PairTable table;
    std::size_t most_rows = 0;
    for (std::size_t group = 0; group < groups_; ++group)
    {
      const Word* sets = &picked_.sets[group * Fields * picked_.padded_width];
      Word rest = sizes_[group];
      std::size_t row = 0;
      for (unsigned unit = brief.fixed_bits; unit < units && rest != 0; ++row)
      {
        const unsigned next = brief.possible_unit_after(unit);
        const Word counts =
          complete && next >= units
            ? rest
            : count(
                sets, [&](std::size_t word) HWY_ATTR { return select(unit, word); }, fields);
        table.entries += terms(counts, fields);
        rows_[row] += sum(counts, fields);
        rest -= counts;
        unit = next;
      }
      most_rows = std::max(most_rows, row);
      const Word totals = sizes_[group] - rest;
      table.picked_totals += complete ? 0 : terms(totals, fields);
      for (std::size_t unit = 0; !complete && unit < Fields; ++unit)
        table.picked_units += field(totals, unit) > 0 ? 1 : 0;
    }
    for (std::size_t row = 0; row < most_rows; ++row)
    {
      const std::size_t size = std::exchange(rows_[row], 0);
      table.cell_totals += n_log2_n_[size];
      table.realizations += size;
      table.cell_units += size > 0 ? 1 : 0;
    }
    if (complete)
    {
      table.picked_totals = picked_.size_terms;
      table.picked_units = static_cast<int>(picked_.units);
    }
    return table;
  }

  HWY_INLINE void store(std::size_t place, const PairTable& table)
  {
    const double all = n_log2_n_[table.realizations];
    sums_.own[place] = all - table.cell_totals;
    sums_.conditional[place] = table.picked_totals - table.entries;
    sums_.picked[place] = all - table.picked_totals;
    sums_.mass[place] = static_cast<double>(static_cast<int>(table.realizations));
    sums_.freedom[place] =
      static_cast<double>(std::max(table.cell_units - 1, 0) * (table.picked_units - 1));
  }

  const Census& census_;
  const PickedUnits& picked_;
  const double* n_log2_n_;
  std::size_t width_;
  std::size_t groups_;
  /// Whether the pick is never missing, and one word holds its counts.
  bool simple_;
  PairSums& sums_;
  std::array<Word, max_units / Fields + 1> sizes_{};
  std::array<std::uint32_t, max_units> rows_{};
  std::vector<Word> last_cells_;
  std::array<std::uint32_t, most_cells> two_units_;
  std::array<std::uint32_t, most_cells> others_;
  std::array<const Word*, most_cells> planes_;
  std::array<Word, 7 * most_cells> counts_;
};

template <std::size_t Fields>
void pair_all(const Census& census, const PickedUnits& picked, Range cells, PairSums& sums)
{
  Pairer<Fields>(census, picked, sums).pair(cells);
}

void pair_with_pick(const Census& census, const PickedUnits& picked, Range cells, PairSums& sums)
{
  const auto fits = [&](std::size_t bits) { return picked.valid >> bits == 0; };
  const auto pair = picked.units <= 2                             ? pair_all<2>
                    : picked.units == 3 || !fits(Pairer<4>::bits) ? pair_all<3>
                    : picked.units == 4 || !fits(Pairer<6>::bits) ? pair_all<4>
                                                                  : pair_all<6>;
  static_assert(max_realizations >> Pairer<3>::bits == 0);
  pair(census, picked, cells, sums);
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

HWY_EXPORT(pair_with_pick);

PickedUnits::PickedUnits(const Census& census, std::size_t cell)
    : units(census[cell].units)
    , valid(census[cell].valid)
    , padded_width(divide_up(census.stack().layout.plane_words(), word_step) * word_step)
    , sets((units + spare_sets) * padded_width)
{
  for (std::size_t unit = 0; sizes.size() < units; ++unit)
  {
    const BitSet set = census.stack().realizations_with(cell, unit);
    const std::size_t size = count_members(set);
    if (size == 0)
      continue;
    std::copy(set.begin(), set.end(), &sets[sizes.size() * padded_width]);
    sizes.push_back(size);
    size_terms += census.n_log2_n()[size];
  }
}

void pair_with_pick(const Census& census, const PickedUnits& picked, Range cells, PairSums& sums)
{
  HWY_DYNAMIC_DISPATCH(pair_with_pick)(census, picked, cells, sums);
}

} // namespace litho::kernels
#endif
