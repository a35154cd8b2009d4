#include "litho/formats/eclipse/geometry.h"

#include "litho/constants.h"
#include "litho/formats/text/words.h"

#include <cmath>

namespace litho::formats
{
namespace
{

void check_count(const Keyword& keyword, std::size_t count, const Cells& cells)
{
  if (keyword.count == count && keyword.load)
    return;
  keyword.check();
  throw keyword.error(
    "has ", keyword.count, " values, but a grid of ", describe(cells), " needs ", count, ".");
}

/// Pillars and corners as the file has them: in its own x and y, with z as depth.
CornerPointGrid from_corners(const Keyword& coord, const Keyword& zcorn, const Cells& cells)
{
  const std::size_t pillars = (cells[0] + 1) * (cells[1] + 1);
  check_count(coord, 6 * pillars, cells);
  check_count(zcorn, 8 * cell_count(cells), cells);
  CornerPointGrid grid{cells, {}, zcorn.load().doubles()};
  const std::vector<double> ends = coord.load().doubles();
  for (const double* at = ends.data(); grid.pillars.size() < pillars; at += 6)
    grid.pillars.push_back({Point{at[0], at[1], at[2]}, Point{at[3], at[4], at[5]}});
  return grid;
}

/// The size of every cell along an axis, from DX or DXV and so on. Layers left out repeat the one
/// above.
std::vector<double> cell_sizes(
  const InputFile& file, const Keywords& keywords, const Cells& cells, CellArrays& arrays, int axis)
{
  const std::string name = {'D', "XYZ"[axis]};
  const std::size_t layer = cells[0] * cells[1];
  std::vector<double> sizes;
  if (arrays.contains(name))
    sizes = arrays.take(name).doubles();
  else if (const Keyword* vector = find_keyword(keywords, name + 'V'))
  {
    check_count(*vector, cells[axis], cells);
    const std::vector<double> along = vector->load().doubles();
    const std::size_t stride = axis == 0 ? 1 : axis == 1 ? cells[0] : layer;
    for (std::size_t cell = 0; cell < cell_count(cells); ++cell)
      sizes.push_back(along[cell / stride % cells[axis]]);
  }
  for (std::size_t cell = 0; cell < sizes.size(); ++cell)
  {
    if (cell >= layer && std::isnan(sizes[cell]))
      sizes[cell] = sizes[cell - layer];
    if (!(sizes[cell] >= 0))
      throw file.error(name, " is missing or negative in cell ", cell + 1, ".");
  }
  return sizes;
}

CornerPointGrid from_blocks(
  const InputFile& file, const Keywords& keywords, const Cells& cells, CellArrays& arrays)
{
  if (!arrays.contains("TOPS"))
    throw file.error("a block-centred grid needs TOPS.");
  for (const std::string name : {"DX", "DY", "DZ"})
    if (!arrays.contains(name) && !find_keyword(keywords, name + 'V'))
      throw file.error("a block-centred grid needs ", name, " or ", name, "V.");
  const auto [ni, nj, nk] = cells;
  std::vector<double> edges[2];
  for (int axis = 0; axis < 2; ++axis)
  {
    const std::vector<double> sizes = cell_sizes(file, keywords, cells, arrays, axis);
    const std::size_t stride = axis == 0 ? 1 : ni;
    for (std::size_t cell = 0; cell < sizes.size(); ++cell)
      if (sizes[cell] != sizes[cell / stride % cells[axis] * stride])
        throw file.error('D', "XY"[axis], " differs between cells of one ", "ij"[axis],
          " index, so the blocks have no place on a map. Export COORD and ZCORN.");
    edges[axis].push_back(0);
    for (std::size_t index = 0; index < cells[axis]; ++index)
      edges[axis].push_back(edges[axis].back() + sizes[index * stride]);
  }
  CornerPointGrid grid{cells, {}, std::vector<double>(8 * cell_count(cells))};
  for (const double y : edges[1])
    for (const double x : edges[0])
      grid.pillars.push_back({Point{x, y, 0}, Point{x, y, 1}});

  const std::vector<double> thickness = cell_sizes(file, keywords, cells, arrays, 2);
  std::vector<double> tops = arrays.take("TOPS").doubles();
  for (std::size_t cell = 0; cell < tops.size(); ++cell)
  {
    const std::size_t i = cell % ni, j = cell / ni % nj, k = cell / (ni * nj);
    if (k > 0 && std::isnan(tops[cell]))
      tops[cell] = tops[cell - ni * nj] + thickness[cell - ni * nj];
    for (std::size_t side = 0; side < 8; ++side)
      grid
        .corners[((2 * k + side / 4) * 2 * nj + 2 * j + side / 2 % 2) * 2 * ni + 2 * i + side % 2] =
        tops[cell] + (side < 4 ? 0 : thickness[cell]);
  }
  return grid;
}

std::optional<double> metres_per_unit(const Keyword* keyword)
{
  const std::string unit = keyword ? upper(keyword->item(0)) : "";
  if (unit.empty())
    return std::nullopt;
  if (unit.starts_with("METRE") || unit.starts_with("METER") || unit == "M")
    return 1;
  if (is_listed(unit, "FEET FT CM"))
    return unit == "CM" ? 0.01 : metres_per_foot;
  throw keyword->error("names the unknown unit ", shown(unit), ".");
}

/// The length of the grid's unit in the map's.
double grid_to_map_scale(const Keywords& keywords)
{
  std::optional<double> grid = metres_per_unit(find_keyword(keywords, "GRIDUNIT"));
  for (const auto& [system, metres] :
    {std::pair{"FIELD", metres_per_foot}, {"METRIC", 1}, {"LAB", 0.01}})
    if (!grid && find_keyword(keywords, system))
      grid = metres;
  const std::optional<double> map = metres_per_unit(find_keyword(keywords, "MAPUNITS"));
  return grid && map ? *grid / *map : 1;
}

void move_to_map(CornerPointGrid& grid, const Keywords& keywords, const ReadContext& context)
{
  const Keyword* axes = find_keyword(keywords, "MAPAXES");
  const Keyword* unit = find_keyword(keywords, "GRIDUNIT");
  std::vector<double> map = axes ? axes->numbers(0, 6) : std::vector<double>(6);
  double scale = 1;
  // Some writers mean "no transform" by six zeros.
  if (std::ranges::count(map, 0.0) == 6 || (unit && upper(unit->item(1)) == "MAP"))
    map = {0, 1, 0, 0, 1, 0};
  else
  {
    scale = grid_to_map_scale(keywords);
    context.note(scale == 1 ? "MAPAXES is applied."
                            : text("MAPAXES is applied, and x, y and z are multiplied by ", scale,
                                " to be in MAPUNITS."));
  }
  const auto direction = [&](int at) {
    const double length = std::hypot(map[at] - map[2], map[at + 1] - map[3]);
    return std::array{(map[at] - map[2]) / length, (map[at + 1] - map[3]) / length};
  };
  const std::array<double, 2> x = direction(4), y = direction(0);
  if (axes && !(std::abs(x[0] * y[1] - x[1] * y[0]) > 1e-6))
    throw axes->error("does not give two different directions.");
  for (auto& pillar : grid.pillars)
    for (Point& end : pillar)
      end = {map[2] + scale * (end[0] * x[0] + end[1] * y[0]),
        map[3] + scale * (end[0] * x[1] + end[1] * y[1]), -scale * end[2]};
  for (double& z : grid.corners)
    z *= -scale;
}

} // namespace

std::shared_ptr<const Grid> eclipse_geometry(const InputFile& file, const Keywords& keywords,
  const Cells& cells, CellArrays& arrays, const ReadContext& context)
{
  const Keyword* coord = find_keyword(keywords, "COORD");
  const Keyword* zcorn = find_keyword(keywords, "ZCORN");
  if (!coord && !zcorn && !arrays.contains("TOPS") && !arrays.contains("DX") &&
      !find_keyword(keywords, "DXV"))
    return nullptr;
  if (!coord != !zcorn)
    throw(coord ? coord : zcorn)->error("comes without ", coord ? "ZCORN" : "COORD", ".");
  if (const Keyword* size = find_keyword(keywords, "SPECGRID"); size && upper(size->item(4)) == "T")
    throw size->error("describes a radial grid, which is not read.");
  check_corner_point_size(cells, file.path());
  CornerPointGrid grid = coord && zcorn ? from_corners(*coord, *zcorn, cells)
                                        : from_blocks(file, keywords, cells, arrays);
  move_to_map(grid, keywords, context);
  grid.check(file.path());
  return std::make_shared<Grid>(std::move(grid));
}

} // namespace litho::formats
