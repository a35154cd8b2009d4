#pragma once

#include "litho/stack/tile_reader.h"
#include "litho/stack/value_stack.h"

namespace litho
{

/// The scales of one tile's cells. Survey every realization, settle, and then turn each into
/// levels.
class TileScales
{
public:
  /// Takes values into their cells' ranges, and returns how many are NaN.
  std::size_t survey(const TileValues& values);
  void settle();

  [[nodiscard]] ValueScale operator[](std::size_t cell) const
  {
    return {doubles_.lowest[cell], doubles_.highest[cell]};
  }
  /// `hidden` is empty, or has the tile's flags, as in `Realization`.
  void to_levels(const TileValues& values, std::span<const std::uint8_t> hidden, Word* row) const;

  /// Frees all that is kept for each cell. What follows stays.
  void forget_cells();
  /// Of the finite values.
  [[nodiscard]] ValueScale range() const { return range_; }
  /// How many cells have one.
  [[nodiscard]] std::size_t filled_cells() const { return filled_cells_; }
  /// The most by which a value is out.
  [[nodiscard]] double error() const { return error_; }

private:
  template <typename T>
  struct Ranges
  {
    Buffer<T> lowest;
    Buffer<T> highest;

    void cover(std::size_t cells);
  };

  /// Floats have their own until `settle`, because they compare twice as fast.
  Ranges<float> floats_;
  Ranges<double> doubles_;
  Buffer<double> origins_;
  Buffer<double> factors_;
  bool any_by_ratios_ = false;
  bool all_within_ = true;
  ValueScale range_;
  std::size_t filled_cells_ = 0;
  double error_ = 0;
};

} // namespace litho
