#include "litho/models/ore_body.h"

#include "litho/base/constants.h"
#include "litho/models/waves.h"

namespace litho
{
namespace
{

enum Rock : std::uint8_t
{
  Air,
  Cover,
  HangingWall,
  Lode,
  Footwall
};

/// Where things are under one place on the map, in metres.
struct Column
{
  float ground;
  float cover_base;
  float lode_middle;
  /// Negative past the lode's edge.
  float half_thickness;
};

double square(double value)
{
  return value * value;
}

double depth_of_ground(double x, double y)
{
  const double hill = std::exp(-square((x - 420) / 170) - square((y - 290) / 150));
  return 55 - 48 * hill + 7 * std::sin(x / 55 + y / 80);
}

/// The lode is a lens that dips to the east, and is known best at its upper end.
std::vector<Column> draw_columns(const LayerGrid& grid, Random& random)
{
  const double upper_end = random.normal(95, 6);
  const double slope = std::tan(random.normal(22, 3) * degree);
  const double half_length = random.normal(200, 22);
  const double half_width = random.normal(135, 15);
  const double half_thickness = random.normal(32, 4);
  const double drift = random.normal(0.1, 0.12);

  const std::size_t count = std::size_t{1} * grid.cells[0] * grid.cells[1];
  const auto surface = [&](double deviation, double length) {
    std::vector<float> field(count);
    add_waves({12, deviation, {length, length, 0}}, grid, random, field);
    return field;
  };
  const std::vector<float> cover = surface(4, 80);
  const std::vector<float> warp = surface(8, 90);
  const std::vector<float> swell = surface(0.22, 50);

  std::vector<Column> columns(count);
  for (std::size_t column = 0; column < count; ++column)
  {
    const double x = grid.centre(0, static_cast<int>(column % grid.cells[0]));
    const double y = grid.centre(1, static_cast<int>(column / grid.cells[0]));
    const double down_dip = x - 90;
    const double lens = 1 - square(down_dip / half_length - 1) -
                        square((y - 180 - drift * down_dip) / half_width) + swell[column];
    Column& own = columns[column];
    own.ground = depth_of_ground(x, y);
    own.cover_base = own.ground + 16 + cover[column];
    own.lode_middle = upper_end + slope * down_dip + warp[column];
    own.half_thickness = half_thickness * lens;
  }
  return columns;
}

} // namespace

void draw_ore_body(const LayerGrid& grid, std::uint32_t seed, std::uint32_t realization,
  std::span<std::uint8_t> rocks, std::span<float> grades, std::span<float> densities)
{
  constexpr std::array<float, ore_body_rocks.size()> barren_densities{0, 2, 2.7, 2.9, 2.8};
  constexpr float background = 0.03;
  constexpr float halo_width = 14;

  Random random(seed, realization);
  const std::vector<Column> columns = draw_columns(grid, random);
  // Both start as noise: rich shoots with patches in them, and the rock's own variation.
  std::ranges::fill(grades, random.normal(0, 0.08));
  add_waves({16, 0.4, {70, 40, 40}}, grid, random, grades);
  add_waves({16, 0.3, {14, 14, 10}}, grid, random, grades);
  std::ranges::fill(densities, 0);
  add_waves({6, 0.04, {40, 40, 25}}, grid, random, densities);

  for (std::size_t cell = 0; cell < rocks.size(); ++cell)
  {
    const Column& column = columns[cell % columns.size()];
    const auto depth = static_cast<float>(grid.depth(static_cast<int>(cell / columns.size())));
    const float past_lode = std::abs(depth - column.lode_middle) - column.half_thickness;
    const Rock rock = depth < column.ground        ? Air
                      : depth < column.cover_base  ? Cover
                      : past_lode < 0              ? Lode
                      : depth < column.lode_middle ? HangingWall
                                                   : Footwall;
    const float median = rock == Lode    ? 1
                         : rock == Cover ? background
                                         : background + 0.35F * std::exp(-past_lode / halo_width);
    rocks[cell] = rock;
    grades[cell] = rock == Air ? static_cast<float>(not_a_number) : median * std::exp(grades[cell]);
    // Sulphides are heavy.
    densities[cell] += barren_densities[rock] + 0.15F * grades[cell];
  }
}

} // namespace litho
