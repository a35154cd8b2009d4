#include "litho/formats/blocks/lattice.h"

#include "litho/constants.h"

#include <bit>
#include <cmath>

namespace litho::formats
{
namespace
{

/// Distinct centres along one axis: more mean scattered points or a tilted model.
constexpr std::size_t most_planes = 100'000;
constexpr double most_cells_a_row = 10'000;

constexpr const char* cure = " A tilted or sub-blocked model must be regularised first; for a "
                             "very sparse one, set Dimensions and Extent.";

/// The number of cells from the first centre to the last, and their size; 0 for a single plane.
std::pair<double, double> fit_axis(const std::set<double>& centres, double size)
{
  // Centres that went through 32-bit numbers differ in their last digits.
  const double noise =
    1e-6 * (*centres.rbegin() - *centres.begin()) + 1e-12 * std::abs(*centres.begin());
  std::vector<double> gaps;
  for (auto at = std::next(centres.begin()); at != centres.end(); ++at)
    if (const double gap = *at - *std::prev(at); gap > std::max(noise, size * centre_tolerance))
      gaps.push_back(gap);
  if (gaps.empty())
    return {1, size};
  // The mean of the shortest gaps evens out the rounding of coordinates.
  const double shortest = std::ranges::min(gaps);
  double sum = 0, count = 0, steps = 0;
  for (const double gap : gaps)
    if (gap < 1.2 * shortest)
    {
      sum += gap;
      ++count;
    }
  for (const double gap : gaps)
    steps += std::max(1.0, std::round(gap / (size > 0 ? size : sum / count)));
  const double fitted = (*centres.rbegin() - *centres.begin()) / steps;
  return {steps + 1, size > 0 && std::abs(fitted - size) > centre_tolerance * size ? size : fitted};
}

} // namespace

void Lattice::add_centres(int axis, std::span<const double> centres, double sign)
{
  // Most centres have been seen a moment ago, and this is quicker than the set.
  std::array<double, 2048> recent;
  recent.fill(NAN);
  for (const double centre : centres)
  {
    double& slot = recent[std::bit_cast<std::uint64_t>(centre) * hash_factor >> 53];
    if (slot != centre && centres_[axis].size() <= most_planes)
      centres_[axis].insert(sign * centre);
    slot = centre;
  }
}

void Lattice::add_sizes(int axis, std::span<const double> sizes, const std::string& where)
{
  for (const double size : sizes)
  {
    sizes_[axis] = has_size(axis) ? sizes_[axis] : size;
    if (!(size > 0) || std::abs(size - sizes_[axis]) > 0.01 * size)
      throw Error(where, ": blocks are ", sizes_[axis], " and ", size, " long along ", "xyz"[axis],
        ". Regularise a sub-blocked model to blocks of one size.");
  }
}

RegularGrid Lattice::grid(
  std::size_t rows, const std::string& where, const ReadContext& context) const
{
  Point counts{1, 1, 1}, spacing = sizes_, origin{};
  for (int axis = 0; axis < 3; ++axis)
  {
    if (centres_[axis].size() > most_planes)
      throw Error(where, ": the centres do not lie on a grid along ", "xyz"[axis], ".", cure);
    if (!centres_[axis].empty())
      std::tie(counts[axis], spacing[axis]) = fit_axis(centres_[axis], sizes_[axis]);
  }
  if (counts[0] * counts[1] * counts[2] > most_cells_a_row * rows)
    throw Error(where, ": ", rows, " centres would need a grid of ", counts[0], " x ", counts[1],
      " x ", counts[2], " cells.", cure);
  const double widest = std::ranges::max(spacing);
  for (int axis = 0; axis < 3; ++axis)
  {
    if (spacing[axis] == 0)
    {
      spacing[axis] = widest > 0 ? widest : 1;
      context.note(text("The table does not give the block size along ", "xyz"[axis], "; ",
        spacing[axis], " is used (Dimensions and Extent)."));
    }
    origin[axis] = (centres_[axis].empty() ? 0 : *centres_[axis].begin()) - spacing[axis] / 2;
  }
  return upright_grid(checked_cells(counts, where), origin, spacing, where);
}

} // namespace litho::formats
