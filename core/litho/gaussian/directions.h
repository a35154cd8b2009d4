#pragma once

#include "litho/gaussian/responses.h"

namespace litho
{

/// The independent things that measurements tell, the strongest first.
struct Directions
{
  /// From responses in units of their noise. Those that tell less than a millionth of a bit are
  /// left out. Takes time in proportion to the larger size times the smaller one squared.
  explicit Directions(const Responses& whitened);

  /// The squared singular values: the signal's variance over the noise's.
  Eigen::ArrayXd strengths;
  /// A column each, of length 1, with a number for each realization.
  Eigen::MatrixXd vectors;

  [[nodiscard]] Eigen::ArrayXd bits() const;
};

} // namespace litho
