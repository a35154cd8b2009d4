#include "litho/forecast/correlogram.h"

#include <numeric>

namespace litho
{
namespace
{

using Variants = Correlogram::Variants;

constexpr std::size_t most_tables = 8;
/// A knot with fewer pairs than this is not trusted alone. It takes in its neighbours' pairs, and
/// leans on the table of all channels, as that does on no correlation.
constexpr float few_pairs = 10;

struct Sum
{
  Variants products = Variants::Zero();
  /// Of the two cells' deviations.
  float spread = 0;

  void add(const Sum& other, float factor = 1)
  {
    products += factor * other.products;
    spread += factor * other.spread;
  }
};

struct Sums
{
  std::vector<Sum> by_knot;
  /// Of each cell with itself.
  Sum own;
  std::size_t cells = 0;

  static auto fields(auto& self) { return std::tie(self.by_knot, self.own, self.cells); }

  [[nodiscard]] float spread_of_few() const
  {
    return few_pairs * own.spread / std::max<std::size_t>(cells, 1) + 1e-9F;
  }

  /// Counts each pair both ways round, and fills the knots that have few.
  void complete(const Lags& lags)
  {
    const std::vector<Sum> one_way = by_knot;
    for (std::size_t knot = 0; knot < lags.count(); ++knot)
      by_knot[knot].add(one_way[lags.count() - 1 - knot]);
    const float few = spread_of_few();
    for (int axis = 0; axis < 3; ++axis)
    {
      const std::vector<Sum> before = by_knot;
      const auto lend = [&](std::size_t from, std::size_t to) {
        if (before[to].spread < few && to != lags.count() / 2)
          by_knot[to].add(before[from], few / std::max(2 * before[from].spread, few));
      };
      for (std::size_t knot = 0; knot < lags.count(); ++knot)
        if (knot % lags.step(axis + 1) >= lags.step(axis))
        {
          lend(knot - lags.step(axis), knot);
          lend(knot, knot - lags.step(axis));
        }
    }
  }

  template <typename Prior>
  void write(const Prior& prior, Variants* table) const
  {
    const float lean = spread_of_few();
    const Variants scale = own.spread / own.products.max(1e-9F);
    for (std::size_t knot = 0; knot < by_knot.size(); ++knot)
      table[knot] =
        ((by_knot[knot].products * scale + lean * prior(knot)) / (by_knot[knot].spread + lean))
          .min(1)
          .max(-1);
  }
};

/// The draws that each variant comes from.
using Sources = std::vector<std::vector<std::size_t>>;

Sources sources_of(const Draws& draws, std::span<const int> styles)
{
  Sources sources(styles.empty() ? 2 : 4);
  for (std::size_t fold = 0; fold < 2; ++fold)
    for (std::size_t draw = draws.fold(1 - fold).first; draw < draws.fold(1 - fold).last; ++draw)
      sources[(styles.empty() ? 0 : 2 * styles[draw]) + fold].push_back(draw);
  return sources;
}

void add_pairs(const Patch& patch, std::span<const std::size_t> rows, const Draws& draws,
  const Sources& sources, const Lags& lags, Sums& sums)
{
  std::vector<Node> nodes;
  std::vector<float> deviations;
  for (const std::size_t row : rows)
  {
    nodes.push_back(patch.nodes[patch.channels.entries[row].cell]);
    deviations.push_back(patch.channels.entries[row].deviation);
  }
  std::vector<Rows> values;
  for (const std::vector<std::size_t>& source : sources)
  {
    Rows& own = values.emplace_back(Rows::Zero(source.size(), padded(rows.size())));
    for (std::size_t column = 0; column < rows.size(); ++column)
      for (std::size_t i = 0; i < source.size(); ++i)
        own(i, column) =
          patch.channels.departures(rows[column], source[i]) * std::sqrt(draws.weights[source[i]]);
  }

  constexpr std::size_t strip = 48;
  std::array<Rows, 4> products;
  for (std::size_t first = 0; first < rows.size(); first += strip)
  {
    const std::size_t count = std::min(strip, rows.size() - first);
    for (std::size_t variant = 0; variant < values.size(); ++variant)
      products[variant] = product(values[variant].middleCols(first, count).transpose(),
        values[variant].leftCols(padded(first + count)));
    for (std::size_t row = first; row < first + count; ++row)
    {
      std::array<const float*, 4> of{};
      for (std::size_t variant = 0; variant < of.size(); ++variant)
        of[variant] = &products[variant % values.size()](row - first, 0);
      const auto pair = [&](std::size_t other) {
        return Sum{{of[0][other], of[1][other], of[2][other], of[3][other]},
          deviations[row] * deviations[other]};
      };
      for (std::size_t other = 0; other < row; ++other)
        sums.by_knot[lags.nearest(nodes[row] - nodes[other])].add(pair(other));
      sums.own.add(pair(row));
    }
  }
  sums.cells += rows.size();
}

} // namespace

Correlogram::Correlogram(const Node& lattice_size, std::span<const Patch> patches,
  const Draws& draws, std::span<const int> styles, Executor& executor)
    : lags_(lattice_size)
    , sampled_(patches.size() > 1)
    , relatedness_(lags_.count())
{
  std::array<float, 256> variances{};
  for (const Patch& patch : patches)
    for (const Channels::Entry& entry : patch.channels.entries)
      variances[entry.channel] += entry.deviation * entry.deviation;
  std::size_t tables = 1;
  for (float* largest = nullptr;
       tables <= most_tables && *(largest = std::ranges::max_element(variances)) > 0; *largest = 0)
    table_of_[largest - variances.data()] = tables++;

  const Sources sources = sources_of(draws, styles);
  std::vector<Sums> sums = executor.map_ranges(tables, 1, [&](Range table) {
    Sums own{std::vector<Sum>(lags_.count()), {}};
    for (const Patch& patch : patches)
    {
      const auto rows = patch.channels.by_channel();
      for (std::size_t channel = 0; channel < rows.size(); ++channel)
        if (table_of_[channel] == table.first)
          add_pairs(patch, rows[channel], draws, sources, lags_, own);
    }
    return own;
  });
  for (std::size_t table = 1; table < tables; ++table)
    add_to(sums[0], sums[table]);
  executor.run(tables, [&](std::size_t table) { sums[table].complete(lags_); });

  tables_.resize(tables * lags_.count());
  const std::size_t no_lag = lags_.count() / 2;
  sums[0].write(
    [&](std::size_t knot) { return Variants::Constant(knot == no_lag ? 1 : 0); }, tables_.data());
  for (std::size_t table = 1; table < tables; ++table)
    sums[table].write(
      [&](std::size_t knot) { return tables_[knot]; }, &tables_[table * lags_.count()]);
  for (std::size_t knot = 0; knot < lags_.count(); ++knot)
  {
    const Eigen::Array2f by_style = tables_[knot].reshaped(2, 2).colwise().mean();
    relatedness_[knot] = by_style.square().mean();
  }
}

} // namespace litho
