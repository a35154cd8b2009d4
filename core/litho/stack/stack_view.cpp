#include "litho/stack/stack_view.h"

#include "litho/base/constants.h"
#include "litho/base/error.h"
#include "litho/base/limits.h"
#include "litho/stack/kernels/packing.h"

#include <cstring>

namespace litho
{

void add_outside_unit(std::vector<Unit>& units)
{
  if (units.size() >= max_units)
    throw Error("With '", outside_unit, "', there are more than ", max_units,
      " units. Use Merge Units, or fewer bins.");
  units.push_back({units.empty() ? 0 : units.back().code + 1, std::string(outside_unit)});
}

std::string list_names(std::span<const Unit> units)
{
  std::vector<std::string> names;
  for (const Unit& unit : units)
    names.push_back(unit.name);
  return listed(names);
}

BitSet StackView::realizations_with(std::size_t index, std::size_t outcome) const
{
  BitSet set = full_set(layout.realizations);
  keep_realizations_with(index, outcome, set);
  return set;
}

void StackView::keep_realizations_with(
  std::size_t index, std::size_t outcome, std::span<Word> set) const
{
  const Word* word = cell(index).data();
  for (std::size_t plane = 0; plane < layout.planes(); ++plane)
  {
    const Word flip = (outcome >> plane & 1) != 0 ? 0 : ~Word{0};
    for (Word& members : set)
      members &= *word++ ^ flip;
  }
}

std::vector<std::uint8_t> StackView::outcomes_of(std::size_t index) const
{
  // Each bit of a byte, as a byte of its own.
  static constexpr auto spread = [] {
    std::array<Word, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte)
    {
      std::array<std::uint8_t, 8> bits{};
      for (unsigned bit = 0; bit < bits.size(); ++bit)
        bits[bit] = byte >> bit & 1;
      table[byte] = std::bit_cast<Word>(bits);
    }
    return table;
  }();
  const std::size_t width = layout.plane_words();
  const std::span<const Word> own = cell(index);
  std::vector<std::uint8_t> outcomes(width * word_bits);
  for (std::size_t first = 0; first < layout.realizations; first += 8)
  {
    Word eight = 0;
    for (std::size_t plane = 0, at = first / word_bits; at < own.size(); ++plane, at += width)
      eight |= spread[own[at] >> first % word_bits & 0xff] << plane;
    std::memcpy(&outcomes[first], &eight, sizeof eight);
  }
  outcomes.resize(layout.realizations);
  return outcomes;
}

void unpack_first_realization(
  const StackView& stack, std::span<const Unit> units, std::span<double> codes, Executor& executor)
{
  const std::size_t planes = stack.layout.planes();
  const std::size_t width = stack.layout.plane_words();
  executor.for_ranges(stack.cells(), std::size_t{1} << 14, [&](Range range) {
    for (std::size_t cell = range.first; cell < range.last; ++cell)
    {
      std::size_t outcome = 0;
      for (std::size_t plane = 0; plane < planes; ++plane)
        outcome |= (stack.words[(cell * planes + plane) * width] & 1) << plane;
      codes[cell] = outcome < units.size() ? units[outcome].code : not_a_number;
    }
  });
}

std::vector<std::uint8_t> cells_without_data(
  const StackView& stack, std::span<const Unit> units, Executor& executor)
{
  const StackLayout& layout = stack.layout;
  const std::size_t first_gap = layout.units - (units.back().name == outside_unit ? 1 : 0);
  std::vector<std::uint8_t> flags(first_gap < layout.outcomes() ? stack.cells() : 0);
  const BitSet all = full_set(layout.realizations);
  const auto lacks_data = [&](const Word* words) {
    for (std::size_t word = 0; word < all.size(); ++word)
    {
      Word gaps = 0;
      for (std::size_t outcome = first_gap; outcome < layout.outcomes(); ++outcome)
      {
        Word members = all[word];
        for (std::size_t plane = 0; plane < layout.planes(); ++plane)
          members &= words[plane * all.size() + word] ^ (Word{outcome >> plane & 1} - 1);
        gaps |= members;
      }
      if (gaps != all[word])
        return false;
    }
    return true;
  };
  executor.for_ranges(flags.size(), std::size_t{1} << 14, [&](Range range) {
    for (std::size_t cell = range.first; cell < range.last; ++cell)
      flags[cell] = lacks_data(stack.cell(cell).data()) ? 1 : 0;
  });
  return flags;
}

void check_stored_cells(std::span<const Word> words, std::span<const std::uint32_t> checks,
  std::uint64_t seed, std::span<const std::uint8_t> hidden, Range cells)
{
  const std::size_t width = words.size() / checks.size();
  std::vector<std::uint32_t> found(cells.size());
  kernels::check_cells(&words[cells.first * width], width, seed, found);
  for (std::size_t cell = cells.first; cell < cells.last; ++cell)
    if (found[cell - cells.first] != checks[cell] && (hidden.empty() || hidden[cell] == 0))
      throw Error("The stack is ruined, first at index ", cell,
        ": a filter has interpolated its values, or joined it to a stack of other units. Apply "
        "that filter before Realization Stack, or after the measure.");
}

std::uint64_t check_seed(const StackLayout& layout, std::span<const Unit> units)
{
  std::string description = text(layout.realizations, layout.has_missing ? '+' : '-');
  for (const Unit& unit : units)
    description += unit.name + '\n';
  // FNV-1a, spelt out because saved stacks depend on it and std::hash may change.
  std::uint64_t seed = 0xcbf29ce484222325;
  for (const char letter : description)
    seed = (seed ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
  return seed;
}

} // namespace litho
