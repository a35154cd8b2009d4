#include "litho/models/layer_ensemble.h"

#include "litho/base/error.h"
#include "litho/models/waves.h"

#include <algorithm>
#include <vector>

namespace litho
{
namespace
{

constexpr double pi = std::numbers::pi;
constexpr double max_cells = 1e9;
constexpr std::array<double, 3> faulted_size{1000, 800, 500};
constexpr std::array<double, 3> ore_body_size{600, 400, 300};

void draw_paper_model(bool folded, const LayerGrid& grid, Random& random, std::uint8_t* units)
{
  const double top = random.normal(30, 5);
  const double thickness = std::max(random.normal(30, 5), 0.0);
  const double amplitude = folded ? random.normal(3, 3) : 0;
  const double period = random.normal(80, 5);
  const double phase = random.angle();

  std::vector<double> tops(grid.cells[0]);
  for (int i = 0; i < grid.cells[0]; ++i)
    tops[i] = top + amplitude * std::sin(2 * pi * grid.centre(0, i) / period + phase);
  for (int k = 0; k < grid.cells[2]; ++k)
  {
    const double depth = grid.depth(k);
    for (int j = 0; j < grid.cells[1]; ++j)
      for (const double local_top : tops)
        *units++ = (depth > local_top) + (depth > local_top + thickness);
  }
}

void draw_faulted_model(const LayerGrid& grid, Random& random, std::uint8_t* units)
{
  constexpr std::array<double, unit_count(LayerModel::Faulted) - 1> contact_depths{
    10, 95, 175, 260, 345};
  const std::size_t columns = std::size_t{1} * grid.cells[0] * grid.cells[1];

  const double trace = random.normal(440, 25);
  const double strike = random.normal(0.15, 0.06);
  const auto run_per_depth = static_cast<float>(1 / std::tan(random.normal(62, 4) * pi / 180));
  const auto fault_throw = static_cast<float>(random.normal(70, 12));
  const double fold = random.normal(35, 5);

  std::vector<float> past_trace(columns);
  std::vector<float> shape(columns);
  for (std::size_t column = 0; column < columns; ++column)
  {
    const double x = grid.centre(0, column % grid.cells[0]);
    const double y = grid.centre(1, column / grid.cells[0]);
    past_trace[column] = x - trace - strike * (y - faulted_size[1] / 2);
    shape[column] = fold * std::cos(2 * pi * y / 900) + 0.03 * (300 - x);
  }
  // Each contact inherits the undulations above it, so uncertainty grows with depth.
  std::array<std::vector<float>, contact_depths.size()> contacts;
  for (std::size_t contact = 0; contact < contacts.size(); ++contact)
  {
    add_waves({6, contact == 0 ? 8.0 : 6.0, {300, 300, 0}}, grid, random, shape);
    contacts[contact] = shape;
    for (float& depth : contacts[contact])
      depth += contact_depths[contact];
  }

  std::vector<float> unfaulted(columns);
  for (int k = 0; k < grid.cells[2]; ++k, units += columns)
  {
    const auto depth = static_cast<float>(grid.depth(k));
    const float lifted = depth - fault_throw;
    for (std::size_t column = 0; column < columns; ++column)
      unfaulted[column] = past_trace[column] > run_per_depth * depth ? lifted : depth;
    std::fill_n(units, columns, 0);
    for (const auto& contact : contacts)
    {
      // Plain pointers: a byte store may alias a vector's own fields, which stops vectorising.
      const float* depths = unfaulted.data();
      const float* contact_depth = contact.data();
      for (std::size_t column = 0; column < columns; ++column)
        units[column] += depths[column] > contact_depth[column];
    }
  }
}

} // namespace

LayerGrid layer_grid(LayerModel model, std::array<int, 3> cells)
{
  const bool faulted = model == LayerModel::Faulted;
  const bool ore = model == LayerModel::OreBody;
  const auto own = faulted ? std::array{100, 80, 50}
                   : ore   ? std::array{60, 40, 30}
                           : std::array{200, 1, 100};
  LayerGrid grid;
  double count = 1;
  for (int axis = 0; axis < 3; ++axis)
  {
    if (cells[axis] < 0)
      throw Error("Dimensions holds ", cells[axis], "; a number of cells cannot be negative.");
    grid.cells[axis] = cells[axis] == 0 ? own[axis] : cells[axis];
    grid.spacing[axis] =
      faulted || ore ? (ore ? ore_body_size : faulted_size)[axis] / grid.cells[axis] : 1;
    count *= grid.cells[axis];
  }
  if (count > max_cells)
    throw Error("Dimensions asks for ", count, " cells; the limit is ", max_cells, ".");
  return grid;
}

void draw_layers(LayerModel model, const LayerGrid& grid, std::uint32_t seed,
  std::uint32_t realization, std::span<std::uint8_t> units)
{
  Random random(seed, realization);
  if (model == LayerModel::Faulted)
    draw_faulted_model(grid, random, units.data());
  else
    draw_paper_model(model == LayerModel::Folded, grid, random, units.data());
}

} // namespace litho
