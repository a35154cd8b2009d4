#include "litho/forecast/hole_log.h"

namespace litho
{
namespace
{

/// Adds to `soft` what one logged property says of the units in the same cell, by a regression over
/// the hole's cells in the other fold. These are the soft indicators of Markov-Bayes kriging.
void add_soft_indicators(const Channels& own, const Channels& seen, const Draws& draws, Rows& soft)
{
  const auto each_pair = [&](const auto& visit) {
    for (std::size_t row = 0; row < own.entries.size(); ++row)
      for (auto [from, last] = seen.rows_of(own.entries[row].cell); from < last; ++from)
        visit(row, from, own.entries[row].channel, seen.entries[from].channel);
  };
  for (std::size_t fold = 0; fold < 2; ++fold)
  {
    const auto taught = Eigen::seqN(draws.fold(1 - fold).first, draws.fold(1 - fold).size());
    const auto told = Eigen::seqN(draws.fold(fold).first, draws.fold(fold).size());
    Rows products = Rows::Zero(own.by_channel().size(), seen.by_channel().size());
    Rows squares = products + 1;
    each_pair([&](std::size_t row, std::size_t from, std::size_t unit, std::size_t channel) {
      const auto weighed = seen.departures(from, taught) * draws.weights(taught);
      products(unit, channel) += (weighed * own.departures(row, taught)).sum();
      squares(unit, channel) += (weighed * seen.departures(from, taught)).sum();
    });
    each_pair([&](std::size_t row, std::size_t from, std::size_t unit, std::size_t channel) {
      soft(row, told) +=
        seen.departures(from, told) * (products(unit, channel) / squares(unit, channel));
    });
  }
}

HoleLog::Batch read_batch(const Drillable& drillable, const HoleCells& cells, const Draws& draws)
{
  using Kind = Channels::Kind;
  HoleLog::Batch batch;
  for (const LoggedProperty& logged : drillable.logged)
    batch.seen.emplace_back(
      logged.stack, cells, logged.has_values() ? Kind::Scores : Kind::Outcomes, draws);
  const LoggedProperty* values = drillable.find(LoggedProperty::Kind::OwnValues);
  batch.kriged = values ? batch.seen[values - drillable.logged.data()]
                        : Channels(drillable.own, cells, Kind::Units, draws);
  if (drillable.sees_own())
    return batch;
  Rows soft = Rows::Zero(batch.kriged.departures.rows(), draws.width());
  for (const Channels& seen : batch.seen)
    add_soft_indicators(batch.kriged, seen, draws, soft);
  batch.kriged.departures = soft / batch.seen.size();
  return batch;
}

} // namespace

HoleLog::HoleLog(
  const Pool& pool, const Drillable& drillable, std::span<const Node> nodes, const HoleCells& hole)
    : resolves_cells(drillable.sees_own())
{
  for (const Draws& draws : pool.batches())
    batches.push_back(read_batch(drillable, hole, draws));
  for (const std::size_t cell : hole)
  {
    bool tells = false;
    for (const Batch& batch : batches)
      for (const Channels& seen : batch.seen)
        tells |= seen.rows_of(cells.size()).size() > 0;
    cells.push_back({cell, drillable.ids[cell], nodes[cell], tells});
    box.add({nodes[cell], nodes[cell]});
  }
}

} // namespace litho
