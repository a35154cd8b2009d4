#include "litho/totals/totals.h"

#include "litho/base/constants.h"
#include "litho/base/error.h"
#include "litho/totals/kernels/adding.h"

namespace litho
{
namespace
{

struct Sums
{
  /// Volume, mass and amount, for each zone, class between cut-offs, and realization.
  std::vector<std::array<double, 3>> by_class;
  std::uint64_t without_density = 0;

  static auto fields(auto& self) { return std::tie(self.by_class, self.without_density); }
};

bool is_empty(const BitSet& set)
{
  return std::ranges::all_of(set, std::logical_not());
}

void keep(BitSet& set, const BitSet& others)
{
  std::ranges::transform(set, others, set.begin(), std::bit_and());
}

void drop(BitSet& set, const BitSet& others)
{
  std::ranges::transform(
    set, others, set.begin(), [](Word own, Word other) { return own & ~other; });
}

/// Adds up cells one by one, as sets of realizations, so that a cell in which none counts is never
/// unpacked.
class Adder
{
public:
  Adder(const TotalsQuestion& question, const Weights& weights)
      : question_(question)
      , weights_(weights)
      , all_(full_set(weights.all().size()))
      , levels_(weights.padded().size(), ValueScale::missing)
      , values_(weights.all().size())
      , masses_(weights.all().size())
      , classes_(levels_.size())
      , limits_(question.cut_offs.size() - 1)
      , found_(all_.size())
  {
    sums_.by_class.resize(question.zones.count * question.cut_offs.size() * masses_.size());
  }

  [[nodiscard]] Sums take_sums() { return std::move(sums_); }

  /// Finds the realizations in which a cell has a value and one of the units.
  void open(std::size_t cell)
  {
    cell_ = cell;
    counted_ = all_;
    if (question_.values)
    {
      question_.values->levels(cell, levels_.data());
      scale_ = question_.values->scale(cell);
      drop(counted_, levels_from(ValueScale::outside));
    }
    if (!question_.units)
      return;
    part_ = counted_;
    for (const std::size_t outcome : question_.units->outcomes)
      drop(part_, with_outcome(question_.units->stack, outcome));
    drop(counted_, part_);
  }

  [[nodiscard]] double chance()
  {
    part_ = all_;
    if (question_.values)
      drop(part_, levels_from(ValueScale::missing));
    if (const auto& units = question_.units; units && units->stack.layout.has_missing)
      drop(part_, with_outcome(units->stack, units->stack.layout.units));
    const double known = weight_of(part_);
    part_ = counted_;
    keep(part_, reaching(question_.main_cut_off));
    return known > 0 ? weight_of(part_) / known : not_a_number;
  }

  void add()
  {
    keep(counted_, reaching(0));
    if (is_empty(counted_))
      return;
    question_.masses.of(cell_, masses_);
    if (question_.values)
      question_.values->values(cell_, false, values_.data());
    for (std::size_t index = 0; index < limits_.size(); ++index)
      limits_[index] = scale_.level_from(question_.cut_offs[index + 1]);
    if (!limits_.empty())
      kernels::count_limits_reached(levels_, limits_, classes_.data());

    const Zoning& zones = question_.zones;
    for (std::size_t zone = 0; zones.property && zone + 1 < zones.count; ++zone)
    {
      part_ = counted_;
      zones.property->keep_realizations_with(cell_, zone, part_);
      drop(counted_, part_);
      add_to_zone(part_, zone);
    }
    add_to_zone(counted_, zones.of_cell.empty() ? zones.count - 1 : zones.of_cell[cell_]);
  }

private:
  const BitSet& levels_from(ValueScale::Level level)
  {
    kernels::find_levels_from(levels_.data(), level, found_);
    return found_;
  }

  const BitSet& reaching(std::size_t cut_off)
  {
    const double value = question_.cut_offs[cut_off];
    return std::isinf(value) ? all_ : levels_from(scale_.level_from(value));
  }

  const BitSet& with_outcome(const StackView& stack, std::size_t outcome)
  {
    found_ = all_;
    stack.keep_realizations_with(cell_, outcome, found_);
    return found_;
  }

  [[nodiscard]] double weight_of(const BitSet& set) const
  {
    if (weights_.are_ones())
      return static_cast<double>(count_members(set));
    double weight = 0;
    for_each_member(set, [&](std::size_t realization) { weight += weights_[realization]; });
    return weight;
  }

  void add_to_zone(const BitSet& set, std::size_t zone)
  {
    const double volume = question_.masses.volumes.volume(cell_);
    const std::size_t count = masses_.size();
    auto* own = &sums_.by_class[zone * question_.cut_offs.size() * count];
    for_each_member(set, [&](std::size_t r) {
      const double mass = masses_[r];
      if (std::isnan(mass))
        ++sums_.without_density;
      else
        add_to(own[classes_[r] * count + r], {volume, mass, mass * values_[r]});
    });
  }

  const TotalsQuestion& question_;
  const Weights& weights_;
  BitSet all_;
  std::vector<ValueScale::Level> levels_;
  std::vector<double> values_;
  std::vector<double> masses_;
  std::vector<std::uint16_t> classes_;
  std::vector<ValueScale::Level> limits_;
  BitSet found_;
  Sums sums_;

  std::size_t cell_ = 0;
  ValueScale scale_;
  BitSet counted_;
  BitSet part_;
};

} // namespace

Totals add_up(const TotalsQuestion& question, const Weights& weights, std::span<double> chances,
  Executor& executor)
{
  const std::size_t realizations = weights.all().size();
  const std::size_t classes = question.cut_offs.size();
  const std::size_t count = question.zones.count * classes * realizations;
  if (count > max_totals)
    throw Error("Zones times cut-offs times realizations come to ", count, " totals; the limit is ",
      max_totals, ".");
  const std::size_t cells =
    question.values ? question.values->cells() : question.units->stack.cells();
  // Each task has sums of its own, so the larger they are, the fewer the tasks.
  const std::size_t tasks = std::clamp<std::size_t>(max_totals / 2 / count, 1, 64);
  Sums sums = executor.sum_ranges(
    cells, std::max<std::size_t>(divide_up(cells, tasks), 4096), [&](Range range) {
      Adder adder(question, weights);
      for (std::size_t cell = range.first; cell < range.last; ++cell)
      {
        const bool shown = question.hidden.empty() || question.hidden[cell] == 0;
        if (shown)
          adder.open(cell);
        if (!chances.empty())
          chances[cell] = shown ? adder.chance() : not_a_number;
        if (shown && question.masses.volumes.counts(cell))
          adder.add();
      }
      return adder.take_sums();
    });
  sums.by_class.resize(count);

  Totals totals{{}, {question.zones.count, std::vector<Tonnage>(classes)}, sums.without_density};
  for (std::size_t zone = 0; zone < question.zones.count; ++zone)
  {
    const std::vector<double> zeros(realizations);
    Tonnage above{zeros, zeros, zeros};
    for (std::size_t index = classes; index-- > 0;)
    {
      for (std::size_t r = 0; r < realizations; ++r)
      {
        const auto& [volume, mass, amount] =
          sums.by_class[(zone * classes + index) * realizations + r];
        above.volume[r] += volume;
        above.mass[r] += mass;
        above.amount[r] += amount;
      }
      totals.by_zone[zone][index] = above;
    }
    add_to(totals.whole, totals.by_zone[zone]);
  }
  return totals;
}

std::vector<double> round_cut_offs(const ValueView& values, const ValueCensus& census, Ranks& ranks)
{
  double low = HUGE_VAL;
  double high = -HUGE_VAL;
  for (std::size_t cell = 0; cell < values.cells(); ++cell)
    if (const Moments& own = census.moments()[cell]; own.valid > 0)
    {
      const ValueScale scale = values.scale(cell);
      low = std::min(low, scale.lowest);
      high = std::max(high, std::fmin(scale.highest, own.mean + 2 * std::sqrt(own.variance)));
    }
  low = std::ranges::min(ranks.each(low));
  high = std::ranges::max(ranks.each(high));
  if (!(high - low > std::max(1e-9 * std::abs(low), 1e-200)))
    return {low};

  // Dividing whole numbers gives the very 0.3 that a user would type.
  const double exponent = std::floor(std::log10((high - low) / 10));
  const double power = std::pow(10, std::abs(exponent));
  const auto scaled = [&](double whole) { return exponent < 0 ? whole / power : whole * power; };
  const double step = scaled(50) <= high - low ? 5 : scaled(20) <= high - low ? 2 : 1;
  std::vector<double> cut_offs;
  for (auto index = static_cast<std::int64_t>(std::floor(low / scaled(step))) + 1;
       scaled(step * index) <= high; ++index)
    cut_offs.push_back(scaled(step * index));
  return cut_offs;
}

} // namespace litho
