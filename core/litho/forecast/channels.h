#pragma once

#include "litho/forecast/draws.h"
#include "litho/stack/stack_view.h"

namespace litho
{

/// Some cells as numbers that can be kriged. A cell has a row for each channel that varies in it.
struct Channels
{
  enum class Kind
  {
    /// A channel for each unit: 1 where the cell holds it, and 0 elsewhere.
    Units,
    /// One for "missing" too.
    Outcomes,
    /// One channel: the normal score of ordered units.
    Scores
  };

  struct Entry
  {
    std::uint32_t cell;
    std::uint32_t channel;
    float mean;
    float deviation;
  };

  Channels() = default;
  Channels(
    const StackView& stack, std::span<const std::size_t> cells, Kind kind, const Draws& draws);

  [[nodiscard]] std::size_t cells() const { return starts.size() - 1; }
  [[nodiscard]] Range rows_of(std::size_t cell) const { return {starts[cell], starts[cell + 1]}; }
  /// The rows of each channel, by channel.
  [[nodiscard]] std::vector<std::vector<std::size_t>> by_channel() const;

  /// One for each row.
  std::vector<Entry> entries;
  /// From the row's mean; 0 where the cell is missing.
  Rows departures;
  /// For each cell, the draws' weights; 0 where it is missing.
  Rows weights;
  std::vector<std::size_t> starts{0};
};

} // namespace litho
