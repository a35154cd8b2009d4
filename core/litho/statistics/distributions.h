#pragma once

namespace litho
{

[[nodiscard]] double digamma(double x);

/// The value that a standard normal variable is below with this probability.
[[nodiscard]] double normal_quantile(double probability);

/// The value that a variable of Student's t exceeds with probability `tail`.
[[nodiscard]] double student_limit(double degrees, double tail);

/// The value that a chi-square variable exceeds with probability `tail`.
[[nodiscard]] double chi_square_limit(double degrees, double tail);

/// The value that a Beta(a, b) variable exceeds with probability `tail`.
[[nodiscard]] double beta_limit(double a, double b, double tail);

/// Where `holds`, which is true at `inside` and false at `outside`, stops being true.
template <typename Test>
[[nodiscard]] double bisect(double inside, double outside, const Test& holds, int steps = 50)
{
  for (int step = 0; step < steps; ++step)
  {
    const double middle = (inside + outside) / 2;
    (holds(middle) ? inside : outside) = middle;
  }
  return inside;
}

} // namespace litho
