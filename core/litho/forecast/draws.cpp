#include "litho/forecast/draws.h"

#include "litho/statistics/random.h"

namespace litho
{

std::vector<Draws> deal_draws(std::span<const double> weights, std::size_t most)
{
  // Learning takes a time that grows with the cube of this.
  constexpr std::size_t batch_size = 256;
  // A draw that is lighter than this, against the heaviest, changes nothing in single precision.
  constexpr double negligible = 1e-6;
  const double heaviest = std::ranges::max(weights);
  std::vector<std::size_t> all;
  for (std::size_t realization = 0; realization < weights.size(); ++realization)
    if (weights[realization] > negligible * heaviest)
      all.push_back(realization);
  Random(0, 0).shuffle(all);
  std::ranges::stable_sort(all, std::greater(), [&](std::size_t r) { return weights[r]; });

  std::vector<std::size_t> kept(std::min(all.size(), most));
  double total = 0;
  for (std::size_t i = 0; i < kept.size(); ++i)
    total += weights[kept[i] = all[i * all.size() / kept.size()]];

  std::vector<Draws> batches(divide_up(kept.size(), batch_size));
  for (std::size_t index = 0; index < batches.size(); ++index)
  {
    Draws& batch = batches[index];
    for (const std::size_t fold : {1, 0})
      for (std::size_t i = index + fold * batches.size(); i < kept.size(); i += 2 * batches.size())
        batch.realizations.push_back(kept[i]);
    batch.weights.setZero(padded(batch.size()));
    for (std::size_t draw = 0; draw < batch.size(); ++draw)
      batch.weights[draw] = weights[batch.realizations[draw]] / heaviest;
    batch.share = batch.weights.sum() * heaviest / total;
    batch.weights *= batch.size() / batch.weights.sum();
  }
  return batches;
}

} // namespace litho
