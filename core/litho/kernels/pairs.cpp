#include "litho/kernels/pairs.h"

#include "litho/limits.h"

#include <array>
#include <numbers>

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

/// Counts against several of the pick's units share a word, `Bits` each, so that one sum across
/// lanes serves them all.
template <std::size_t Bits>
class Pairer
{
public:
  Pairer(const Census& census, const PickedUnits& picked, const MutualInformationMaps& maps)
      : census_(census)
      , picked_(picked)
      , n_log2_n_(census.n_log2_n().data())
      , width_(census.stack().layout.plane_words())
      , groups_(divide_up(picked.units, fields))
      , maps_{maps.mutual_information.data(), maps.noise_floor.data(), maps.joint_entropy.data(),
          maps.conditional_entropy.data()}
      , last_cell_(census.stack().layout.cell_words() + PickedUnits::word_step)
      , selected_(picked.padded_width)
  {
    for (std::size_t unit = 0; unit < picked.units; ++unit)
      sizes_[unit / fields] += Word{picked.sizes[unit]} << unit % fields * Bits;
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
    const auto certain = values_of({picked_.size_terms, n_log2_n_[picked_.valid], picked_.size_terms,
      picked_.valid, 1, static_cast<int>(picked_.units)});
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

  static constexpr std::size_t most_cells = 1024;

private:
  static constexpr std::size_t fields = word_bits / Bits;
  static constexpr std::size_t ahead = 12;
  static constexpr Words d{};
  using Row = std::array<Word, max_units / fields + 1>;

  static HWY_INLINE std::size_t field(Word counts, std::size_t index)
  {
    return counts >> index * Bits & ((Word{1} << Bits) - 1);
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

  /// A set's counts against one group of the pick's units. Words past the set's end do not count.
  HWY_INLINE Word count(const Word* set, std::size_t group) const
  {
    const std::size_t stride = picked_.padded_width;
    const Word* units = &picked_.sets[group * fields * stride];
    auto counts = hn::Zero(d);
    for (std::size_t word = 0; word < width_; word += hn::Lanes(d))
    {
      const auto members = hn::LoadU(d, set + word);
      const auto shared = [&](std::size_t unit) HWY_ATTR {
        return hn::PopulationCount(hn::And(members, hn::LoadU(d, units + unit * stride + word)));
      };
      counts = hn::Add(counts, hn::Or(shared(0), hn::ShiftLeft<Bits>(shared(1))));
      if constexpr (fields == 4)
        counts = hn::Add(counts, hn::Or(hn::ShiftLeft<32>(shared(2)), hn::ShiftLeft<48>(shared(3))));
    }
    return total(d, counts);
  }

  /// Adds the terms of some counts to a sum, and returns their total.
  HWY_INLINE std::size_t add_terms(Word counts, double& sum) const
  {
    double terms = n_log2_n_[field(counts, 0)] + n_log2_n_[field(counts, 1)];
    if constexpr (fields == 4)
      terms += n_log2_n_[field(counts, 2)] + n_log2_n_[field(counts, 3)];
    sum += terms;
    // The product adds every field into the top one.
    return field(counts * (~Word{0} / ((Word{1} << Bits) - 1)), fields - 1);
  }

  /// For cells of two units that are never missing, any one varying plane is one of the units.
  void pair_two_units(std::size_t cells)
  {
    const auto plane_of = [&](std::size_t cell) { return std::countr_zero(census_[cell].varying_planes) * width_; };
    // Nothing but loads and counts, so that many cache misses are under way at once.
    for (std::size_t i = 0; i < cells; ++i)
      hwy::Prefetch(census_.stack().cell(two_units_[i]).data() + plane_of(two_units_[i]));
    for (std::size_t i = 0; i < cells; ++i)
      counts_[i] = count(words_of(two_units_[i]) + plane_of(two_units_[i]), 0);
    for (std::size_t i = 0; i < cells; ++i)
    {
      PairTable table{0, 0, picked_.size_terms, picked_.valid, 2, static_cast<int>(picked_.units)};
      const std::size_t first = add_terms(counts_[i], table.entries);
      add_terms(sizes_[0] - counts_[i], table.entries);
      table.cell_totals = n_log2_n_[first] + n_log2_n_[picked_.valid - first];
      write(two_units_[i], table);
    }
  }

  HWY_INLINE void select(const Word* cell, unsigned planes, unsigned unit)
  {
    for (std::size_t word = 0; word < width_; word += hn::Lanes(d))
    {
      auto members = hn::Set(d, ~Word{0});
      for (unsigned left = planes; left != 0; left &= left - 1)
      {
        const int plane = std::countr_zero(left);
        members = hn::And(members,
          hn::Xor(hn::LoadU(d, cell + plane * width_ + word), hn::Set(d, Word{unit >> plane & 1} - 1)));
      }
      hn::StoreU(members, d, &selected_[word]);
    }
  }

  HWY_INLINE PairTable tabulate(std::size_t cell)
  {
    const CellCensus& brief = census_[cell];
    PairTable table;
    if (brief.valid == 0)
      return table;
    const Word* words = words_of(cell);
    std::fill_n(totals_.begin(), groups_, 0);
    brief.for_each_possible_unit(census_.stack().layout.units, [&](unsigned unit) HWY_ATTR {
      select(words, brief.varying_planes, unit);
      std::size_t row = 0;
      for (std::size_t group = 0; group < groups_; ++group)
      {
        const Word counts = count(selected_.data(), group);
        row += add_terms(counts, table.entries);
        totals_[group] += counts;
      }
      table.cell_totals += n_log2_n_[row];
      table.realizations += row;
      table.cell_units += row > 0 ? 1 : 0;
      return table.cell_units < brief.units;
    });
    if (table.realizations == picked_.valid)
    {
      table.picked_totals = picked_.size_terms;
      table.picked_units = static_cast<int>(picked_.units);
      return table;
    }
    for (std::size_t unit = 0; unit < picked_.units; ++unit)
    {
      const std::size_t size = field(totals_[unit / fields], unit % fields);
      table.picked_totals += n_log2_n_[size];
      table.picked_units += size > 0 ? 1 : 0;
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
  Row sizes_{};
  Row totals_{};
  std::vector<Word> last_cell_;
  std::vector<Word> selected_;
  std::array<std::size_t, most_cells> two_units_;
  std::array<std::size_t, most_cells> others_;
  std::array<Word, most_cells> counts_;
};

template <std::size_t Bits>
void pair_all(const Census& census, const PickedUnits& picked, Range cells, const MutualInformationMaps& maps)
{
  Pairer<Bits> pairer(census, picked, maps);
  for (std::size_t first = cells.first; first < cells.last; first += pairer.most_cells)
    pairer.pair({first, std::min(first + pairer.most_cells, cells.last)});
}

void pair_with_pick(
  const Census& census, const PickedUnits& picked, Range cells, const MutualInformationMaps& maps)
{
  (picked.valid < 1 << 16 ? pair_all<16> : pair_all<32>)(census, picked, cells, maps);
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
    , sets(divide_up(units, set_step) * set_step * padded_width)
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
