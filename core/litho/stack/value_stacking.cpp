#include "litho/stack/value_stacking.h"

#include "litho/stack/bin_edges.h"
#include "litho/stack/marker_search.h"
#include "litho/system/memory_limit.h"

#include <numeric>

namespace litho
{
namespace
{

constexpr std::size_t tiles_per_task = 8;
/// Each lane keeps its own histogram.
constexpr std::size_t histogram_lanes = 16;

bool holds_fractions(const Realization& realization)
{
  return std::holds_alternative<const float*>(realization.numbers) ||
         std::holds_alternative<const double*>(realization.numbers);
}

} // namespace

template <typename Visit>
Findings ValueStacker::sweep(std::size_t grain, const Visit& visit)
{
  Findings all;
  for (std::size_t first = 0; first < source_.realizations();)
  {
    const std::vector<Realization> batch =
      read_batch(source_, first, executor_.ranks(), source_.realizations());
    for (std::size_t i = 0; i < batch.size(); ++i)
    {
      if (batch[i].label)
        throw Error("Realization ", first + i, " of ", source_.name(),
          " holds text, which cannot be binned. Set Value Type to Categorical.");
      fractions_ |= holds_fractions(batch[i]);
    }
    for (const Findings& part : executor_.map_ranges(classes_.tiles(), grain, [&](Range lane) {
           Task task{batch, first, first + batch.size() == source_.realizations(),
             {options_, classes_.tile_cells(), source_.copies}, {}, {}};
           for (std::size_t tile = lane.first; tile < lane.last; ++tile)
             visit(task, tile);
           return task.findings;
         }))
      all.add(part);
    first += batch.size();
  }
  return all;
}

std::span<const std::uint8_t> ValueStacker::flags_of(
  const Realization& realization, std::size_t tile) const
{
  const Range cells = classes_.cells_of(tile);
  return realization.hidden.empty() ? realization.hidden
                                    : realization.hidden.subspan(cells.first, cells.size());
}

void ValueStacker::survey(Task& task, std::size_t tile, ValueHistogram* histogram)
{
  const Range cells = classes_.cells_of(tile);
  Tile& own = tiles_[tile];
  for (std::size_t member = 0; member < task.batch.size(); ++member)
  {
    const Realization& realization = task.batch[member];
    const TileValues values = histogram
                                ? std::span<const double>(task.reader.values(realization, cells))
                                : task.reader.view(realization, cells);
    if (const std::size_t blank =
          own.scales.survey(values) - (classes_.tile_cells() - cells.size()))
    {
      const std::size_t outside =
        std::ranges::count(flags_of(realization, tile), Realization::outside);
      task.findings.any_outside |= outside > 0;
      task.findings.any_missing |= blank > outside;
      own.classes_wait = options_.keep_classes;
    }
    if (histogram)
    {
      const std::span<double> counted = task.reader.without_copies(cells);
      histogram->add(counted, realization.weight);
      task.findings.wholeness.add(kernels::round_values(counted));
    }
    else if (options_.keep_classes && !own.classes_wait)
      put_classes(task, tile, member, values);
  }
  if (!task.is_last_batch)
    return;
  own.scales.settle();
  if (!options_.keep_values)
    own.scales.forget_cells();
  else if (task.first == 0)
    put_values(task, tile, false);
}

void ValueStacker::put_classes(
  Task& task, std::size_t tile, std::size_t member, const TileValues& values)
{
  const std::size_t missing = edges_.size() + (found_.any_outside ? 2 : 1);
  classes_.put(tile, task.first + member,
    task.reader.bins(
      values, task.batch[member], classes_.cells_of(tile), edges_, missing, task.findings));
}

void ValueStacker::put_values(Task& task, std::size_t tile, bool with_classes)
{
  Tile& own = tiles_[tile];
  Word* rows = values_.waiting_rows(tile);
  if (task.is_last_batch)
  {
    if (task.rows.size() == 0)
      task.rows = values_.make_rows();
    std::copy_n(rows, task.first * values_.row_words(), task.rows.data());
    rows = task.rows.data();
  }
  for (std::size_t member = 0; member < task.batch.size(); ++member)
  {
    const Realization& realization = task.batch[member];
    const TileValues values = task.reader.view(realization, classes_.cells_of(tile));
    own.scales.to_levels(
      values, flags_of(realization, tile), rows + (task.first + member) * values_.row_words());
    if (with_classes)
      put_classes(task, tile, member, values);
  }
  if (!task.is_last_batch)
    return;
  values_.put(tile, own.scales, task.rows);
  own.scales.forget_cells();
  own.values_wait = false;
}

ValueStacker::ValueStacker(
  RealizationSource& source, const StackOptions& options, Executor& executor)
    : source_(source)
    , options_(options)
    , executor_(executor)
    , classes_(source.cells(), source.realizations(), options.memory_limit)
    , values_(source.cells(), classes_.tile_cells(), source.realizations())
    , edges_(cut_off_edges(options.cut_offs))
{
  if (options.keep_values)
  {
    check_memory(text("Keeping ", source.realizations(), " values in ", source.cells(), " cells"),
      values_.bytes() + (options.keep_classes ? classes_.bytes(options.bins) : 0),
      options.memory_limit,
      "Use fewer realizations or cells, or turn Keep Values off in Realization Stack.");
    values_.reserve();
  }
  const bool finds_edges = options.keep_classes && edges_.empty();
  if (options.keep_classes && !finds_edges)
    classes_.reserve(edges_.size() + 1, 0);
  for (std::size_t tile = 0; tile < classes_.tiles(); ++tile)
    tiles_.push_back({{}, finds_edges, options.keep_values});

  const std::size_t grain =
    finds_edges ? std::max(4 * tiles_per_task, divide_up(classes_.tiles(), histogram_lanes))
                : tiles_per_task;
  std::vector<ValueHistogram> histograms(finds_edges ? divide_up(classes_.tiles(), grain) : 0);
  source.expect_another_pass();
  found_ = sweep(grain, [&](Task& task, std::size_t tile) {
    survey(task, tile, finds_edges ? &histograms[tile / grain] : nullptr);
  });

  Ranks& ranks = executor.ranks();
  ValueScale range;
  for (const Tile& tile : tiles_)
    range = {std::min(range.lowest, tile.scales.range().lowest),
      std::max(range.highest, tile.scales.range().highest)};
  stop_at_marker(may_end_in_marker(range.lowest, range.highest), options, ranks);
  found_.wholeness = ranks.sum(found_.wholeness);
  found_.any_missing = ranks.any(found_.any_missing);
  found_.any_outside = ranks.any(found_.any_outside);
  for (const ValueHistogram& lane : histograms)
    histogram_.add(lane);
  if (finds_edges)
    histogram_ = histogram_.over(ranks);
}

BuiltStack ValueStacker::pack()
{
  Ranks& ranks = executor_.ranks();
  const std::size_t filled = edges_.empty() ? 0 : source_.realizations();
  if (!options_.keep_classes)
    edges_.clear();
  else if (edges_.empty())
    edges_ = bin_edges(histogram_, options_.binning, options_.bins);
  std::vector<Unit> units = bin_units(edges_, found_.any_outside);
  std::vector<std::uint8_t> outcomes(units.size() + (found_.any_missing ? 1 : 0));
  std::iota(outcomes.begin(), outcomes.end(), 0);
  if (options_.keep_classes)
    classes_.reserve(outcomes.size(), filled);

  Findings found;
  if (ranks.any(std::ranges::any_of(
        tiles_, [](const Tile& tile) { return tile.classes_wait || tile.values_wait; })))
    found = sweep(tiles_per_task, [&](Task& task, std::size_t tile) {
      if (tiles_[tile].values_wait)
        put_values(task, tile, tiles_[tile].classes_wait);
      else if (tiles_[tile].classes_wait)
        for (std::size_t member = 0; member < task.batch.size(); ++member)
          put_classes(
            task, tile, member, task.reader.view(task.batch[member], classes_.cells_of(tile)));
    });

  BuiltStack built;
  built.summary.continuous = true;
  built.summary.integers = !ranks.any(fractions_);
  built.summary.missing_values = ranks.sum(found.missing);
  built.summary.bin_edges = edges_;
  if (options_.keep_classes)
    built.stack = classes_.finish(std::move(units), outcomes, executor_);
  if (options_.keep_values)
  {
    double error = 0;
    std::size_t filled_cells = 0;
    for (const Tile& tile : tiles_)
    {
      error = std::max(error, tile.scales.error());
      filled_cells += tile.scales.filled_cells();
    }
    built.summary.fills_all_cells = filled_cells == source_.cells();
    built.summary.value_error = std::ranges::max(ranks.each(error));
    built.values = values_.finish();
  }
  return built;
}

} // namespace litho
