#include "litho/forecast/tile_scores.h"

#include "litho/forecast/calibration.h"

namespace litho
{
namespace
{

/// Writes the surprise of each draw's unit, and returns the entropy.
float score_resolved(const kernels::SiteRows& rows, Rows& by_draw)
{
  by_draw.setZero();
  float entropy = 0;
  for (std::size_t unit = 0; unit < rows.units; ++unit)
  {
    const float share = rows.shares[unit];
    by_draw.row(2) -=
      (Row::Map(rows.departures + unit * rows.width, rows.width) + share) * std::log(share);
    entropy -= share * std::log(share);
  }
  return entropy;
}

} // namespace

void DrawGains::add(const DrawGains& other, float factor)
{
  for (const auto part : {&DrawGains::held_out, &DrawGains::resolved, &DrawGains::optimism})
  {
    const std::vector<float>& more = other.*part;
    (this->*part).resize(std::max((this->*part).size(), more.size()));
    Row::Map((this->*part).data(), more.size()) += factor * Row::Map(more.data(), more.size());
  }
}

Row DrawGains::credited() const
{
  const auto row = [](
                     const std::vector<float>& part) { return Row::Map(part.data(), part.size()); };
  return row(held_out) + row(resolved) + credited_optimism * row(optimism);
}

TileScores::TileScores(
  std::span<const Site> sites, std::span<const SiteForecasts> forecasts, const kernels::Link& link)
    : by_site(sites.size())
{
  std::vector<float> scratch;
  for (const SiteForecasts& batch : forecasts)
  {
    const Draws& draws = *batch.draws;
    const kernels::Link own_link = localise(link, batch);
    // Held out, optimism and resolved.
    Rows own(3, draws.width());
    Rows sums = Rows::Zero(3, draws.width());
    for (std::size_t site = 0; site < sites.size(); ++site)
    {
      if (batch.units.rows_of(site).size() == 0)
        continue;
      const kernels::SiteRows rows = batch.rows(site);
      kernels::SiteScore score;
      if (batch.resolved[site])
        score.entropy = score_resolved(rows, own);
      else
      {
        scratch.resize(std::max(scratch.size(), 3 * rows.units * rows.width));
        score = kernels::score_site(rows, own_link, &own(0, 0), &own(1, 0), scratch.data());
        // A blend that was fitted here would flatter these draws in a test against chance.
        if (own_link != link)
          std::ignore = kernels::score_site(rows, link, &own(0, 0), &own(1, 0), scratch.data());
        own.row(2) = 0;
        by_site[site].add(score, draws.share);
      }
      const float valid = batch.units.weights.row(site).sum() / draws.size();
      sums += own * static_cast<float>(sites[site].mass / (score.entropy * valid + 1e-9));
    }
    Eigen::Index row = 0;
    for (std::vector<float>* all : {&by_draw.held_out, &by_draw.optimism, &by_draw.resolved})
      std::copy_n(&sums(row++, 0), draws.size(), std::back_inserter(*all));
  }
}

} // namespace litho
