#pragma once

#include "litho/stack/realization_stack.h"
#include "litho/stack/tile_reader.h"
#include "litho/stack/value_histogram.h"
#include "litho/stack/value_packer.h"

namespace litho
{

/// Packs a continuous property. A cell's levels need its range, and classes may need the values'
/// distribution, so the first pass surveys. It also packs what it can while a tile is in the cache,
/// and a second pass does what is left. Classes come from the values as they are read, and not as
/// they are kept.
class ValueStacker
{
public:
  /// Makes the first pass.
  ValueStacker(RealizationSource& source, const StackOptions& options, Executor& executor);

  /// Only if the options leave the bin edges to be found.
  [[nodiscard]] const kernels::Wholeness& wholeness() const { return found_.wholeness; }

  [[nodiscard]] BuiltStack pack();

private:
  struct Tile
  {
    TileScales scales;
    /// Whether its classes wait for the bin edges, or for the outcomes of missing and outside.
    bool classes_wait = false;
    bool values_wait = false;
  };

  /// What one task works with.
  struct Task
  {
    std::span<const Realization> batch;
    /// The batch's first realization.
    std::size_t first;
    bool is_last_batch;
    TileReader reader;
    Findings findings;
    Buffer<Word> rows;
  };

  /// Calls visit(task, tile) for every tile of every batch. Tiles in the same run of `grain` are
  /// never visited at the same time.
  template <typename Visit>
  Findings sweep(std::size_t grain, const Visit& visit);
  /// `histogram` is null unless the bin edges are to be found.
  void survey(Task& task, std::size_t tile, ValueHistogram* histogram);
  void put_classes(Task& task, std::size_t tile, std::size_t member, const TileValues& values);
  void put_values(Task& task, std::size_t tile, bool with_classes);
  [[nodiscard]] std::span<const std::uint8_t> flags_of(
    const Realization& realization, std::size_t tile) const;

  RealizationSource& source_;
  const StackOptions& options_;
  Executor& executor_;
  Packer classes_;
  ValuePacker values_;
  std::vector<Tile> tiles_;
  std::vector<double> edges_;
  ValueHistogram histogram_;
  Findings found_;
  bool fractions_ = false;
};

} // namespace litho
