#include "litho/distributions.h"

#include <unsupported/Eigen/SpecialFunctions>

namespace litho
{

double digamma(double x)
{
  return Eigen::numext::digamma(x);
}

double chi_square_limit(double degrees, double tail)
{
  return bisect(0, 2 * degrees - 4 * std::log(tail),
    [&](double x) { return Eigen::numext::igammac(degrees / 2, x / 2) > tail; });
}

double beta_limit(double a, double b, double tail)
{
  return bisect(0, 1, [&](double x) { return Eigen::numext::betainc(b, a, 1 - x) > tail; });
}

} // namespace litho
