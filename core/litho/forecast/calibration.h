#pragma once

#include "litho/forecast/forecaster.h"

namespace litho
{

/// The link that fits these held-out forecasts best, which are all for one batch. Its sharpness is
/// 0 if they do no better than chance.
[[nodiscard]] kernels::Link calibrate(std::span<const SiteForecasts* const> forecasts);

/// The whole model's link, with a blend of its own as far as these forecasts prove that they need
/// one, as where geology differs from the rest.
[[nodiscard]] kernels::Link localise(const kernels::Link& link, const SiteForecasts& forecasts);

} // namespace litho
