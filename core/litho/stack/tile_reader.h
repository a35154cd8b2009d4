#pragma once

#include "litho/stack/kernels/packing.h"
#include "litho/stack/packer.h"
#include "litho/stack/realization_source.h"
#include "litho/stack/unit_catalog.h"

#include <array>
#include <set>

namespace litho
{

/// What the values of some tiles held.
struct Findings
{
  kernels::Wholeness wholeness;
  /// Like `wholeness`, this leaves out copies.
  std::uint64_t missing = 0;
  bool any_missing = false;
  bool any_outside = false;
  /// Codes that the catalog lacks; collecting stops a little past `max_codes`.
  std::set<Code> new_codes;

  void add(const Findings& other);
  [[nodiscard]] bool may_hold_marker() const;
};

/// One realization's values in a whole tile, with NaN for what is missing and past the last cell.
using TileValues = std::variant<std::span<const float>, std::span<const double>>;

/// Turns one realization's numbers into outcomes, a tile at a time. One for each thread.
class TileReader
{
public:
  TileReader(
    const StackOptions& options, std::size_t tile_cells, std::span<const std::uint8_t> copies);

  /// A whole tile of doubles, with NaN for what is missing and past the last cell.
  [[nodiscard]] std::span<double> values(const Realization& realization, Range cells);

  /// The same values, which are left where they lie if none needs changing.
  [[nodiscard]] TileValues view(const Realization& realization, Range cells);

  /// The tile that `values` last gave, with NaN for copies too.
  [[nodiscard]] std::span<double> without_copies(Range cells);

  /// Call before `units`, and again when the catalog has changed.
  void use(const UnitCatalog& catalog, const Realization& realization);

  /// The outcomes are of no use if `findings` gains new codes, or values that are missing or
  /// outside when the catalog has no outcome for that.
  const std::uint8_t* units(const Realization& realization, Range cells, Findings& findings);

  /// "Outside" is the outcome after the bins.
  const std::uint8_t* bins(const TileValues& values, const Realization& realization, Range cells,
    std::span<const double> edges, std::uint8_t missing, Findings& findings);

private:
  [[nodiscard]] bool has_copies(Range cells) const;
  template <typename T>
  [[nodiscard]] bool is_no_data(T value) const;
  template <typename T>
  void look_up(const T* values, const std::uint8_t* hidden, std::size_t count, Findings& findings);
  void settle_outside(
    const Realization& realization, Range cells, std::uint8_t outcome, Findings& findings);
  /// Counts the marks of missing values and replaces them with their outcome.
  void settle_missing(Range cells, std::uint8_t outcome, Findings& findings);

  const StackOptions& options_;
  std::size_t tile_cells_;
  std::span<const std::uint8_t> copies_;
  const UnitCatalog* catalog_ = nullptr;
  std::vector<std::uint64_t> keys_;
  std::vector<std::uint8_t> labels_;
  alignas(64) std::array<double, Packer::max_tile_cells> values_{};
  alignas(64) std::array<std::uint8_t, Packer::max_tile_cells> outcomes_{};
};

} // namespace litho
