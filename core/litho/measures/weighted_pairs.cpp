#include "litho/measures/weighted_pairs.h"

#include "litho/measures/masses.h"

namespace litho
{
namespace
{

/// Sums of n log2 n over one cell's table of masses, and over the totals of its rows.
struct TableSums
{
  double mass = 0;
  double entries = 0;
  double picked_totals = 0;
  int picked_units = 0;
};

} // namespace

WeightedPairs::WeightedPairs(const Census& source, std::size_t picked)
{
  source[picked].for_each_possible_unit(source.stack().layout.units, [&](unsigned unit) {
    std::vector<double> own(source.weights().padded().size());
    for_each_member(source.stack().realizations_with(picked, unit),
      [&](std::size_t member) { own[member] = source.weights()[member]; });
    if (std::ranges::max(own) > 0)
      weights_.push_back(std::move(own));
    return true;
  });
}

void WeightedPairs::pair(const Census& census, Range cells, kernels::PairSums& sums) const
{
  const std::size_t units = census.stack().layout.units;
  const auto term = [&](double mass) { return n_log2_n(census.n_log2_n(), mass); };
  std::vector<TableSums> tables(cells.size());
  std::vector<double> row(cells.size() * units);
  std::vector<double> cell_totals(row.size());
  for (const std::vector<double>& weights : weights_)
  {
    kernels::weigh_units(census, weights, cells, row.data());
    for (std::size_t i = 0; i < cells.size(); ++i)
    {
      double total = 0;
      for (std::size_t entry = i * units; entry < (i + 1) * units; ++entry)
      {
        total += row[entry];
        cell_totals[entry] += row[entry];
        tables[i].entries += term(row[entry]);
      }
      tables[i].mass += total;
      tables[i].picked_totals += term(total);
      tables[i].picked_units += total > 0 ? 1 : 0;
    }
  }

  for (std::size_t i = 0; i < cells.size(); ++i)
  {
    const auto [mass, entries, picked_totals, picked_units] = tables[i];
    double own = term(mass);
    int cell_units = 0;
    for (const double total : std::span(cell_totals).subspan(i * units, units))
    {
      own -= term(total);
      cell_units += total > 0 ? 1 : 0;
    }
    sums.own[i] = cell_units > 1 ? std::max(own, 0.0) : 0;
    sums.conditional[i] = std::max(picked_totals - entries, 0.0);
    sums.picked[i] = std::max(term(mass) - picked_totals, 0.0);
    sums.mass[i] = mass;
    sums.freedom[i] = std::max(cell_units - 1, 0) * std::max(picked_units - 1, 0);
  }
}

} // namespace litho
