#include "litho/planner/assessment.h"

#include "litho/models/random.h"

#include <cmath>
#include <numbers>

namespace litho
{
namespace
{

constexpr std::size_t reporting_sample = 24'000;
constexpr std::size_t rival_sample = 6'000;
constexpr std::size_t halving_sample = 1'500;
constexpr std::size_t shuffling_sample = 1'200;
constexpr std::uint32_t shuffles_at_once = 16;
constexpr std::size_t fewest_shuffles = 100;
constexpr std::size_t most_shuffles = 600;

/// The spread is so many deviations each way, and so many shortfalls more in their direction.
constexpr double deviations = 1.4;
constexpr double shortfalls = 1.5;
/// It reaches higher by this share of the plan's gain, which trees miss at any ensemble size.
constexpr double beyond_trees = 0.025;

/// A hole that itself drills this share of what is unknown needs to tell nothing of other cells.
constexpr double direct_share = 0.6;
/// Otherwise it must tell at least this share of what it finds in its own cells.
constexpr double least_reach = 0.03;

std::array<BitSet, 2> halves_of(const BitSet& among, std::uint32_t split)
{
  std::vector<std::size_t> members = members_of(among);
  Random(split, 1).shuffle(members);
  std::array<BitSet, 2> halves{BitSet(among.size()), BitSet(among.size())};
  for (std::size_t i = 0; i < members.size(); ++i)
    insert(halves[i % 2], members[i]);
  return halves;
}

/// Each trial's noise and shortfall.
std::vector<AssessedGain> halve(const Prospect& prospect, const GainMeter& meter)
{
  const std::vector<Gain> whole = meter.measure();
  std::vector<AssessedGain> found(whole.size());
  for (std::uint32_t split = 0; split < AssessedGain::splits; ++split)
  {
    const auto halves = halves_of(prospect.among, split);
    const std::vector<Gain> one = meter.measure_in(halves[0]);
    const std::vector<Gain> other = meter.measure_in(halves[1]);
    for (std::size_t i = 0; i < found.size(); ++i)
    {
      found[i].noise[split] = (one[i].bits - other[i].bits) / 2;
      found[i].shortfall +=
        (whole[i].bits - (one[i].bits + other[i].bits) / 2) / AssessedGain::splits;
    }
  }
  return found;
}

/// Of a rival's gain less the chosen one's, from the finite ensemble.
double variance_between(const AssessedGain& chosen, const AssessedGain& rival, double factor)
{
  double sum = 0;
  for (std::size_t split = 0; split < AssessedGain::splits; ++split)
    sum += std::pow(chosen.noise[split] - factor * rival.noise[split], 2);
  return sum / AssessedGain::splits;
}

} // namespace

void AssessedGain::add(const AssessedGain& next)
{
  bits += next.bits;
  for (std::size_t split = 0; split < splits; ++split)
    noise[split] += next.noise[split];
  shortfall += next.shortfall;
  sampling_variance += next.sampling_variance;
  by_chance += next.by_chance;
}

double AssessedGain::deviation() const
{
  return std::sqrt(variance_between(*this, {}, 0) + sampling_variance);
}

Interval AssessedGain::spread(double plan_bits) const
{
  const double reach = deviations * deviation();
  const double bias = shortfalls * shortfall;
  return {std::max(0.0, bits - reach + std::min(bias, 0.0) - by_chance),
    bits + reach + std::max(bias, 0.0) + beyond_trees * plan_bits};
}

std::optional<double> gain_by_chance(const Prospect& prospect, const std::vector<Hole>& given,
  const Trial& chosen, std::size_t candidates, double remaining_entropy, Executor& executor)
{
  const auto measure = [&](std::uint32_t first_shuffle, std::size_t count) {
    std::vector<Trial> trials(count, chosen);
    for (Trial& trial : trials)
      trial.shuffle = first_shuffle++;
    return GainMeter(prospect, given, std::move(trials), shuffling_sample, reporting_draw, executor)
      .measure();
  };
  const Gain real = measure(0, 1)[0];
  if (real.bits <= 1e-9 * prospect.target.entropy())
    return std::nullopt;
  const bool direct = real.own_bits > direct_share * remaining_entropy;

  // Chance gains have a long tail, because one fluke shows in all the cells that are alike. So a
  // weak gain must beat more shuffles than there were candidates to pick it from.
  const bool strong = direct || real.strong_sum > real.beyond_sum / 4;
  const std::size_t wanted =
    strong ? 1 : std::clamp(3 * candidates, fewest_shuffles, most_shuffles);
  Gain chance;
  double luckiest = 0;
  std::uint32_t shuffles = 0;
  while (shuffles < wanted)
  {
    for (const Gain& shuffled : measure(shuffles + 1, shuffles_at_once))
    {
      chance.add(shuffled);
      luckiest = std::max(luckiest, shuffled.beyond_sum);
    }
    shuffles += shuffles_at_once;
    const double usual = std::max(chance.beyond_sum / shuffles, 0.0);
    if (!direct && real.beyond_sum <= usual + 2 * (luckiest - usual) + least_reach * real.own_sum)
      return std::nullopt;
  }
  return std::max(0.0, (chance.bits - chance.own_bits) / shuffles);
}

Assessment assess(const Prospect& prospect, const std::vector<Hole>& given, const Trial& chosen,
  std::span<const Rival> rivals, std::size_t candidates, Executor& executor)
{
  const auto meter = [&](std::vector<Trial> trials, std::size_t size) {
    return GainMeter(prospect, given, std::move(trials), size, reporting_draw, executor);
  };
  std::vector<Trial> trials{chosen};
  for (const Rival& rival : rivals)
    trials.push_back(rival.trial);
  const std::vector<AssessedGain> errors = halve(prospect, meter(trials, halving_sample));
  const Gain reported = meter({chosen}, reporting_sample).measure()[0];

  Assessment found{errors[0], std::numeric_limits<double>::quiet_NaN()};
  found.gain.bits = std::max(reported.bits, 0.0);
  found.gain.sampling_variance = reported.variance;
  if (rivals.empty())
    return found;

  const std::vector<Gain> gains = meter(trials, rival_sample).measure();
  double variance = 0;
  double leads = 0;
  double log_ranks = 0;
  for (std::size_t i = 0; i < rivals.size(); ++i)
  {
    const double between = variance_between(errors[0], errors[i + 1], rivals[i].factor);
    const double lead = gains[0].bits - rivals[i].factor * gains[i + 1].bits;
    variance += between / 2 / rivals.size();
    leads += lead;
    log_ranks += std::log(rivals[i].rank);
    const double unsure =
      between + gains[0].variance + std::pow(rivals[i].factor, 2) * gains[i + 1].variance;
    if (i == 0)
      found.confidence = unsure > 0 ? std::erfc(-lead / std::sqrt(2 * unsure)) / 2
                         : lead > 0 ? 1
                                    : 0.5;
  }
  // Tweedie's formula, for scores whose upper tail is exponential. With no lead to go by, all of
  // the best score's excess may be luck.
  const double all_luck = std::sqrt(2 * std::log(candidates) * variance);
  const double luck = leads > 0 ? std::min(variance * log_ranks / leads, all_luck) : all_luck;
  found.gain.bits -= std::min(luck, found.gain.bits / 2);
  return found;
}

} // namespace litho
