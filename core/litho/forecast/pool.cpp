#include "litho/forecast/pool.h"

#include "litho/forecast/styles.h"

namespace litho
{

namespace
{

/// A large model learns from fewer draws, so that a forecast takes about the same time. It has the
/// more cells to pool.
std::size_t most_draws(std::size_t cells)
{
  constexpr std::size_t effort = 8'000'000;
  return std::bit_floor(std::clamp<std::size_t>(effort / (cells + 1), 128, 1024));
}

Row joined_weights(std::span<const Draws> batches)
{
  Row all;
  for (const Draws& draws : batches)
  {
    all.conservativeResize(all.size() + draws.size());
    all.tail(draws.size()) = draws.weights.head(draws.size()) * (draws.share / draws.size());
  }
  return all / all.sum();
}

} // namespace

Pool::Pool(const Field& field, std::span<const double> draw_weights, Executor& executor)
    : field_(field)
    , order_(field.census, field.numbering, field.codes, {}, executor)
    , all_draws_(litho::effective_size(draw_weights))
    , batches_(deal_draws(draw_weights, most_draws(order_.size())))
    , weights_(joined_weights(batches_))
{
  const auto gather = [&](std::span<const CellId> ids) {
    return field.values
             ? Excerpt(*field.values, field.census.weights(), field.numbering, ids, executor)
             : excerpt(ids, executor);
  };
  const std::vector<Patch> patches = sample_patches(order_, gather, kind(), batches_[0], executor);
  styles_ = find_styles(patches, batches_[0]);
  correlogram_.emplace(order_.lattice().size(), patches, batches_[0], styles_, executor);
}

std::vector<Node> Pool::nodes(std::span<const CellId> ids, Ranks& ranks) const
{
  std::vector<Word> codes(ids.size());
  for (std::size_t place = 0; place < ids.size(); ++place)
    if (const auto index = field_.numbering.owned(ids[place]))
      codes[place] = field_.codes[*index];
  std::vector<Node> nodes(ids.size());
  std::ranges::transform(ranks.sum(codes), nodes.begin(), node_of);
  return nodes;
}

} // namespace litho
