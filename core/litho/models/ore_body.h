#pragma once

#include "litho/models/layer_ensemble.h"

#include <string_view>

namespace litho
{

/// By their codes, from 0.
inline constexpr std::array<std::string_view, 5> ore_body_rocks{
  "Air", "Cover", "Hanging wall", "Lode", "Footwall"};

/// Writes one realization of a dipping copper lode under hills, which are the same in all. Grades
/// are in percent and densities in t/m3; both are NaN in the air.
void draw_ore_body(const LayerGrid& grid, std::uint32_t seed, std::uint32_t realization,
  std::span<std::uint8_t> rocks, std::span<float> grades, std::span<float> densities);

} // namespace litho
