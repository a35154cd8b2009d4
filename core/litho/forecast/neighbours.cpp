#include "litho/forecast/neighbours.h"

namespace litho
{
namespace
{

constexpr std::size_t most_neighbours = 48;
constexpr std::size_t most_holes = 16;
constexpr std::size_t probe_count = 12;

std::vector<const HoleLog*> nearest_holes(HoleLogs holes, std::span<const Site> sites)
{
  std::vector<const HoleLog*> nearest(holes.begin(), holes.end());
  if (nearest.size() <= most_holes)
    return nearest;
  const NodeBox middle{sites[sites.size() / 2].node, sites[sites.size() / 2].node};
  std::ranges::nth_element(nearest, nearest.begin() + most_holes, {}, [&](const HoleLog* hole) {
    return std::pair(hole->box.distance(middle), morton_code(hole->cells[0].node));
  });
  nearest.resize(most_holes);
  return nearest;
}

} // namespace

std::vector<Neighbour> neighbours_of(
  const Pool& pool, HoleLogs holes, std::span<const Site> sites, const Channels& units)
{
  // A few of the sites stand for them all.
  const std::size_t probes = std::min(probe_count, sites.size());
  std::array<Node, probe_count> nodes;
  Rows deviations = Rows::Zero(pool.field().census.stack().layout.units, probe_count);
  for (std::size_t probe = 0; probe < probes; ++probe)
  {
    const std::size_t site = (2 * probe + 1) * sites.size() / (2 * probes);
    nodes[probe] = sites[site].node;
    for (auto [row, last] = units.rows_of(site); row < last; ++row)
      deviations(pool.field().values ? 0 : units.entries[row].channel, probe) +=
        units.entries[row].deviation;
  }

  std::vector<Neighbour> found;
  for (const HoleLog* hole : nearest_holes(holes, sites))
    for (std::size_t cell = 0; cell < hole->cells.size(); ++cell)
    {
      if (!hole->cells[cell].tells)
        continue;
      // Cells with no unit in common may still be related.
      Eigen::Array<float, 1, probe_count> shared;
      shared.setConstant(0.01F);
      const Channels& kriged = hole->batches[0].kriged;
      for (auto [row, last] = kriged.rows_of(cell); row < last; ++row)
        shared += deviations.row(kriged.entries[row].channel) * kriged.entries[row].deviation;
      float weight = 1e-9F;
      for (std::size_t probe = 0; probe < probes; ++probe)
        weight +=
          shared[probe] * pool.correlogram().relatedness(hole->cells[cell].node - nodes[probe]);
      found.push_back({hole, cell, weight});
    }

  const auto same_cell = [](const Neighbour& a, const Neighbour& b) {
    return a.hole->cells[a.cell].id == b.hole->cells[b.cell].id;
  };
  const auto before = [](const Neighbour& a, const Neighbour& b) {
    return a.weight != b.weight ? a.weight > b.weight
                                : morton_code(a.node()) < morton_code(b.node());
  };
  const auto last = found.begin() + std::min(found.size(), 2 * most_neighbours);
  std::nth_element(found.begin(), last, found.end(), before);
  std::sort(found.begin(), last, before);
  found.erase(std::unique(found.begin(), last, same_cell), found.end());
  found.resize(std::min(found.size(), most_neighbours));
  return found;
}

LoggedChannel::LoggedChannel(
  std::span<const Neighbour> cells, std::size_t batch, std::size_t channel, const Draws& draws)
{
  std::vector<const float*> rows;
  for (const Neighbour& neighbour : cells)
  {
    const Channels& kriged = neighbour.hole->batches[batch].kriged;
    for (auto [row, last] = kriged.rows_of(neighbour.cell); row < last; ++row)
      if (kriged.entries[row].channel == channel)
      {
        nodes.push_back(neighbour.node());
        deviations.push_back(kriged.entries[row].deviation);
        rows.push_back(&kriged.departures(row, 0));
      }
  }
  departures.setZero(padded(rows.size()), draws.width());
  for (std::size_t row = 0; row < rows.size(); ++row)
    departures.row(row) = Row::Map(rows[row], draws.width()) * (1 / deviations[row]);
}

std::vector<Rows> correlations(const Correlogram& correlogram, std::size_t channel,
  std::span<const Node> rows, std::span<const Node> columns, std::size_t variants)
{
  const bool symmetric = rows.data() == columns.data();
  std::vector<Rows> found(variants,
    Rows::Zero(symmetric ? padded(rows.size()) : std::ssize(rows), padded(columns.size())));
  for (std::size_t row = 0; row < rows.size(); ++row)
    for (std::size_t column = 0; column < (symmetric ? row : columns.size()); ++column)
    {
      const Correlogram::Variants own = correlogram.at(rows[row] - columns[column], channel);
      for (std::size_t variant = 0; variant < variants; ++variant)
      {
        found[variant](row, column) = own[variant];
        if (symmetric)
          found[variant](column, row) = own[variant];
      }
    }
  for (std::size_t variant = 0; symmetric && variant < variants; ++variant)
    found[variant].matrix().diagonal().setOnes();
  return found;
}

} // namespace litho
