#pragma once

#include "litho/dependence/dependence.h"
#include "litho/measures/cell_volumes.h"
#include "litho/measures/census.h"

#include <array>
#include <cmath>

namespace litho
{

enum class PairEstimator
{
  /// For chance: docs/measures.md has the method.
  Corrected,
  PlugIn
};

/// One value a cell, in bits, from the realizations in which both it and the picked cell are
/// valid. NaN where there are none.
struct MutualInformationMaps
{
  std::span<double> mutual_information;
  /// The plug-in value that two unrelated cells show on average.
  std::span<double> noise_floor;
  std::span<double> joint_entropy;
  /// Of the cell, given the picked one.
  std::span<double> conditional_entropy;
};

struct MutualInformationTotals
{
  static constexpr std::array<double, 2> no_range{HUGE_VAL, -HUGE_VAL};

  Total size;
  Total mutual_information;
  Total noise_floor;
  /// Each map's least and greatest value, in their order, found while it is in the cache.
  std::array<std::array<double, 2>, 4> ranges{{no_range, no_range, no_range, no_range}};

  void add(const MutualInformationTotals& other);
};

/// The pick is cell `picked` of `source`, which may be the census itself or that of another
/// property, and has a valid realization. `itself` lists the census's cells that are the pick, and
/// so need no correction.
MutualInformationTotals mutual_information(const Census& census, const Census& source,
  std::size_t picked, std::span<const std::size_t> itself, PairEstimator estimator,
  const Dependence& dependence, const CellVolumes& volumes, const MutualInformationMaps& maps,
  Executor& executor);

} // namespace litho
