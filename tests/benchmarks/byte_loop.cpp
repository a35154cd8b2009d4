// The baseline L: cell entropy from a byte a value, in blocks that fit the cache, vectorised by
// the compiler for this processor, on all cores.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

extern "C" void byte_loop(const std::uint8_t* stack, std::size_t realizations, std::size_t cells,
  std::size_t units, float* entropy)
{
  constexpr std::size_t block = 4096;
  std::vector<float> n_log_n(realizations + 1);
  for (std::size_t n = 1; n <= realizations; ++n)
    n_log_n[n] = static_cast<float>(n * std::log2(n));

#pragma omp parallel for
  for (std::size_t first = 0; first < cells; first += block)
  {
    const std::size_t size = std::min(block, cells - first);
    std::vector<std::uint16_t> table(units * block);
    for (std::size_t realization = 0; realization < realizations; ++realization)
      for (std::size_t unit = 0; unit < units; ++unit)
      {
        const std::uint8_t* __restrict values = stack + realization * cells + first;
        std::uint16_t* __restrict counts = &table[unit * block];
        for (std::size_t i = 0; i < size; ++i)
          counts[i] += values[i] == static_cast<std::uint8_t>(unit);
      }
    for (std::size_t i = 0; i < size; ++i)
    {
      float sum = n_log_n[realizations];
      for (std::size_t unit = 0; unit < units; ++unit)
        sum -= n_log_n[table[unit * block + i]];
      entropy[first + i] = sum / realizations;
    }
  }
}
