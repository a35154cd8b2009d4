#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

/// The vector kernel that takes in a continuous property.
namespace litho::kernels
{

/// Kept values lie in panels: for each realization in turn, this many cells side by side.
inline constexpr std::size_t panel_cells = 64;

/// The running sums of some cells. They are of offsets from the cell's first value, so a large
/// mean costs no precision.
struct MomentTile
{
  static constexpr std::size_t cells = 16 * panel_cells;

  std::array<double, cells> count;
  std::array<double, cells> origin;
  std::array<double, cells> sum;
  std::array<double, cells> squares;
};

/// Replaces a tile of values with their natural logarithms. Returns false, and leaves them as they
/// were, if one that is not NaN is not positive and finite.
bool take_logarithms(double* values);

/// The most realizations that `add_moments` takes at once.
inline constexpr std::size_t moment_rows = 8;

/// Where the offsets of some realizations are kept as floats. The sums are then of those floats.
/// Only the hashes are kept if `first` is null.
struct KeptRows
{
  float* first = nullptr;
  /// Floats from one panel to the next.
  std::size_t panel_stride = 0;
  /// A hash for each realization, which its values go into.
  std::uint64_t* hashes = nullptr;
};

/// Adds a tile of values, in which NaN is missing, from each of some successive realizations.
void add_moments(std::span<const float* const> rows, MomentTile& tile, const KeptRows& kept);
void add_moments(std::span<const double* const> rows, MomentTile& tile, const KeptRows& kept);

} // namespace litho::kernels
