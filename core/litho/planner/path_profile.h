#pragma once

#include "litho/dependence/dependence.h"
#include "litho/planner/drill_problem.h"

namespace litho
{

/// The images grow with the square of this.
inline constexpr std::size_t max_profile_rows = 4'000;

/// A path as rows from the collar down: the drillable cell that each lies in, or none for a gap.
using ProfileRows = std::vector<std::optional<std::size_t>>;

/// In bits, each of rows x rows values. Value [row * rows + known] is about the cell of `row`. NaN
/// in the gaps.
struct ProfileImages
{
  /// With the cell of row `known`.
  std::span<double> joint_entropy;
  std::span<double> conditional_entropy;
  std::span<double> mutual_information;
  /// Once the path is drilled to the end of row `known`. It never rises with that.
  std::span<double> remaining_entropy;
};

/// The problem's drillable cells are the path's, in its order.
void profile_images(const DrillProblem& problem, const ProfileRows& rows, Estimator estimator,
  const Dependence& dependence, const ProfileImages& images, Executor& executor);

struct DepthGain
{
  double bits = 0;
  /// A standard error: of forecasts, or of the plug-in estimator's sample of cells.
  double error = 0;
};

/// For each row, what drilling to its end gains over the target. It never falls. Collective.
[[nodiscard]] std::vector<DepthGain> gain_by_depth(
  const DrillProblem& problem, const ProfileRows& rows, Estimator estimator, Executor& executor);

} // namespace litho
