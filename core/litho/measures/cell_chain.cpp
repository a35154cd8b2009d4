#include "litho/measures/cell_chain.h"

#include "litho/dependence/kernels/sequences.h"

#include <array>
#include <cmath>

namespace litho
{

CellChains::CellChains(const Census& census, const Dependence& dependence, bool ordered)
    : census_(census)
    , dependence_(dependence)
    , ordered_(ordered)
{
}

bool CellChains::changes_rarely(std::size_t cell, std::span<const std::uint32_t> counts) const
{
  const auto size = static_cast<double>(census_.realizations());
  double alike = std::pow(size - census_[cell].valid, 2);
  for (const double count : counts)
    alike += count * count;
  const double expected = size - alike / size;
  const auto changes = static_cast<double>(kernels::count_changes(
    census_.stack().cell(cell).data(), census_.stack().layout.planes(), census_.realizations()));
  // The margin spares rare units, a few of which fall side by side by chance.
  constexpr double margin = 8;
  return changes < expected * (1 - 5 / std::sqrt(size)) - margin;
}

double CellChains::mean_unlikeness() const
{
  std::array<std::uint32_t, 256> counts{};
  for (const std::uint8_t outcome : outcomes_)
    ++counts[outcome];
  double size = 0;
  double sum = 0;
  double squares = 0;
  double alike = 0;
  for (std::size_t unit = 0; unit < census_.stack().layout.units; ++unit)
  {
    const double count = counts[unit];
    size += count;
    sum += count * unit;
    squares += count * unit * unit;
    alike += count * count;
  }
  return (ordered_ ? 2 * (size * squares - sum * sum) : size * size - alike) / (size * (size - 1));
}

double CellChains::correlation_time(std::size_t cell, std::span<const std::uint32_t> counts)
{
  // Where the ensemble as a whole shows no chain, a cell must show its own beyond doubt.
  if (dependence_.order == Dependence::Order::Arranged ||
      (dependence_.order == Dependence::Order::Random && !changes_rarely(cell, counts)))
    return 1;
  const std::vector<std::uint8_t> given = census_.stack().outcomes_of(cell);
  outcomes_.resize(dependence_.originals.size());
  std::ranges::transform(
    dependence_.originals, outcomes_.begin(), [&](std::size_t one) { return given[one]; });

  const double unlikeness = mean_unlikeness();
  const auto correlation = [&](std::size_t lag) {
    const auto [pairs, sum] = kernels::sum_at_lag(
      outcomes_, lag, static_cast<std::uint8_t>(census_.stack().layout.units), ordered_);
    return pairs > 0 && unlikeness > 0 ? 1 - sum / (pairs * unlikeness) : 0;
  };
  // Geyer's initial monotone sequence.
  const auto size = static_cast<double>(outcomes_.size());
  double time = -1;
  double last = 2;
  std::size_t lag = 0;
  for (; lag + 1 < outcomes_.size() / 2; lag += 2)
  {
    last = std::min(last, (lag == 0 ? 1 : correlation(lag)) + correlation(lag + 1));
    if (last <= 0)
      break;
    time += 2 * last;
  }
  return std::max(unbiased_time(time, 2.0 * lag, size), 1.0);
}

} // namespace litho
