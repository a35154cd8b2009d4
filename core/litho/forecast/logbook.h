#pragma once

#include "litho/forecast/hole_log.h"

namespace litho
{

/// Reads holes for forecasts of one pool.
class Logbook
{
public:
  /// Both must outlive it. Collective.
  Logbook(const Pool& pool, const Drillable& drillable, Ranks& ranks)
      : pool_(pool)
      , drillable_(drillable)
      , nodes_(pool.nodes(drillable.ids, ranks))
  {
  }

  [[nodiscard]] const Pool& pool() const { return pool_; }
  [[nodiscard]] const Drillable& drillable() const { return drillable_; }
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }

  [[nodiscard]] HoleLog read(const HoleCells& hole) const
  {
    return {pool_, drillable_, nodes_, hole};
  }
  [[nodiscard]] std::vector<HoleLog> read(
    std::span<const HoleCells> holes, Executor& executor) const
  {
    return executor.map_ranges(
      holes.size(), 1, [&](Range hole) { return read(holes[hole.first]); });
  }

private:
  const Pool& pool_;
  const Drillable& drillable_;
  std::vector<Node> nodes_;
};

template <typename T = HoleLog>
[[nodiscard]] std::vector<const T*> addresses_of(std::type_identity_t<std::span<const T>> items)
{
  std::vector<const T*> addresses;
  for (const T& item : items)
    addresses.push_back(&item);
  return addresses;
}

} // namespace litho
