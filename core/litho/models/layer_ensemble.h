#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace litho
{

enum class LayerModel
{
  /// Wellmann (2013): one layer with top N(30, 5) m deep and thickness N(30, 5) m. 1 m cells.
  Planar,
  /// Adds the paper's fold along x: amplitude N(3, 3) m, period N(80, 5) m, any phase.
  Folded,
  /// Six undulating units cut by a normal fault, in a box of 1000 x 800 x 500 m.
  Faulted,
  /// In a box of 600 x 400 x 300 m. `draw_ore_body` draws it.
  OreBody
};

[[nodiscard]] constexpr std::size_t unit_count(LayerModel model)
{
  return model == LayerModel::Faulted ? 6 : 3;
}

/// A regular grid from x = y = 0, with its top at z = 0. Cells run x fastest, z slowest, upwards.
struct LayerGrid
{
  std::array<int, 3> cells{};
  std::array<double, 3> spacing{};
  /// A part of a larger grid starts at these cells, and has `layers_above` over it.
  std::array<int, 2> first_column{};
  int layers_above = 0;

  [[nodiscard]] std::size_t cell_count() const
  {
    return std::size_t{1} * cells[0] * cells[1] * cells[2];
  }

  /// Of a cell, along x or y.
  [[nodiscard]] double centre(int axis, int index) const
  {
    return (first_column[axis] + index + 0.5) * spacing[axis];
  }
  /// Of a layer's centre.
  [[nodiscard]] double depth(int k) const
  {
    return (layers_above + cells[2] - k - 0.5) * spacing[2];
  }

  /// The cells between these grid lines: low and high along x, then y, then z.
  [[nodiscard]] LayerGrid part(std::span<const int, 6> lines) const
  {
    const auto count = [&](int axis) { return std::max(lines[2 * axis + 1] - lines[2 * axis], 0); };
    return {{count(0), count(1), count(2)}, spacing, {lines[0], lines[2]}, cells[2] - lines[5]};
  }
};

/// A count of 0 takes the model's own. Throws on negative counts and past a billion cells.
[[nodiscard]] LayerGrid layer_grid(LayerModel model, std::array<int, 3> cells);

/// Writes one realization's units, numbered from 0 at the top. It depends on the seed and its own
/// number alone, so realizations can be made in any order.
void draw_layers(LayerModel model, const LayerGrid& grid, std::uint32_t seed,
  std::uint32_t realization, std::span<std::uint8_t> units);

} // namespace litho
