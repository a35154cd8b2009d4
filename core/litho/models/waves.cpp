#include "litho/models/waves.h"

#include <complex>

namespace litho
{

void add_waves(const Waves& waves, const LayerGrid& grid, Random& random, std::span<float> field)
{
  const bool is_surface = waves.lengths[2] == 0;
  const double amplitude = waves.deviation * std::sqrt(2.0 / waves.count);
  const int width = grid.cells[0];
  std::vector<float> cosines(width);
  std::vector<float> sines(width);
  std::vector<std::complex<float>> rows(grid.cells[1]);
  for (int wave = 0; wave < waves.count; ++wave)
  {
    const double along_x = random.normal(0, 1 / waves.lengths[0]);
    const double along_y = random.normal(0, 1 / waves.lengths[1]);
    const double down = is_surface ? 0 : random.normal(0, 1 / waves.lengths[2]);
    const double phase = random.angle();
    for (int i = 0; i < width; ++i)
    {
      cosines[i] = amplitude * std::cos(along_x * grid.centre(0, i) + phase);
      sines[i] = amplitude * std::sin(along_x * grid.centre(0, i) + phase);
    }
    for (int j = 0; j < grid.cells[1]; ++j)
      rows[j] = std::polar(1.0, along_y * grid.centre(1, j));
    float* values = field.data();
    for (int k = 0; k < (is_surface ? 1 : grid.cells[2]); ++k)
    {
      const std::complex<float> layer(std::polar(1.0, down * grid.depth(k)));
      for (const std::complex<float> row : rows)
      {
        const std::complex<float> turn = row * layer;
        for (int i = 0; i < width; ++i)
          *values++ += cosines[i] * turn.real() - sines[i] * turn.imag();
      }
    }
  }
}

} // namespace litho
