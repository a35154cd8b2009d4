// Scores every question at one node of an evidence tree. Highway includes this once for each
// target.
#if defined(LITHO_KERNELS_SPLIT_SCAN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LITHO_KERNELS_SPLIT_SCAN_INL_H
#undef LITHO_KERNELS_SPLIT_SCAN_INL_H
#else
#define LITHO_KERNELS_SPLIT_SCAN_INL_H
#endif

#include "litho/drill/evidence_tables.h"
#include "litho/kernels/counting-inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

/// Some realizations of one cell, as a set for each unit among them.
class Node
{
public:
  Node(std::size_t most_units, std::size_t width)
      : counts(most_units + 1)
      , width_(width)
      , sets_((most_units + 1) * width)
  {
  }

  [[nodiscard]] const Word* set(std::size_t unit) const { return &sets_[unit * width_]; }
  [[nodiscard]] Word* next_set() { return &sets_[units * width_]; }
  void clear() { units = size = 0; }

  /// Keeps what was written to next_set(), unless that is empty.
  void add(std::size_t count)
  {
    counts[units] = static_cast<std::int64_t>(count);
    units += count > 0 ? 1 : 0;
    size += count;
  }

  /// Becomes the members of `parent` that are in `yes`, or with `flip` all ones those that are not.
  void take(const Node& parent, const Word* yes, Word flip)
  {
    clear();
    for (std::size_t unit = 0; unit < parent.units; ++unit)
      add(select_outcome(yes, width_, 1, flip == 0 ? 1 : 0, parent.set(unit), next_set()));
  }

  [[nodiscard]] double cost(const EvidenceTables& tables) const
  {
    double cost = tables.cost()[size];
    for (std::size_t unit = 0; unit < units; ++unit)
      cost -= tables.cost()[counts[unit]];
    return cost;
  }

  std::size_t units = 0;
  std::size_t size = 0;
  std::vector<std::int64_t> counts;

private:
  std::size_t width_;
  std::vector<Word> sets_;
};

class SplitScan
{
public:
  SplitScan(const EvidenceTables& tables, std::size_t most_units, std::size_t most_questions)
      : tables_(tables)
      , stride_(std::max<std::size_t>(most_questions, 32))
      , yes_((most_units + 1) * stride_)
      , scores_(stride_)
      , weights_(stride_)
      , root_sizes_(most_units + 1)
  {
  }

  /// By how much the log of the Bayes factor, averaged over the questions that split the node,
  /// passes the threshold; 0 or less if it does not. `yes_counts` are given for a node that holds
  /// every realization, and are then the same at each call.
  double margin(
    const Node& node, const BitColumns& questions, const std::int64_t* yes_counts, double threshold)
  {
    node_ = &node;
    count_ = questions.padded_sets();
    score(questions, yes_counts);

    const double* sizes = tables_.size_evidence(node.units);
    double unsplit = -sizes[node.size] - sizes[0];
    for (std::size_t unit = 0; unit < node.units; ++unit)
      unsplit += tables_.unit_evidence()[node.counts[unit]];
    // The best question bounds the average, and rules most nodes out.
    const double best_margin = (best_ - unsplit) / EvidenceTables::scale - threshold;
    if (best_margin <= 0)
      return 0;
    const std::size_t splitting = weigh();
    return best_margin + std::log(total_weight_ / splitting);
  }

  /// The cost of the two parts, averaged over the questions by their evidence.
  [[nodiscard]] double mean_cost_after() const
  {
    const double* cost = tables_.cost();
    auto sum = hn::Zero(dr);
    for (std::size_t q = 0; q < count_; q += hn::Lanes(dr))
    {
      const auto weight = hn::Load(dr, &weights_[q]);
      if (hn::AllTrue(dr, hn::Eq(weight, hn::Zero(dr))))
        continue;
      auto after = both_sides(cost, hn::Load(dc, yes_of(node_->units) + q), node_->size);
      for (std::size_t unit = 0; unit < node_->units; ++unit)
        after =
          hn::Sub(after, both_sides(cost, hn::Load(dc, yes_of(unit) + q), node_->counts[unit]));
      sum = hn::MulAdd(weight, after, sum);
    }
    return total(dr, sum) / total_weight_;
  }

  /// Ties go to the earlier question, here and in best_questions.
  [[nodiscard]] std::size_t best_question() const
  {
    for (std::size_t q = 0;; q += hn::Lanes(dr))
    {
      const auto lane =
        hn::FindFirstTrue(dr, hn::Eq(hn::Load(dr, &scores_[q]), hn::Set(dr, best_)));
      if (lane >= 0)
        return q + lane;
    }
  }

  /// At most `most` questions that split the node, in ascending order.
  void best_questions(std::size_t most, std::vector<std::size_t>& chosen) const
  {
    // Bisect for a score with `most` questions above it. Scores are whole numbers.
    double low = best_;
    for (std::size_t q = 0; q < count_; ++q)
      low = std::min(low, scores_[q] == no_split ? low : scores_[q]);
    double high = best_;
    std::size_t above = count_above(--low);
    if (above <= most)
      high = low;
    else
      above = 0;
    while (above < most && high - low > 1)
    {
      const double middle = std::floor((low + high) / 2);
      const std::size_t count = count_above(middle);
      (count > most ? low : high) = middle;
      above = count > most ? above : count;
    }

    chosen.resize(most + 1);
    std::size_t size = 0;
    std::size_t ties = most - above;
    for (std::size_t q = 0; q < count_; ++q)
    {
      const bool tie = scores_[q] == high && ties > 0;
      ties -= tie ? 1 : 0;
      chosen[size] = q;
      size += (scores_[q] > high) | tie;
    }
    chosen.resize(size);
  }

private:
  static constexpr double no_split = -std::numeric_limits<double>::infinity();
  /// Questions this many nats below the best weigh under 1e-13 of it, and are left out.
  static constexpr double negligible = 30;
  static constexpr Counts dc{};
  static constexpr Reals dr{};

  /// How many of a unit say yes to each question; for `node_->units`, how many of all.
  [[nodiscard]] std::int64_t* yes_of(std::size_t unit) const { return &yes_[unit * stride_]; }

  static HWY_INLINE hn::Vec<Reals> both_sides(
    const double* table, hn::Vec<Counts> yes, std::int64_t count)
  {
    return hn::Add(look_up(table, yes), look_up(table, hn::Sub(hn::Set(dc, count), yes)));
  }

  /// Starts each score with the part that depends on the sizes of the two sides.
  void score_sizes(const std::int64_t* yes, double* scores) const
  {
    const double* sizes = tables_.size_evidence(node_->units);
    const auto size = static_cast<std::int64_t>(node_->size);
    for (std::size_t q = 0; q < count_; q += hn::Lanes(dc))
    {
      const auto side = hn::LoadU(dc, yes + q);
      const auto one_sided = hn::Or(hn::Eq(side, hn::Zero(dc)), hn::Eq(side, hn::Set(dc, size)));
      hn::StoreU(hn::IfThenElse(hn::RebindMask(dr, one_sided), hn::Set(dr, no_split),
                   hn::Neg(both_sides(sizes, side, size))),
        dr, scores + q);
    }
  }

  void count_yes(const BitColumns& questions, const std::int64_t* yes_counts)
  {
    const std::size_t units = node_->units;
    const std::size_t counted = yes_counts ? units - 1 : units;
    for (std::size_t q = 0; q < count_; q += hn::Lanes(dc))
    {
      const Word* column = questions.column(q);
      auto sum = hn::Zero(dc);
      for (std::size_t unit = 0; unit < counted; ++unit)
      {
        const auto yes = overlaps(node_->set(unit), column, questions.words());
        hn::Store(yes, dc, yes_of(unit) + q);
        sum = hn::Add(sum, yes);
      }
      if (yes_counts)
      {
        const auto all = hn::LoadU(dc, yes_counts + q);
        hn::Store(hn::Sub(all, sum), dc, yes_of(counted) + q);
        sum = all;
      }
      hn::Store(sum, dc, yes_of(units) + q);
    }
  }

  void score(const BitColumns& questions, const std::int64_t* yes_counts)
  {
    count_yes(questions, yes_counts);
    const double* start = scores_.data();
    if (yes_counts)
    {
      std::vector<double>& known = root_sizes_[node_->units];
      if (known.empty())
      {
        known.resize(count_);
        score_sizes(yes_counts, known.data());
      }
      start = known.data();
    }
    else
      score_sizes(yes_of(node_->units), scores_.data());

    auto best = hn::Set(dr, no_split);
    for (std::size_t q = 0; q < count_; q += hn::Lanes(dc))
    {
      auto score = hn::LoadU(dr, start + q);
      for (std::size_t unit = 0; unit < node_->units; ++unit)
        score = hn::Add(score,
          both_sides(tables_.unit_evidence(), hn::Load(dc, yes_of(unit) + q), node_->counts[unit]));
      hn::Store(score, dr, &scores_[q]);
      best = hn::Max(best, score);
    }
    best_ = hn::GetLane(hn::MaxOfLanes(dr, best));
  }

  /// Sets each question's evidence relative to the best. Returns how many split the node.
  std::size_t weigh()
  {
    auto sum = hn::Zero(dr);
    for (std::size_t q = 0; q < count_; q += hn::Lanes(dr))
    {
      const auto below = hn::Mul(hn::Sub(hn::Load(dr, &scores_[q]), hn::Set(dr, best_)),
        hn::Set(dr, 1 / EvidenceTables::scale));
      const auto limit = hn::Set(dr, -negligible);
      const auto matters = hn::Gt(below, limit);
      auto weight = hn::Zero(dr);
      if (!hn::AllFalse(dr, matters))
        weight = hn::IfThenElseZero(matters, hn::Exp(dr, hn::Max(below, limit)));
      hn::Store(weight, dr, &weights_[q]);
      sum = hn::Add(sum, weight);
    }
    total_weight_ = total(dr, sum);
    return count_above(no_split);
  }

  [[nodiscard]] std::size_t count_above(double limit) const
  {
    std::size_t count = 0;
    for (std::size_t q = 0; q < count_; q += hn::Lanes(dr))
      count += hn::CountTrue(dr, hn::Gt(hn::Load(dr, &scores_[q]), hn::Set(dr, limit)));
    return count;
  }

  const EvidenceTables& tables_;
  std::size_t stride_;
  const Node* node_ = nullptr;
  std::size_t count_ = 0;
  double best_ = no_split;
  double total_weight_ = 0;
  Buffer<std::int64_t> yes_;
  /// The evidence of the two sides together.
  Buffer<double> scores_;
  Buffer<double> weights_;
  /// What score_sizes gives for a node of every realization, by its number of units.
  std::vector<std::vector<double>> root_sizes_;
};

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
