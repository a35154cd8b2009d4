#include "litho/kernels/counting.h"

#include <array>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/kernels/counting.cpp"
#include <hwy/foreach_target.h>

#include "litho/kernels/counting-inl.h"

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

HWY_INLINE bool same_words(const Word* a, const Word* b, std::size_t width)
{
  const Words d;
  std::size_t word = 0;
  for (; word + hn::Lanes(d) <= width; word += hn::Lanes(d))
    if (!hn::AllTrue(d, hn::Eq(hn::LoadU(d, a + word), hn::LoadU(d, b + word))))
      return false;
  Word difference = 0;
  for (; word < width; ++word)
    difference |= a[word] ^ b[word];
  return difference == 0;
}

void take_census(const StackView& stack, Range cells, const Word* all_realizations,
  const double* n_log2_n, CellCensus* census, double* entropy)
{
  const std::size_t width = stack.layout.plane_words();
  const std::size_t planes = stack.layout.planes();
  const BitSet none(width);
  BitSet selected(width);
  const Word* words = stack.cell(cells.first).data();
  for (std::size_t cell = cells.first; cell < cells.last; ++cell, words += planes * width)
  {
    CellCensus found;
    for (std::size_t plane = 0; plane < planes; ++plane)
    {
      const Word* bits = words + plane * width;
      const unsigned first = bits[0] & 1;
      const bool fixed = same_words(bits, first != 0 ? all_realizations : none.data(), width);
      found.varying_planes |= (fixed ? 0 : 1) << plane;
      found.fixed_bits |= (fixed ? first : 0) << plane;
    }
    double sum = 0;
    found.for_each_possible_unit(stack.layout.units, [&](unsigned unit) HWY_ATTR {
      const std::size_t count =
        select_outcome(words, width, found.varying_planes, unit, all_realizations, selected.data());
      sum += n_log2_n[count];
      found.valid += count;
      found.units += count > 0 ? 1 : 0;
      return found.valid < stack.layout.realizations;
    });
    census[cell] = found;
    entropy[cell] = found.valid > 0 ? (n_log2_n[found.valid] - sum) / found.valid
                                    : std::numeric_limits<double>::quiet_NaN();
  }
}

void count_units(const Census& census, Range cells, std::uint32_t* counts)
{
  const StackView& stack = census.stack();
  const std::size_t units = stack.layout.units;
  const std::size_t width = stack.layout.plane_words();
  BitSet selected(width);
  std::fill_n(counts, cells.size() * units, 0);
  for (std::size_t cell = cells.first; cell < cells.last; ++cell, counts += units)
  {
    const CellCensus& brief = census[cell];
    std::size_t left = brief.valid;
    brief.for_each_possible_unit(units, [&](unsigned unit) HWY_ATTR {
      if (left > 0)
        counts[unit] = select_outcome(stack.cell(cell).data(), width, brief.varying_planes, unit,
          census.all_realizations().data(), selected.data());
      left -= counts[unit];
      return left > 0;
    });
  }
}

/// For any cell and pick: the totals are counted along with the entries.
HWY_INLINE PairTable tabulate(const Census& census, const PickedUnits& picked, std::size_t cell,
  Word* selected, std::int64_t* picked_totals)
{
  const Counts dc;
  const double* n_log2_n = census.n_log2_n().data();
  const std::size_t width = picked.sets.words();
  const std::size_t sets = picked.sets.padded_sets();
  const CellCensus& brief = census[cell];
  std::fill_n(picked_totals, sets, 0);

  PairTable table;
  auto entries = hn::Zero(Reals());
  std::size_t left = brief.valid;
  brief.for_each_possible_unit(census.stack().layout.units, [&](unsigned unit) HWY_ATTR {
    const std::size_t count = select_outcome(census.stack().cell(cell).data(), width,
      brief.varying_planes, unit, census.all_realizations().data(), selected);
    if (count == 0)
      return true;
    auto row = hn::Zero(dc);
    for (std::size_t set = 0; set < sets; set += hn::Lanes(dc))
    {
      const auto shared = overlaps(selected, picked.sets.column(set), width);
      entries = hn::Add(entries, look_up(n_log2_n, shared));
      row = hn::Add(row, shared);
      hn::StoreU(hn::Add(hn::LoadU(dc, picked_totals + set), shared), dc, picked_totals + set);
    }
    const std::int64_t row_total = total(dc, row);
    table.cell_totals += n_log2_n[row_total];
    table.realizations += row_total;
    table.cell_units += row_total > 0 ? 1 : 0;
    left -= count;
    return left > 0;
  });
  table.entries = total(Reals(), entries);
  for (std::size_t set = 0; set < picked.against_certain.picked_units; ++set)
  {
    table.picked_totals += n_log2_n[picked_totals[set]];
    table.picked_units += picked_totals[set] > 0 ? 1 : 0;
  }
  return table;
}

/// Where neither is ever missing the totals are known, and the last row is what they leave.
HWY_INLINE PairTable tabulate_complete(
  const Census& census, const PickedUnits& picked, std::size_t cell, Word* selected)
{
  const double* n_log2_n = census.n_log2_n().data();
  const std::size_t width = picked.sets.words();
  const CellCensus& brief = census[cell];
  // Any one varying plane tells two units apart, which leaves the others unread.
  const unsigned planes =
    brief.units == 2 ? brief.varying_planes & -brief.varying_planes : brief.varying_planes;
  const CellCensus bounds{brief.valid, brief.units, static_cast<std::uint8_t>(planes), 0};

  PairTable table = picked.against_certain;
  table.cell_units = brief.units;
  table.cell_totals = 0;
  auto entries = hn::Zero(Reals());
  auto rest = hn::LoadU(Counts(), picked.sizes.data());
  std::size_t left = brief.valid;
  std::size_t units_left = brief.units;
  bounds.for_each_possible_unit(std::size_t{1} << 8, [&](unsigned unit) HWY_ATTR {
    const std::size_t count = select_outcome(census.stack().cell(cell).data(), width, planes, unit,
      census.all_realizations().data(), selected);
    if (count == 0)
      return true;
    const auto shared = overlaps(selected, picked.sets.column(0), width);
    entries = hn::Add(entries, look_up(n_log2_n, shared));
    rest = hn::Sub(rest, shared);
    table.cell_totals += n_log2_n[count];
    left -= count;
    return --units_left > 1;
  });
  table.cell_totals += n_log2_n[left];
  table.entries = total(Reals(), hn::Add(entries, look_up(n_log2_n, rest)));
  return table;
}

void tabulate_pairs(const Census& census, const PickedUnits& picked, Range cells, PairTable* tables)
{
  const std::size_t realizations = census.realizations();
  const bool simple_pick = picked.against_certain.realizations == realizations &&
                           picked.against_certain.picked_units <= hn::Lanes(Counts());
  BitSet selected(picked.sets.words());
  std::vector<std::int64_t> picked_totals(picked.sets.padded_sets());
  for (std::size_t cell = cells.first; cell < cells.last; ++cell, ++tables)
  {
    if (cell + 16 < cells.last)
      prefetch_planes(census, cell + 16);
    const CellCensus& brief = census[cell];
    if (brief.valid == 0)
      *tables = {};
    else if (brief.valid == realizations && brief.units == 1)
      *tables = picked.against_certain;
    else if (brief.valid == realizations && simple_pick)
      *tables = tabulate_complete(census, picked, cell, selected.data());
    else
      *tables = tabulate(census, picked, cell, selected.data(), picked_totals.data());
  }
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

HWY_EXPORT(take_census);
HWY_EXPORT(count_units);
HWY_EXPORT(tabulate_pairs);

PickedUnits::PickedUnits(const Census& census, std::size_t cell)
    : sets(census[cell].units, census.stack().layout.plane_words())
    , sizes(sets.padded_sets())
{
  PairTable& table = against_certain;
  for (std::size_t unit = 0; table.picked_units < census[cell].units; ++unit)
  {
    const BitSet set = census.stack().realizations_with(cell, unit);
    const std::size_t size = count_members(set);
    if (size == 0)
      continue;
    sizes[table.picked_units] = size;
    sets.store(table.picked_units++, set);
    table.picked_totals += census.n_log2_n()[size];
  }
  table.entries = table.picked_totals;
  table.realizations = census[cell].valid;
  table.cell_totals = census.n_log2_n()[table.realizations];
  table.cell_units = 1;
}

void take_census(const StackView& stack, Range cells, const Word* all_realizations,
  const double* n_log2_n, CellCensus* census, double* entropy)
{
  HWY_DYNAMIC_DISPATCH(take_census)(stack, cells, all_realizations, n_log2_n, census, entropy);
}

void count_units(const Census& census, Range cells, std::uint32_t* counts)
{
  HWY_DYNAMIC_DISPATCH(count_units)(census, cells, counts);
}

void tabulate_pairs(const Census& census, const PickedUnits& picked, Range cells, PairTable* tables)
{
  HWY_DYNAMIC_DISPATCH(tabulate_pairs)(census, picked, cells, tables);
}

} // namespace litho::kernels
#endif
