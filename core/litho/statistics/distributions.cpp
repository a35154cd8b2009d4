#include "litho/statistics/distributions.h"

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/digamma.hpp>
#include <boost/math/special_functions/gamma.hpp>

namespace litho
{
namespace
{

namespace policies = boost::math::policies;

/// Doubles give the same results on every platform. As in <cmath>, a bad argument gives NaN.
using Policy =
  policies::policy<policies::promote_double<false>, policies::domain_error<policies::ignore_error>,
    policies::pole_error<policies::ignore_error>, policies::overflow_error<policies::ignore_error>,
    policies::evaluation_error<policies::ignore_error>>;

} // namespace

double digamma(double x)
{
  return boost::math::digamma(x, Policy());
}

double normal_quantile(double probability)
{
  return quantile(boost::math::normal_distribution<double, Policy>(), probability);
}

double student_limit(double degrees, double tail)
{
  return -quantile(boost::math::students_t_distribution<double, Policy>(degrees), tail);
}

double chi_square_limit(double degrees, double tail)
{
  return 2 * boost::math::gamma_q_inv(degrees / 2, tail, Policy());
}

double beta_limit(double a, double b, double tail)
{
  return boost::math::ibetac_inv(a, b, tail, Policy());
}

} // namespace litho
