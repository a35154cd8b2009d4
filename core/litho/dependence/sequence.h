#pragma once

#include "litho/dependence/signatures.h"

namespace litho
{

/// Some of an ensemble's realizations, in an order. They are named by their places in it.
struct Sequence
{
  const Signatures* signatures;
  std::vector<std::size_t> members;

  [[nodiscard]] std::size_t size() const { return members.size(); }
  [[nodiscard]] double distance(std::size_t one, std::size_t other) const
  {
    return static_cast<double>(signatures->distance(members[one], members[other]));
  }
};

} // namespace litho
