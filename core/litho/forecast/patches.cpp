#include "litho/forecast/patches.h"

#include "litho/statistics/random.h"

#include <numeric>

namespace litho
{
namespace
{

constexpr std::size_t patch_count = 8;
constexpr std::size_t most_cells = 4'000;
/// Over all patches and channels.
constexpr double most_pairs = 16e6;

/// When each plane along an axis joins a patch. Neighbours share half of their luck.
std::vector<int> turns_along(int planes, Random& random)
{
  constexpr int run = 4;
  std::vector<std::pair<double, int>> keys(planes);
  const int phase = static_cast<int>(random.uniform() * run);
  double shared = 0;
  for (int plane = 0; plane < planes; ++plane)
  {
    if (plane == 0 || plane % run == phase)
      shared = random.uniform();
    keys[plane] = {shared + random.uniform(), plane};
  }
  std::ranges::sort(keys);
  std::vector<int> turns(planes);
  for (int turn = 0; turn < planes; ++turn)
    turns[keys[turn].second] = turn;
  return turns;
}

/// The first places in the order to join a patch, as they do.
std::vector<std::size_t> patch_places(const CellOrder& order, std::uint32_t patch)
{
  Random random(patch, 1);
  std::array<std::vector<int>, 3> turns;
  for (int axis = 0; axis < 3; ++axis)
    turns[axis] = turns_along(order.lattice().high[axis] + 1, random);
  std::vector<std::pair<int, std::size_t>> joined;
  int latest = node_limit;
  const auto cut = [&] {
    std::ranges::sort(joined);
    joined.resize(std::min(joined.size(), most_cells));
  };
  for (std::size_t place = 0; place < order.size(); ++place)
  {
    const Node node = node_of(order.code(place));
    if (const int turn = std::max({turns[0][node[0]], turns[1][node[1]], turns[2][node[2]]});
        turn < latest)
      joined.emplace_back(turn, place);
    if (joined.size() == 2 * most_cells)
    {
      cut();
      latest = joined.back().first;
    }
  }
  cut();
  std::vector<std::size_t> places(joined.size());
  std::ranges::transform(joined, places.begin(), [](const auto& cell) { return cell.second; });
  return places;
}

/// How many of the first cells have so many pairs.
std::size_t cells_within(const Channels& channels, double pairs)
{
  std::array<std::size_t, 256> seen{};
  for (const Channels::Entry& entry : channels.entries)
    if ((pairs -= seen[entry.channel]++) < 0)
      return entry.cell;
  return channels.cells();
}

} // namespace

std::vector<Patch> sample_patches(const CellOrder& order, const Gather& gather, Channels::Kind kind,
  const Draws& draws, Executor& executor)
{
  const std::size_t count = order.size() <= most_cells ? 1 : patch_count;
  const auto places =
    executor.map_ranges(count, 1, [&](Range patch) { return patch_places(order, patch.first); });
  std::vector<CellId> ids;
  for (const auto& own : places)
    for (const std::size_t place : own)
      ids.push_back(order.id(place));
  const Excerpt excerpt = gather(ids);

  return executor.map_ranges(count, 1, [&](Range index) {
    const std::vector<std::size_t>& own = places[index.first];
    std::vector<std::size_t> cells(own.size());
    std::iota(cells.begin(), cells.end(), index.first * own.size());
    Patch patch{{}, {excerpt.stack(), cells, kind, draws}};
    if (const std::size_t kept = cells_within(patch.channels, most_pairs / count);
        kept < own.size())
      patch.channels = {excerpt.stack(), std::span(cells).first(kept), kind, draws};
    for (std::size_t cell = 0; cell < patch.channels.cells(); ++cell)
      patch.nodes.push_back(node_of(order.code(own[cell])));
    return patch;
  });
}

} // namespace litho
