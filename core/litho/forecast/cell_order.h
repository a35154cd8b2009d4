#pragma once

#include "litho/forecast/nodes.h"
#include "litho/measures/census.h"
#include "litho/parallel/numbering.h"

namespace litho
{

/// A block of the lattice, and its run of a `CellOrder`.
struct Tile
{
  Range cells;
  NodeBox box;
};

/// A cell at which a forecast is made.
struct Site
{
  CellId id;
  Node node;
  /// Of the cells that it stands for.
  double mass;
};

/// The uncertain cells of all ranks, along a Morton curve. Every rank has the same, and the order
/// does not depend on how the grid is split.
class CellOrder
{
public:
  static constexpr std::size_t sites_per_tile = 64;

  /// `codes` has the Morton code of each of this rank's cells. A cell's mass is its entropy times
  /// its weight; `weights` may be empty. Collective.
  CellOrder(const Census& census, const Numbering& numbering, std::span<const Word> codes,
    std::span<const double> weights, Executor& executor);

  [[nodiscard]] std::size_t size() const { return cells_.size(); }
  [[nodiscard]] CellId id(std::size_t place) const { return cells_[place].id; }
  [[nodiscard]] Word code(std::size_t place) const { return cells_[place].code; }
  [[nodiscard]] double mass(Range cells) const;
  /// The cells whose codes are from the one to the other.
  [[nodiscard]] Range between(Word lowest, Word highest) const;
  /// Of all cells, certain ones too.
  [[nodiscard]] const NodeBox& lattice() const { return lattice_; }

  /// At most `most` tiles that hold all the cells, in order. Where that is too few for every cell
  /// to be a site, tiles grow with their distance from the nearest of `foci`.
  [[nodiscard]] std::vector<Tile> tiles(std::span<const NodeBox> foci, std::size_t most) const;

  /// All of a tile's cells, or a systematic sample in proportion to mass if they are over `most`.
  [[nodiscard]] std::vector<Site> sites(Range cells, std::size_t most = sites_per_tile) const;

private:
  struct Cell
  {
    Word code;
    CellId id;
    /// Of this cell and all before it.
    double mass;
  };

  [[nodiscard]] Tile tile_of(Range cells) const;

  std::vector<Cell> cells_;
  NodeBox lattice_;
};

} // namespace litho
