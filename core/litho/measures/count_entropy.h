#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

namespace litho
{

/// n log2 n for n = 0 to `most`. The entropy of counts c that add up to n is
/// (table[n] - sum of table[c]) / n.
///
/// Entries are rounded to a common last place, which makes such sums exact: their order does not
/// matter, so every processor gives the same bits, and a certain outcome gives exactly 0.
[[nodiscard]] inline std::vector<double> n_log2_n_table(std::size_t most)
{
  const double last_place = std::ldexp(1, std::ilogb(most * std::log2(most + 1.0) + 1) - 50);
  std::vector<double> table(most + 1);
  for (std::size_t n = 2; n <= most; ++n)
    table[n] = std::round(n * std::log2(n) / last_place) * last_place;
  return table;
}

} // namespace litho
