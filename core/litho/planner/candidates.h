#pragma once

#include "litho/forecast/drillable.h"
#include "litho/geometry/polyline.h"
#include "litho/measures/census.h"

namespace litho
{

struct Candidate
{
  Polyline path;
  HoleCells hole;
  double cost = 0;
};

/// Some candidates, by index.
using Choice = std::vector<std::size_t>;

[[nodiscard]] std::vector<HoleCells> holes_of(
  std::span<const Candidate> candidates, std::span<const std::size_t> choice);

/// The steepest holes at the middles of `count` equal parts of the ground that has collars.
[[nodiscard]] Choice evenly_spaced(std::span<const Candidate> candidates, std::size_t count);

/// Those that in turn run through the most entropy that no earlier one does.
[[nodiscard]] Choice at_highest_entropy(std::span<const Candidate> candidates,
  std::span<const HoleCells> committed, const Census& drillable, std::size_t count);

} // namespace litho
