#pragma once

#include "litho/forecast/correlogram.h"
#include "litho/measures/excerpt.h"

namespace litho
{

/// One property on one rank's part of a grid.
struct Field
{
  const Census& census;
  const Numbering& numbering;
  /// The Morton code of each cell's node.
  std::span<const Word> codes;
  /// Given if holes see these, its values.
  const ValueView* values = nullptr;
  /// The classes that those values fall into. A unit may follow them.
  std::size_t classes = 0;
};

/// What forecasts of a property share, whichever holes they are from.
class Pool
{
public:
  /// `draw_weights` are those of a `Dependence`. The field's parts must outlive it. Collective.
  Pool(const Field& field, std::span<const double> draw_weights, Executor& executor);

  [[nodiscard]] const Field& field() const { return field_; }
  [[nodiscard]] const CellOrder& order() const { return order_; }
  [[nodiscard]] const std::vector<Draws>& batches() const { return batches_; }
  /// Of the draws of one batch after another, with a sum of 1.
  [[nodiscard]] const Row& weights() const { return weights_; }
  /// Kish's, of all batches.
  [[nodiscard]] double effective_size() const { return 1 / weights_.square().sum(); }
  /// The same of all draws, with those that no batch has.
  [[nodiscard]] double all_draws() const { return all_draws_; }
  /// Of the first batch's draws; empty if they have one style.
  [[nodiscard]] const std::vector<int>& styles() const { return styles_; }
  [[nodiscard]] const Correlogram& correlogram() const { return *correlogram_; }
  /// What is kriged.
  [[nodiscard]] Channels::Kind kind() const
  {
    return field_.values ? Channels::Kind::Scores : Channels::Kind::Units;
  }

  /// Both are collective.
  [[nodiscard]] Excerpt excerpt(std::span<const CellId> ids, Executor& executor) const
  {
    return {field_.census, field_.numbering, ids, executor};
  }
  [[nodiscard]] std::vector<Node> nodes(std::span<const CellId> ids, Ranks& ranks) const;

private:
  Field field_;
  CellOrder order_;
  double all_draws_;
  std::vector<Draws> batches_;
  Row weights_;
  std::vector<int> styles_;
  std::optional<Correlogram> correlogram_;
};

} // namespace litho
