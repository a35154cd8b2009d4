#pragma once

#include <span>

namespace litho::kernels
{

/// The Jensen-Shannon divergence in bits between N(0, 1) and N(shifts[i], ratios[i]^2), to within
/// 1e-5. Each ratio is above 0 and at most 1.
void normal_jensen_shannon(const float* shifts, const float* ratios, std::span<float> bits);

} // namespace litho::kernels
