#include "totals/tonnage_tables.h"

#include "litho/base/error.h"
#include "litho/spelling/letters.h"
#include "litho/totals/percentiles.h"
#include "tables/columns.h"

namespace litho
{

std::vector<std::pair<std::string, std::vector<double>>> TonnageTables::quantities(
  const Tonnage& tonnage) const
{
  if (!has_values)
    return {{"Volume", tonnage.volume}, {"Mass", tonnage.mass}};
  std::vector<double> grade(tonnage.mass.size());
  std::ranges::transform(tonnage.amount, tonnage.mass, grade.begin(), std::divides());
  return {{"Volume", tonnage.volume}, {"Mass", tonnage.mass}, {"Amount", tonnage.amount},
    {"Grade", grade}};
}

void TonnageTables::summarize(const Tonnage& tonnage, Report& report) const
{
  constexpr std::array meanings{"of the cells that count", "volume times density",
    "value times mass", "amount over mass, in the realizations that have any"};
  for (std::size_t index = 0; const auto& [title, values] : quantities(tonnage))
  {
    const std::string name = lower(title);
    const Spread spread = spread_of(values, weights);
    const auto [low, median, high] = spread.percentiles;
    report.add("Mean " + name, spread.mean, meanings[index++]);
    report.add(text("Low ", name, " (10th percentile)"), low, "9 in 10 have more; petroleum's P90");
    report.add("Median " + name, median, "half have more");
    report.add(
      text("High ", name, " (90th percentile)"), high, "1 in 10 has more; petroleum's P10");
    report.add("Standard deviation of " + name, spread.deviation, "between realizations");
  }
}

void TonnageTables::append_spreads(const Tonnage& tonnage, Columns& columns) const
{
  for (const auto& [name, values] : quantities(tonnage))
  {
    const Spread spread = spread_of(values, weights);
    columns.append(name + "_Mean", spread.mean);
    for (std::size_t index = 0; index < percentile_names.size(); ++index)
      columns.append(text(name, '_', percentile_names[index]), spread.percentiles[index]);
  }
}

} // namespace litho
