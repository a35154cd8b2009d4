#include "litho/formats/blocks/turn.h"

#include "litho/constants.h"
#include "litho/formats/blocks/lattice.h"

#include <Eigen/Core>
#include <Eigen/LU>

#include <cmath>

namespace litho::formats
{
namespace
{

using Eigen::Matrix2d;
using Eigen::Vector2d;

constexpr std::size_t samples = 16;

double cross(const Vector2d& a, const Vector2d& b)
{
  return a.x() * b.y() - a.y() * b.x();
}

/// Whether most rows follow one another along x or y, which spares the usual table a search.
bool runs_along_axes(std::span<const double> x, std::span<const double> y)
{
  std::ptrdiff_t votes = 0;
  for (std::size_t row = 1; row < x.size(); ++row)
    if (x[row] != x[row - 1] || y[row] != y[row - 1])
      votes += x[row] == x[row - 1] || y[row] == y[row - 1] ? 1 : -1;
  return votes > 0;
}

/// The shortest step between centres, from a sample of them, that passes a test; infinite if none.
template <typename Test>
Vector2d shortest_step(std::span<const Vector2d> centres, const Test& test)
{
  Vector2d best = Vector2d::Constant(INFINITY);
  for (std::size_t from = 0; from < centres.size(); from += 1 + centres.size() / samples)
    for (const Vector2d& centre : centres)
      if (const Vector2d step = centre - centres[from];
          step.squaredNorm() < best.squaredNorm() && test(step))
        best = step;
  return best;
}

/// Least squares over ever more centres, since rounding makes one step a poor guide to far ones.
void refine(std::span<const Vector2d> centres, Vector2d& origin, Matrix2d& edges)
{
  bool all = false;
  for (std::size_t reach = 4; !all && reach < 1'000'000; reach *= 3)
  {
    all = true;
    const Matrix2d inverse = edges.inverse();
    Eigen::Matrix3d normal = Eigen::Matrix3d::Zero();
    Eigen::Matrix<double, 2, 3> moments = Eigen::Matrix<double, 2, 3>::Zero();
    for (const Vector2d& centre : centres)
    {
      const Vector2d index = (inverse * (centre - origin)).array().round();
      const bool near = index.cwiseAbs().maxCoeff() <= static_cast<double>(reach);
      all = all && near;
      if (!near)
        continue;
      const Eigen::Vector3d terms(index.x(), index.y(), 1);
      normal += terms * terms.transpose();
      moments += (centre - origin) * terms.transpose();
    }
    // The entries are whole numbers, so this holds unless the centres are in one line.
    if (normal.determinant() > 0.5)
    {
      const Eigen::Matrix<double, 2, 3> fitted = moments * normal.inverse();
      edges = fitted.leftCols<2>();
      origin += fitted.col(2);
    }
  }
}

} // namespace

double Turn::size(int axis) const
{
  return std::sqrt(edges[axis][0] * edges[axis][0] + edges[axis][1] * edges[axis][1]);
}

double Turn::azimuth() const
{
  return std::atan2(edges[1][0], edges[1][1]) / degree;
}

bool Turn::straighten(double& x, double& y) const
{
  const Vector2d u(edges[0].data()), v(edges[1].data()), at(x - origin[0], y - origin[1]);
  const double i = cross(at, v) / cross(u, v), j = cross(u, at) / cross(u, v);
  x = std::round(i) * size(0);
  y = std::round(j) * size(1);
  return std::abs(i - std::round(i)) <= centre_tolerance &&
         std::abs(j - std::round(j)) <= centre_tolerance;
}

RegularGrid Turn::on_map(RegularGrid grid) const
{
  const RegularGrid straight = grid;
  for (int axis = 0; axis < 2; ++axis)
  {
    grid.origin[axis] = origin[axis];
    for (int edge = 0; edge < 2; ++edge)
    {
      const double direction = edges[edge][axis] / size(edge);
      grid.origin[axis] += straight.origin[edge] * direction;
      grid.steps[edge][axis] = straight.steps[edge][edge] * direction;
    }
  }
  return grid;
}

std::optional<Turn> find_turn(const BlockRows& rows, std::size_t x, std::size_t y)
{
  if (runs_along_axes(rows.parts()[0].values[x], rows.parts()[0].values[y]))
    return std::nullopt;
  std::vector<Vector2d> centres;
  double noise = 0;
  for (const BlockRows::Part& part : rows.parts())
    for (std::size_t row = 0; row < part.rows; ++row)
      if (const Vector2d centre(part.values[x][row], part.values[y][row]);
          centres.empty() || centre != centres.back())
      {
        centres.push_back(centre);
        noise = std::max(noise, 1e-6 * (centre - centres[0]).lpNorm<1>());
      }
  Vector2d u = shortest_step(centres, [&](const Vector2d& step) { return step.norm() > noise; });
  if (!u.allFinite() || u.cwiseAbs().minCoeff() <= noise)
    return std::nullopt;
  Vector2d v = shortest_step(centres,
    [&](const Vector2d& step) { return std::abs(cross(u, step)) > 0.5 * u.squaredNorm(); });
  if (!v.allFinite())
    return std::nullopt;
  if (std::abs(u.x()) < std::abs(u.y()))
    std::swap(u, v);
  u *= u.x() < 0 ? -1 : 1;
  v *= cross(u, v) < 0 ? -1 : 1;

  Vector2d origin = centres[centres.size() / 2];
  Matrix2d edges;
  edges << u, v;
  refine(centres, origin, edges);
  const Turn turn{
    {origin.x(), origin.y()}, {{{edges(0, 0), edges(1, 0)}, {edges(0, 1), edges(1, 1)}}}};
  const bool square = std::abs(edges.col(0).dot(edges.col(1))) < 0.02 * turn.size(0) * turn.size(1);
  const auto fits = [&](Vector2d centre) { return turn.straighten(centre.x(), centre.y()); };
  return square && std::ranges::all_of(centres, fits) ? std::optional(turn) : std::nullopt;
}

} // namespace litho::formats
