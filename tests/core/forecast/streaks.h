#pragma once

#include "ensembles.h"
#include "litho/drill/forecast_entropy.h"

#include <numeric>

namespace litho::test
{

/// Two units in a section of `length` columns. Each row is a Markov chain of its own, so the
/// entropy that any columns leave has a closed form.
struct Streaks
{
  std::size_t length = 30;
  std::size_t rows = 12;
  /// Between neighbours.
  double correlation = 0.9;

  [[nodiscard]] std::vector<Column> sample(std::size_t realizations, std::uint32_t seed) const
  {
    Random random(seed, 0);
    std::vector<Column> cells(length * rows, Column(realizations));
    for (std::size_t cell = 0; cell < cells.size(); ++cell)
      for (std::size_t r = 0; r < realizations; ++r)
        cells[cell][r] = cell % length > 0 && random.uniform() < correlation ? cells[cell - 1][r]
                         : random.uniform() < 0.5                            ? 1
                                                                             : 0;
    return cells;
  }

  [[nodiscard]] HoleCells hole(std::size_t column) const
  {
    HoleCells cells;
    for (std::size_t row = 0; row < rows; ++row)
      cells.push_back(row * length + column);
    return cells;
  }

  [[nodiscard]] double remaining(std::size_t column, std::span<const std::size_t> drilled) const
  {
    // Only the nearest drilled column on each side counts.
    std::array<double, 2> likeness{};
    for (const std::size_t other : drilled)
      likeness[other < column] = std::max(likeness[other < column],
        std::pow(correlation, std::abs(static_cast<double>(other) - column)));
    double bits = 0;
    for (const double sign : {-1, 1})
    {
      const double same = (1 + likeness[0]) * (1 + sign * likeness[1]) / 4;
      const double other = (1 - likeness[0]) * (1 - sign * likeness[1]) / 4;
      for (const double part : {same, other})
        bits -= part > 0 ? part * std::log2(part / (same + other)) : 0;
    }
    return bits;
  }

  [[nodiscard]] double gain(std::span<const std::size_t> drilled) const
  {
    double sum = 0;
    for (std::size_t column = 0; column < length; ++column)
      sum += 1 - remaining(column, drilled);
    return sum / length;
  }
};

/// One rank's part of some cells that lie in rows, with all of them drillable.
struct Section
{
  Section(const Shape& shape, const std::vector<Column>& cells, std::size_t length,
    Executor& executor, Range own, std::vector<double> draw_weights = {})
      : whole(shape, cells)
      , part(shape, {cells.begin() + own.first, cells.begin() + own.last})
      , numbering{own.first, own.size(), {}, {}, {}}
      , drillable{std::vector<CellId>(cells.size()), whole.view(), {{whole.view()}}}
  {
    for (std::size_t cell = own.first; cell < own.last; ++cell)
      codes.push_back(morton_code(Node(cell % length, 0, cell / length)));
    std::iota(drillable.ids.begin(), drillable.ids.end(), 0);
    draw_weights.resize(shape.realizations, 1);
    pool.emplace(Field{*part.census, numbering, codes}, draw_weights, executor);
  }
  Section(const Shape& shape, const std::vector<Column>& cells, std::size_t length,
    std::vector<double> draw_weights = {})
      : Section(shape, cells, length, alone(), {0, cells.size()}, std::move(draw_weights))
  {
  }

  static Executor& alone()
  {
    static Executor executor;
    return executor;
  }

  [[nodiscard]] std::vector<double> remaining(
    const std::vector<HoleCells>& holes, Executor& executor = alone()) const
  {
    const Logbook logbook(*pool, drillable, executor.ranks());
    std::vector<double> entropy(codes.size());
    ForecastEntropy(logbook, addresses_of(logbook.read(holes, executor)), executor)
      .remaining({0, entropy.size()}, entropy.data());
    return entropy;
  }

  Ensemble whole;
  Ensemble part;
  Numbering numbering;
  std::vector<Word> codes;
  Drillable drillable;
  std::optional<Pool> pool;
};

} // namespace litho::test
