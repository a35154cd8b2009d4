#pragma once

#include "litho/kernels/bit_columns.h"
#include "litho/measures/census.h"

/// Vector kernels that count units in packed cells.
namespace litho::kernels
{

/// Fills census[cell] and entropy[cell] for each cell of the range.
void take_census(const StackView& stack, Range cells, const Word* all_realizations,
  const double* n_log2_n, CellCensus* census, double* entropy);

/// counts[(cell - cells.first) * units + unit] = the realizations in which the cell holds the unit.
void count_units(const Census& census, Range cells, std::uint32_t* counts);

/// A cell's table of counts against the picked cell, over the realizations where both are valid.
/// The sums are of n log2 n.
struct PairTable
{
  double entries = 0;
  double cell_totals = 0;
  double picked_totals = 0;
  std::uint32_t realizations = 0;
  std::uint8_t cell_units = 0;
  std::uint8_t picked_units = 0;
};

/// The picked cell, as one set of realizations for each of its units.
struct PickedUnits
{
  PickedUnits(const Census& census, std::size_t cell);

  BitColumns sets;
  /// The sets' sizes, filled up with zeros as they are.
  std::vector<std::int64_t> sizes;
  /// Its table against a cell that is certain and never missing.
  PairTable against_certain;
};

/// tables[cell - cells.first] for each cell of the range.
void tabulate_pairs(
  const Census& census, const PickedUnits& picked, Range cells, PairTable* tables);

} // namespace litho::kernels
