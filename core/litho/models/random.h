#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>

namespace litho
{

/// Seeded draws that are the same with every standard library, which <random>'s distributions
/// are not.
class Random
{
public:
  Random(std::uint32_t seed, std::uint32_t stream)
      : engine_((std::uint64_t{seed} << 32) | stream)
  {
  }

  /// Uniform on [0, 1).
  double uniform() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }

  double angle() { return 2 * std::numbers::pi * uniform(); }

  double normal(double mean, double deviation)
  {
    const double radius = std::sqrt(-2 * std::log1p(-uniform()));
    return mean + deviation * radius * std::cos(angle());
  }

private:
  std::mt19937_64 engine_;
};

} // namespace litho
