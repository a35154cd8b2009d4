#include "litho/planner/collars.h"

#include <algorithm>
#include <cmath>

namespace litho
{
namespace
{

/// The places along one axis where a collar may stand.
struct Columns
{
  Columns(double low, double high, Eigen::Vector2d within, double pitch, bool on_lines)
  {
    const double cells = pitch > 0 ? std::max(std::round((high - low) / pitch), 1.0) : 1;
    step = (high - low) / cells;
    origin = low + (on_lines ? 0 : step / 2);
    if (step == 0)
      return;
    const double first = std::max(std::ceil((within[0] - origin) / step), 0.0);
    const double last =
      std::min(std::floor((within[1] - origin) / step), cells - (on_lines ? 0 : 1));
    // Ground narrower than a column gets one collar, in its middle.
    count = std::max(last - first + 1, 1.0);
    origin = last >= first ? origin + first * step : within.mean();
  }

  [[nodiscard]] double at(int index, double of) const
  {
    return origin + step * std::floor((index + 0.5) * count / of);
  }

  double origin = 0;
  double step = 0;
  double count = 1;
};

} // namespace

void Area::add_parcel(std::vector<Polyline> outlines)
{
  std::erase_if(outlines, [](const Polyline& outline) { return outline.size() < 3; });
  for (const Polyline& outline : outlines)
    for (const Point& corner : outline)
      bounds_.add({corner, corner});
  if (!outlines.empty())
    parcels_.push_back(std::move(outlines));
}

bool Area::contains(const Point& point) const
{
  for (const std::vector<Polyline>& parcel : parcels_)
  {
    bool inside = false;
    for (const Polyline& outline : parcel)
      for (std::size_t i = 0; i < outline.size(); ++i)
      {
        const Eigen::Vector2d a = (outline[i] - point).head<2>();
        const Eigen::Vector2d b = (outline[(i + 1) % outline.size()] - point).head<2>();
        const double turn = a.x() * b.y() - a.y() * b.x();
        if (turn == 0 && a.dot(b) <= 0)
          return true;
        if ((a.y() > 0) != (b.y() > 0) && (turn > 0) == (b.y() > 0))
          inside = !inside;
      }
    if (inside)
      return true;
  }
  return false;
}

std::vector<Point> collar_lattice(
  const Box& model, const Box& within, const Point& pitch, bool on_lines, std::size_t count)
{
  const auto columns = [&](int axis) {
    return Columns(model.low[axis], model.high[axis], {within.low[axis], within.high[axis]},
      pitch[axis], on_lines);
  };
  const Columns x = columns(0);
  const Columns y = columns(1);
  const auto fit = [](double wanted, double most) {
    return std::clamp(std::floor(wanted + 1e-9), 1.0, most);
  };
  const double shape = y.step > 0 ? x.count * x.step / (y.count * y.step) : HUGE_VAL;
  const double most = static_cast<double>(count);
  double across = fit(std::round(std::sqrt(most * shape)), std::min(x.count, most));
  const double up = fit(most / across, y.count);
  across = fit(most / up, x.count);

  std::vector<Point> collars;
  for (int j = 0; j < up; ++j)
    for (int i = 0; i < across; ++i)
      collars.emplace_back(x.at(i, across), y.at(j, up), model.high.z());
  return collars;
}

} // namespace litho
