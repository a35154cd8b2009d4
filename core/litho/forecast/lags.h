#pragma once

#include "litho/forecast/nodes.h"

#include <array>

namespace litho
{

/// The offsets between nodes at which correlations are kept: all the short ones, and then ever
/// fewer. They are numbered so that `count() - 1 - knot` is the opposite offset.
class Lags
{
public:
  explicit Lags(const Node& lattice_size);

  [[nodiscard]] std::size_t count() const { return steps_[3]; }
  /// From one knot to the next along an axis; for axis 3, past the last.
  [[nodiscard]] std::size_t step(int axis) const { return steps_[axis]; }

  [[nodiscard]] std::size_t nearest(const Node& lag) const
  {
    return along(0, lag).nearest + along(1, lag).nearest + along(2, lag).nearest;
  }

  /// Calls visit(knot, weight) for the knots that interpolate an offset.
  template <typename Visit>
  void around(const Node& lag, const Visit& visit) const
  {
    const auto each = [&](int axis, std::size_t knot, float weight, const auto& next) {
      const Between& between = along(axis, lag);
      next(knot + between.lower, weight * (1 - between.fraction));
      if (between.fraction > 0)
        next(knot + between.lower + steps_[axis], weight * between.fraction);
    };
    each(2, 0, 1, [&](std::size_t plane, float of_plane) {
      each(1, plane, of_plane, [&](std::size_t row, float of_row) { each(0, row, of_row, visit); });
    });
  }

private:
  struct Between
  {
    std::uint32_t lower;
    std::uint32_t nearest;
    float fraction;
  };

  [[nodiscard]] const Between& along(int axis, const Node& lag) const
  {
    return axes_[axis][lag[axis] + longest_[axis]];
  }

  Node longest_;
  std::array<std::vector<Between>, 3> axes_;
  std::array<std::size_t, 4> steps_{1};
};

} // namespace litho
