#pragma once

#include "litho/stack/stack_view.h"

#include <array>
#include <map>

namespace litho
{

/// The words of a random sample of the different cells that are `wanted`, by their checks.
/// Collective. The sample is the same however the grid is split.
[[nodiscard]] std::map<std::uint32_t, std::vector<Word>> sample_patterns(
  std::span<const Word> words, std::span<const std::uint32_t> checks, std::size_t realizations,
  const std::function<bool(std::size_t cell)>& wanted, Executor& executor);

/// Each realization's outcomes in a sample of cells, to compare realizations by. Cells that are
/// alike in every realization are one "pattern", and are sampled once.
class Signatures
{
public:
  /// Collective. The sample is the same however the grid is split.
  Signatures(const StackView& stack, Executor& executor);

  [[nodiscard]] std::size_t patterns() const { return patterns_; }
  /// The patterns in which two realizations differ.
  [[nodiscard]] std::size_t distance(std::size_t one, std::size_t other) const;
  /// Those in which both of two pairs differ.
  [[nodiscard]] std::size_t recurring_differences(
    std::array<std::size_t, 2> one, std::array<std::size_t, 2> other) const;
  /// Whether a realization is missing in every pattern, and so says nothing about the others.
  [[nodiscard]] bool is_blank(std::size_t realization) const;
  /// For each realization, the first that is the same as it.
  [[nodiscard]] std::vector<std::size_t> originals() const;

private:
  [[nodiscard]] std::span<const Word> of(std::size_t realization) const
  {
    return {&words_[realization * planes_ * width_], planes_ * width_};
  }

  std::size_t realizations_;
  std::size_t planes_;
  std::size_t patterns_ = 0;
  std::size_t width_ = 0;
  std::vector<Word> words_;
  /// As a realization that is missing throughout; empty if none can be.
  std::vector<Word> blank_;
};

} // namespace litho
