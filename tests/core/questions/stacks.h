#pragma once

#include "litho/error.h"
#include "litho/stack/packer.h"

#include <gtest/gtest.h>
// As in the core, so that the same targets are listed.
#define HWY_WANT_AVX3_DL
#include <hwy/targets.h>

#include <numeric>
#include <random>

namespace litho::testing
{

/// outcomes[realization][cell]
using Outcomes = std::vector<std::vector<std::uint8_t>>;

/// A third of the cells are certain, and a third hold two outcomes.
inline Outcomes random_outcomes(
  unsigned seed, std::size_t realizations, std::size_t cells, std::size_t outcomes)
{
  std::mt19937 random(seed);
  Outcomes all(realizations, std::vector<std::uint8_t>(cells));
  for (auto& realization : all)
    for (std::size_t cell = 0; cell < cells; ++cell)
      realization[cell] =
        (cell + random() % std::array<std::size_t, 3>{1, 2, outcomes}[cell % 3]) % outcomes;
  return all;
}

inline PackedStack pack(const Outcomes& outcomes, std::size_t units, bool has_missing = false)
{
  Executor executor;
  Packer packer(outcomes[0].size(), outcomes.size(), std::size_t{1} << 30);
  std::vector<std::uint8_t> unchanged(units + (has_missing ? 1 : 0));
  std::iota(unchanged.begin(), unchanged.end(), 0);
  packer.reserve(unchanged.size(), 0);
  for (std::size_t realization = 0; realization < outcomes.size(); ++realization)
  {
    std::vector<std::uint8_t> padded = outcomes[realization];
    padded.resize(packer.tiles() * packer.tile_cells());
    for (std::size_t tile = 0; tile < packer.tiles(); ++tile)
      packer.put(tile, realization, &padded[tile * packer.tile_cells()]);
  }
  std::vector<Unit> named;
  while (named.size() < units)
    named.push_back({static_cast<double>(named.size()), text(named.size())});
  return packer.finish(std::move(named), unchanged, executor);
}

template <typename Check>
void on_every_target(const Check& check)
{
  for (const auto target : hwy::SupportedAndGeneratedTargets())
  {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

} // namespace litho::testing
