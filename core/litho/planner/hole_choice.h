#pragma once

#include "litho/planner/candidates.h"
#include "litho/planner/gain_meter.h"
#include "litho/planner/resampling.h"

namespace litho
{

struct ChosenHole
{
  std::size_t candidate = 0;
  std::optional<std::size_t> runner_up;
  Contest contest;
  /// Whether what it adds beyond its own cells can be told from chance.
  bool beats_chance = false;
};

/// Picks the candidate that adds most, again and again, by Minoux's lazy greedy method: a hole
/// seldom adds more than it did earlier, so only the leaders are measured anew. Collective.
class HoleChooser
{
public:
  /// Candidates compete by their gain times their factor. All must outlive it.
  HoleChooser(const DrillProblem& problem, std::span<const Candidate> candidates,
    std::vector<double> factors, HoleLogs committed, Executor& executor);

  /// Of each candidate, as the first hole after the committed ones.
  [[nodiscard]] const std::vector<double>& first_gains() const { return first_gains_; }

  /// `given` has the committed holes, and all that were chosen.
  [[nodiscard]] ChosenHole choose(Choice open, HoleLogs given);

private:
  void calibrate(const Choice& ranking, HoleLogs given);
  [[nodiscard]] std::vector<Gain> measure(
    std::span<const std::size_t> choice, const GainMeter::Effort& effort);
  /// Best first.
  template <typename Bits>
  void rank(std::span<std::size_t> choice, const Bits& bits) const;
  void refresh_leaders(Choice& open);

  const DrillProblem& problem_;
  std::span<const Candidate> candidates_;
  std::vector<double> factors_;
  Executor& executor_;
  std::optional<GainMeter> meter_;
  /// What each candidate added when it was last measured.
  std::vector<Gain> latest_;
  std::vector<double> first_gains_;
  bool has_chosen_ = false;
};

} // namespace litho
