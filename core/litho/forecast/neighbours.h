#pragma once

#include "litho/forecast/hole_log.h"

namespace litho
{

using HoleLogs = std::span<const HoleLog* const>;

/// A drilled cell that some sites are forecast from.
struct Neighbour
{
  const HoleLog* hole;
  std::size_t cell;
  float weight;

  [[nodiscard]] const Node& node() const { return hole->cells[cell].node; }
};

/// The drilled cells that are most related to some sites, which hold these units; the most first.
[[nodiscard]] std::vector<Neighbour> neighbours_of(
  const Pool& pool, HoleLogs holes, std::span<const Site> sites, const Channels& units);

/// One channel in some drilled cells, for one batch.
struct LoggedChannel
{
  LoggedChannel(
    std::span<const Neighbour> cells, std::size_t batch, std::size_t channel, const Draws& draws);

  /// Of the cells in which it varies.
  std::vector<Node> nodes;
  std::vector<float> deviations;
  /// In deviations, with rows of zeros up to a padded count.
  Rows departures;
};

/// For each of a correlogram's first `variants`, the correlations of `rows` with `columns`, whose
/// count is padded.
[[nodiscard]] std::vector<Rows> correlations(const Correlogram& correlogram, std::size_t channel,
  std::span<const Node> rows, std::span<const Node> columns, std::size_t variants);

} // namespace litho
