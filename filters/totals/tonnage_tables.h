#pragma once

#include "litho/totals/totals.h"

namespace litho
{

class Columns;
class Report;

/// Writes tonnages in tables. Without values they have no amount or grade.
struct TonnageTables
{
  const Weights& weights;
  bool has_values;

  /// Rows such as "Low mass (10th percentile)".
  void summarize(const Tonnage& tonnage, Report& report) const;
  /// One row of the columns Mass_Mean, Mass_Low10, Mass_Median, Mass_High90 and the like.
  void append_spreads(const Tonnage& tonnage, Columns& columns) const;
  /// Volume, Mass, Amount and Grade, each with a number for each realization.
  [[nodiscard]] std::vector<std::pair<std::string, std::vector<double>>> quantities(
    const Tonnage& tonnage) const;
};

/// For arrays and columns, in the order of `shares_below`.
inline constexpr std::array percentile_names{"Low10", "Median", "High90"};

} // namespace litho
