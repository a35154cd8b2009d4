#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

/// The vector kernel that takes in a continuous property.
namespace litho::kernels
{

/// Kept values lie in panels: for each realization in turn, this many cells side by side.
inline constexpr std::size_t panel_cells = 64;

/// The running sums of some cells. They are of offsets from the cell's first value, rounded to
/// floats, so a large mean costs no precision.
struct MomentTile
{
  static constexpr std::size_t cells = 4 * panel_cells;

  std::array<double, cells> count;
  std::array<double, cells> origin;
  std::array<double, cells> sum;
  std::array<double, cells> squares;
};

/// Replaces a tile of values with their natural logarithms. Returns false, and leaves them as they
/// were, if one that is not NaN is not positive and finite.
bool take_logarithms(double* values);

/// Adds a tile of one realization's values, in which NaN is missing. Unless `kept` is null, the
/// offsets go there, with `panel_stride` floats from one panel to the next. Returns a hash of the
/// values.
std::uint64_t add_moments(
  const double* values, MomentTile& tile, float* kept, std::size_t panel_stride);

} // namespace litho::kernels
