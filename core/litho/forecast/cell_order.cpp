#include "litho/forecast/cell_order.h"

#include <numeric>
#include <queue>

namespace litho
{
namespace
{

/// The cells of a longer tile would not be served by one set of neighbours.
constexpr int longest_edge = 4;
/// Within about this distance of a focus, all tiles are as urgent.
constexpr float near = 10;

/// Sorts by `code`, in buckets that threads can share.
template <typename Cell, typename Less>
void sort_cells(std::vector<Cell>& cells, Word highest, const Less& less, Executor& executor)
{
  constexpr int bucket_bits = 15;
  const int shift = std::max(static_cast<int>(std::bit_width(highest)) - bucket_bits, 0);
  std::vector<std::size_t> ends((highest >> shift) + 2);
  for (const Cell& cell : cells)
    ++ends[(cell.code >> shift) + 1];
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  const std::vector<std::size_t> starts = ends;
  std::vector<Cell> sorted(cells.size());
  for (const Cell& cell : cells)
    sorted[ends[cell.code >> shift]++] = cell;
  executor.for_ranges(starts.size() - 1, 512, [&](Range buckets) {
    for (std::size_t bucket = buckets.first; bucket < buckets.last; ++bucket)
      std::sort(sorted.begin() + starts[bucket], sorted.begin() + ends[bucket], less);
  });
  cells = std::move(sorted);
}

} // namespace

CellOrder::CellOrder(const Census& census, const Numbering& numbering, std::span<const Word> codes,
  std::span<const double> weights, Executor& executor)
{
  lattice_ = executor.sum_ranges(codes.size(), 16 * cells_per_task, [&](Range range) {
    NodeBox box;
    for (const Word code : codes.subspan(range.first, range.size()))
      box.add({node_of(code), node_of(code)});
    return box;
  });
  cells_.reserve(codes.size());
  for (std::size_t cell = 0; cell < codes.size(); ++cell)
    if (const double mass = census.entropy()[cell] * (weights.empty() ? 1 : weights[cell]);
        mass > 0 && (numbering.is_copy.empty() || numbering.is_copy[cell] == 0))
      cells_.push_back({codes[cell], numbering.first + cell, mass});
  cells_ = executor.ranks().join(std::move(cells_));

  std::vector<std::uint32_t> checks(census.stack().checks.begin(), census.stack().checks.end());
  checks = executor.ranks().join(std::move(checks));
  // Ids depend on how the grid is split, so cells that share a node go by their contents.
  const auto less = [&](const Cell& a, const Cell& b) {
    return a.code != b.code ? a.code < b.code
                            : std::pair(checks[a.id], a.mass) < std::pair(checks[b.id], b.mass);
  };
  sort_cells(cells_, morton_code(lattice_.high.max(0)), less, executor);
  for (std::size_t place = 1; place < cells_.size(); ++place)
    cells_[place].mass += cells_[place - 1].mass;
}

double CellOrder::mass(Range cells) const
{
  const auto before = [&](std::size_t place) { return place > 0 ? cells_[place - 1].mass : 0; };
  return before(cells.last) - before(cells.first);
}

Range CellOrder::between(Word lowest, Word highest) const
{
  const auto place = [&](auto cell) { return static_cast<std::size_t>(cell - cells_.begin()); };
  return {place(std::ranges::lower_bound(cells_, lowest, {}, &Cell::code)),
    place(std::ranges::upper_bound(cells_, highest, {}, &Cell::code))};
}

Tile CellOrder::tile_of(Range cells) const
{
  const Word first = code(cells.first);
  const Word free_bits = (Word{1} << std::bit_width(first ^ code(cells.last - 1))) - 1;
  return {cells,
    {node_of(first & ~free_bits).max(lattice_.low), node_of(first | free_bits).min(lattice_.high)}};
}

std::vector<Tile> CellOrder::tiles(std::span<const NodeBox> foci, std::size_t most) const
{
  std::vector<Tile> tiles;
  // By the angle under which the nearest focus sees them.
  std::priority_queue<std::pair<float, std::size_t>> open;
  const auto keep = [&](Range cells, std::size_t slot) {
    tiles.resize(std::max(tiles.size(), slot + 1));
    const NodeBox box = (tiles[slot] = tile_of(cells)).box;
    const int edge = box.size().maxCoeff();
    if (edge == 1 || (cells.size() <= sites_per_tile && edge <= longest_edge))
      return;
    open.emplace(box.diagonal() / (box.distance(foci) + near), slot);
  };
  if (size() > 0)
    keep({0, size()}, 0);
  while (!open.empty() && tiles.size() < most)
  {
    const std::size_t slot = open.top().second;
    open.pop();
    const auto [first, last] = tiles[slot].cells;
    const Word bit = std::bit_floor(code(first) ^ code(last - 1));
    const auto middle = std::partition_point(cells_.begin() + first, cells_.begin() + last,
      [&](const Cell& cell) { return (cell.code & bit) == 0; });
    keep({first, static_cast<std::size_t>(middle - cells_.begin())}, slot);
    keep({tiles[slot].cells.last, last}, tiles.size());
  }
  std::ranges::sort(tiles, {}, [](const Tile& tile) { return tile.cells.first; });
  return tiles;
}

std::vector<Site> CellOrder::sites(Range cells, std::size_t most) const
{
  std::vector<Site> sites;
  const auto add = [&](std::size_t place, double stands_for) {
    if (sites.empty() || sites.back().id != id(place))
      sites.push_back({id(place), node_of(code(place)), 0});
    sites.back().mass += stands_for;
  };
  if (cells.size() <= most)
  {
    for (std::size_t place = cells.first; place < cells.last; ++place)
      add(place, mass({place, place + 1}));
    return sites;
  }
  const double stratum = mass(cells) / most;
  for (std::size_t index = 0; index < most; ++index)
  {
    const double jitter = (mix_bits(code(cells.first) + index + 1) >> 11) * 0x1p-53;
    const auto found =
      std::ranges::upper_bound(cells_.begin() + cells.first, cells_.begin() + cells.last - 1,
        mass({0, cells.first}) + (index + jitter) * stratum, {}, &Cell::mass);
    add(found - cells_.begin(), stratum);
  }
  return sites;
}

} // namespace litho
