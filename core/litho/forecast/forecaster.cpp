#include "litho/forecast/forecaster.h"

#include "litho/forecast/style_chances.h"

#include <numeric>

namespace litho
{
namespace
{

std::vector<bool> drilled_among(std::span<const Site> sites, HoleLogs holes)
{
  NodeBox box;
  for (const Site& site : sites)
    box.add({site.node, site.node});
  std::vector<bool> drilled(sites.size());
  for (const HoleLog* hole : holes)
    if (hole->resolves_cells && hole->box.distance(box) == 0)
      for (const HoleLog::Cell& cell : hole->cells)
        if (box.holds(cell.node))
          if (const auto site = std::ranges::find(sites, cell.id, &Site::id); site != sites.end())
            drilled[site - sites.begin()] = true;
  return drilled;
}

} // namespace

kernels::SiteRows SiteForecasts::rows(std::size_t site) const
{
  const Range own = units.rows_of(site);
  return {own.size(), static_cast<std::size_t>(draws->width()), &shares[own.first],
    &units.weights(site, 0), &units.departures(own.first, 0), &kriged(own.first, 0),
    &learnt.held_out(own.first, 0), &learnt.in_sample(own.first, 0)};
}

Forecaster::Forecaster(const Pool& pool, HoleLogs holes)
    : pool_(pool)
{
  for (const HoleLog* hole : holes)
    if (const auto repeats =
          [&](const HoleLog* other) {
            return std::ranges::equal(
              hole->cells, other->cells, {}, &HoleLog::Cell::id, &HoleLog::Cell::id);
          };
        !hole->cells.empty() && std::ranges::none_of(holes_, repeats))
      holes_.push_back(hole);
  variant_weights_ = variant_weights(pool, holes_);
}

std::vector<SiteForecasts> Forecaster::forecast(
  std::span<const Site> sites, const StackView& stack, std::size_t first, std::size_t batches) const
{
  std::vector<std::size_t> cells(sites.size());
  std::iota(cells.begin(), cells.end(), first);
  const std::vector<bool> resolved = drilled_among(sites, holes_);
  std::vector<SiteForecasts> forecasts(batches);
  std::vector<Neighbour> neighbours;
  for (std::size_t batch = 0; batch < batches; ++batch)
  {
    SiteForecasts& own = forecasts[batch];
    own.draws = &pool_.batches()[batch];
    own.units = {stack, cells, Channels::Kind::Units, *own.draws};
    own.resolved = resolved;
    for (const Channels::Entry& entry : own.units.entries)
      own.shares.push_back(entry.mean);
    if (batch == 0)
      neighbours = neighbours_of(pool_, holes_, sites, own.units);
    const Neighbourhood around{pool_, batch, sites, own.units, neighbours};
    own.kriged = krige(around, variant_weights_[batch]);
    own.learnt =
      neighbours.empty() ? Learnt{own.kriged, own.kriged} : learn_the_rest(around, own.kriged);
  }
  return forecasts;
}

} // namespace litho
