#include "litho/forecast/channels.h"

#include "litho/statistics/distributions.h"

#include <numeric>

namespace litho
{

Channels::Channels(
  const StackView& stack, std::span<const std::size_t> cells, Kind kind, const Draws& draws)
    : weights(cells.size(), draws.width())
{
  const std::size_t counted = kind == Kind::Outcomes ? stack.layout.outcomes() : stack.layout.units;
  Rows outcomes = Rows::Zero(cells.size(), draws.width());
  std::vector<float> masses(stack.layout.outcomes());
  std::vector<float> scores(stack.layout.outcomes());
  for (std::uint32_t cell = 0; cell < cells.size(); ++cell)
  {
    const std::vector<std::uint8_t> all = stack.outcomes_of(cells[cell]);
    std::uint8_t lowest = UINT8_MAX;
    std::uint8_t highest = 0;
    for (std::size_t draw = 0; draw < draws.size(); ++draw)
    {
      const std::uint8_t outcome = all[draws.realizations[draw]];
      outcomes(cell, draw) = outcome;
      lowest = std::min(lowest, outcome);
      highest = std::max(highest, outcome);
    }
    // Outcomes are whole numbers, so this is 1 where they are equal, and 0 elsewhere.
    const auto is = [&](
                      float outcome) { return (1 - (outcomes.row(cell) - outcome).abs()).max(0); };
    weights.row(cell) = draws.weights * (1 - is(counted));
    std::ranges::fill(masses, 0);
    for (std::size_t outcome = lowest; outcome <= highest; ++outcome)
      masses[outcome] = (draws.weights * is(outcome)).sum();
    const auto own = std::span(masses).first(counted);
    const float valid = std::accumulate(own.begin(), own.end(), 0.0F);
    const bool varies = std::ranges::count(own, 0.0F) + 1 < std::ssize(own);
    if (varies && kind == Kind::Scores)
    {
      float below = 0;
      for (std::size_t unit = 0; unit < counted; below += own[unit++])
        scores[unit] = normal_quantile(std::clamp((below + own[unit] / 2) / valid, 1e-4F, 0.9999F));
      auto row = outcomes.row(cell);
      row = row.unaryExpr([&](float outcome) { return scores[static_cast<std::size_t>(outcome)]; });
      row -= (row * weights.row(cell)).sum() / valid;
      row /= std::sqrt((row.square() * weights.row(cell)).sum() / valid + 1e-12F);
      entries.push_back({cell, 0, 0, 1});
    }
    for (std::uint32_t unit = 0; varies && kind != Kind::Scores && unit < counted; ++unit)
      if (const float share = own[unit] / valid; share > 0)
        entries.push_back({cell, unit, share, std::sqrt(std::max(share * (1 - share), 1e-9F))});
    starts.push_back(entries.size());
  }

  departures.resize(entries.size(), draws.width());
  for (std::size_t row = 0; row < entries.size(); ++row)
  {
    const float* found = &outcomes(entries[row].cell, 0);
    const float* weight = &weights(entries[row].cell, 0);
    float* departure = &departures(row, 0);
    const float unit = entries[row].channel;
    const float mean = entries[row].mean;
    for (Eigen::Index draw = 0; draw < draws.width(); ++draw)
    {
      const float value = kind == Kind::Scores ? found[draw] : found[draw] == unit ? 1 : 0;
      departure[draw] = (value - mean) * (weight[draw] != 0 ? 1.0F : 0.0F);
    }
  }
}

std::vector<std::vector<std::size_t>> Channels::by_channel() const
{
  std::vector<std::vector<std::size_t>> rows;
  for (std::size_t row = 0; row < entries.size(); ++row)
  {
    rows.resize(std::max<std::size_t>(rows.size(), entries[row].channel + 1));
    rows[entries[row].channel].push_back(row);
  }
  return rows;
}

} // namespace litho
