#include "litho/kernels/pairs.h"

#include "litho/limits.h"

#include <array>
#include <numbers>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/kernels/pairs.cpp"
#include <hwy/foreach_target.h>

#include "litho/kernels/counting-inl.h"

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
  static constexpr std::size_t most_cells = 1024;

  Pairer(const Census& census, const PickedUnits& picked, const MutualInformationMaps& maps)
      : census_(census)
      , picked_(picked)
      , n_log2_n_(census.n_log2_n().data())
      , width_(census.stack().layout.plane_words())
      , groups_(divide_up(picked.units, Fields))
      , maps_{maps.mutual_information.data(), maps.noise_floor.data(), maps.joint_entropy.data(),
          maps.conditional_entropy.data()}
      , last_cell_(census.stack().layout.cell_words() + PickedUnits::word_step)
  {
    for (std::size_t unit = 0; unit < picked.units; ++unit)
      sizes_[unit / Fields] += Word{picked.sizes[unit]} << unit % Fields * bits;
  }

  void pair(Range cells)
  {
    // Sorting the cells by kind first spares the loops below their mispredicted branches.
    const std::size_t all = census_.realizations();
    const bool simple_pick = groups_ == 1 && picked_.valid == all;
    std::size_t twos = 0;
    std::size_t others = 0;
    for (std::size_t cell = cells.first; cell < cells.last; ++cell)
    {
      const CellCensus& brief = census_[cell];
      const bool two = (brief.valid == all) & (brief.units == 2) & simple_pick;
      two_units_[twos] = others_[others] = cell;
      twos += two;
      others += !two & !((brief.valid == all) & (brief.units == 1));
    }
    const auto certain = values_of({picked_.size_terms, n_log2_n_[picked_.valid],
      picked_.size_terms, picked_.valid, 1, static_cast<int>(picked_.units)});
    for (std::size_t map = 0; map < maps_.size() && twos + others < cells.size(); ++map)
      std::fill(maps_[map] + cells.first, maps_[map] + cells.last, certain[map]);

    pair_two_units(twos);
    for (std::size_t i = 0; i < others; ++i)
    {
      if (i + ahead < others)
        prefetch_planes(census_, others_[i + ahead]);
      write(others_[i], tabulate(others_[i]));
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
  HWY_INLINE const Word* words_of(std::size_t cell)
  {
    const auto words = census_.stack().cell(cell);
    if (HWY_LIKELY(cell + PickedUnits::word_step < census_.cells()))
      return words.data();
    std::copy(words.begin(), words.end(), last_cell_.begin());
    return last_cell_.data();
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

  /// For cells of two units that are never missing, any one varying plane is one of the units.
  void pair_two_units(std::size_t cells)
  {
    const auto plane_of = [&](std::size_t cell) {
      return std::countr_zero(census_[cell].varying_planes) * width_;
    };
    for (std::size_t i = 0; i < cells; ++i)
    {
      const std::size_t later = two_units_[std::min(i + 2 * ahead, cells - 1)];
      hwy::Prefetch(census_.stack().cell(later).data() + plane_of(later));
      const Word* plane = words_of(two_units_[i]) + plane_of(two_units_[i]);
      const Word counts = count(
        picked_.sets.data(), [&](std::size_t word) HWY_ATTR { return hn::LoadU(d, plane + word); },
        fields);
      const std::size_t first = sum(counts, fields);
      write(
        two_units_[i], {terms(counts, fields) + terms(sizes_[0] - counts, fields),
                         n_log2_n_[first] + n_log2_n_[picked_.valid - first], picked_.size_terms,
                         picked_.valid, 2, static_cast<int>(picked_.units)});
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

    HWY_INLINE hn::Vec<Words> operator()(unsigned unit, std::size_t word) const
    {
      const auto agree = [&](int plane) HWY_ATTR {
        return hn::Xor(
          hn::LoadU(d, words + plane * width + word), hn::Set(d, flips[unit >> plane & 1]));
      };
      auto members = hn::And(hn::And(agree(planes[0]), agree(planes[1])), agree(planes[2]));
      for (unsigned left = more; HWY_UNLIKELY(left != 0); left &= left - 1)
        members = hn::And(members, agree(std::countr_zero(left)));
      return members;
    }

    static constexpr std::array<Word, 2> flips{~Word{0}, 0};
    const Word* words;
    std::size_t width;
    unsigned more;
    std::array<int, 3> planes{};
  };

  HWY_INLINE PairTable tabulate(std::size_t cell)
  {
    const CellCensus brief = census_[cell];
    const unsigned units = brief.valid > 0 ? census_.stack().layout.units : 0;
    const bool complete = brief.valid == census_.realizations();
    const Selector select(words_of(cell), width_, brief.varying_planes);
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
      const std::uint32_t size = std::exchange(rows_[row], 0);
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

  /// In the order of `maps_`. With no realizations in common, 0 / 0 makes each NaN.
  [[nodiscard]] HWY_INLINE std::array<double, 4> values_of(const PairTable& table) const
  {
    const auto n = static_cast<double>(static_cast<std::int64_t>(table.realizations));
    const double own = n_log2_n_[table.realizations] - table.cell_totals;
    const double conditional = std::min(table.picked_totals - table.entries, own);
    const int freedom = n > 0 ? (table.cell_units - 1) * (table.picked_units - 1) : 0;
    return {(own - conditional) / n, freedom * (0.5 * std::numbers::log2e) / n,
      (n_log2_n_[table.realizations] - table.entries) / n, conditional / n};
  }

  HWY_INLINE void write(std::size_t cell, const PairTable& table) const
  {
    const std::array<double, 4> values = values_of(table);
    for (std::size_t map = 0; map < values.size(); ++map)
      maps_[map][cell] = values[map];
  }

  const Census& census_;
  const PickedUnits& picked_;
  const double* n_log2_n_;
  std::size_t width_;
  std::size_t groups_;
  std::array<double*, 4> maps_;
  std::array<Word, max_units / Fields + 1> sizes_{};
  std::array<std::uint32_t, max_units> rows_{};
  std::vector<Word> last_cell_;
  std::array<std::size_t, most_cells> two_units_;
  std::array<std::size_t, most_cells> others_;
};

template <std::size_t Fields>
void pair_all(
  const Census& census, const PickedUnits& picked, Range cells, const MutualInformationMaps& maps)
{
  Pairer<Fields> pairer(census, picked, maps);
  for (std::size_t first = cells.first; first < cells.last; first += pairer.most_cells)
    pairer.pair({first, std::min(first + pairer.most_cells, cells.last)});
}

void pair_with_pick(
  const Census& census, const PickedUnits& picked, Range cells, const MutualInformationMaps& maps)
{
  const auto fits = [&](std::size_t bits) { return picked.valid >> bits == 0; };
  const auto pair = picked.units <= 2                             ? pair_all<2>
                    : picked.units == 3 || !fits(Pairer<4>::bits) ? pair_all<3>
                    : picked.units == 4 || !fits(Pairer<6>::bits) ? pair_all<4>
                                                                  : pair_all<6>;
  static_assert(max_realizations >> Pairer<3>::bits == 0);
  pair(census, picked, cells, maps);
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

void pair_with_pick(
  const Census& census, const PickedUnits& picked, Range cells, const MutualInformationMaps& maps)
{
  HWY_DYNAMIC_DISPATCH(pair_with_pick)(census, picked, cells, maps);
}

} // namespace litho::kernels
#endif
