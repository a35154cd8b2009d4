// Scores every question at one node of an evidence tree. Highway includes this once for each
// target.
#if defined(LITHO_KERNELS_SPLIT_SCAN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LITHO_KERNELS_SPLIT_SCAN_INL_H
#undef LITHO_KERNELS_SPLIT_SCAN_INL_H
#else
#define LITHO_KERNELS_SPLIT_SCAN_INL_H
#endif

#include "litho/drill/kernels/shortlister-inl.h"
#include "litho/drill/kernels/tree_node-inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

class SplitScan
{
public:
  SplitScan(const EvidenceTables& tables, std::size_t most_units, std::size_t most_questions)
      : tables_(tables)
      , stride_(std::max(most_questions, shortlist_size))
      , yes_((most_units + 1) * stride_)
      , scores_(stride_)
      , unit_costs_(stride_)
      , sizes_(stride_)
      , root_sizes_(most_units + 1)
      , shortlister_(stride_)
  {
  }

  /// The Bayes factor for splitting the node, averaged over the questions that split it; 0 if that
  /// cannot reach `threshold`. `yes_counts` are given for a node that holds every realization, and
  /// are then the same at each call.
  float bayes_factor(const Node& node, const PairedColumns& questions,
    const std::int32_t* yes_counts, float threshold)
  {
    node_ = &node;
    count_ = questions.padded_sets();
    count_yes(questions, yes_counts);
    SizeTerms& sizes = yes_counts ? root_sizes_[node.units] : sizes_;
    if (!yes_counts || sizes.scores.empty())
      score_sizes(sizes);
    score(sizes);

    const auto best =
      static_cast<float>(best_ - node.evidence(tables_) + tables_.evidence(node.units - 1));
    // The best question bounds the average, and rules most nodes out.
    const float best_factor = best > 0 ? std::exp(std::min(best, 80.0F)) : 0;
    if (best_factor <= threshold)
      return 0;
    return best_factor * weigh(sizes, yes_counts != nullptr) / sizes.splitting;
  }

  /// The cost of the two parts, averaged over the questions by their evidence.
  [[nodiscard]] double mean_cost_after() const { return mean_cost_after_; }

  /// Ties go to the earlier question, here and in best_questions.
  [[nodiscard]] std::size_t best_question() const
  {
    for (std::size_t q = 0;; q += hn::Lanes(df))
      if (const auto lane =
            hn::FindFirstTrue(df, hn::Eq(hn::Load(df, &scores_[q]), hn::Set(df, best_)));
          lane >= 0)
        return q + lane;
  }

  void split(std::size_t question, const Word* answers, Node& yes, Node& no) const
  {
    node_->split(answers, &yes_[question], stride_, yes, no);
  }

  /// This uses up the scores.
  std::span<const std::int32_t> best_questions()
  {
    return shortlister_.best_of({scores_.data(), count_}, best_);
  }

private:
  /// Questions this many nats below the best weigh under 1e-9 of it, and are left out.
  static constexpr float negligible = 21;
  static constexpr Floats df{};
  static constexpr Ints di{};

  /// For each question, the parts that depend only on the sizes of its two sides.
  struct SizeTerms
  {
    SizeTerms() = default;
    explicit SizeTerms(std::size_t questions)
        : scores(questions)
    {
    }

    std::vector<float> scores;
    /// Only for a node of every realization.
    std::vector<float> costs;
    std::size_t splitting = 0;
  };

  /// How many of a unit say yes to each question; for `node_->units`, how many of all.
  [[nodiscard]] std::int32_t* yes_of(std::size_t unit) const { return &yes_[unit * stride_]; }

  void count_yes(const PairedColumns& questions, const std::int32_t* yes_counts)
  {
    const Counts d;
    const std::size_t units = node_->units;
    const std::size_t counted = yes_counts ? units - 1 : units;
    const std::size_t width = questions.words();
    const std::size_t stride = stride_;
    const std::size_t count = count_;
    const Word* sets = node_->set(0);
    std::int32_t* counts = yes_of(0);
    const auto store = [&](hn::Vec<Counts> pairs, std::int32_t* to)
                         HWY_ATTR { std::memcpy(to, &pairs.raw, hn::Lanes(d) * sizeof(Word)); };
    for (std::size_t q = 0; q < count; q += 2 * hn::Lanes(d))
    {
      const Word* even = questions.column(q);
      const Word* odd = questions.column(q + 1);
      auto sum = hn::Zero(d);
      for (std::size_t unit = 0; unit < counted; ++unit)
      {
        const auto yes = overlaps(sets + unit * width, even, odd, width);
        store(yes, counts + unit * stride + q);
        sum = hn::Add(sum, yes);
      }
      if (yes_counts)
      {
        auto all = hn::Zero(d);
        std::memcpy(&all.raw, yes_counts + q, hn::Lanes(d) * sizeof(Word));
        store(hn::Sub(all, sum), counts + counted * stride + q);
        sum = all;
      }
      store(sum, counts + units * stride + q);
    }
  }

  void score_sizes(SizeTerms& sizes) const
  {
    const bool for_root = sizes.scores.empty();
    if (for_root)
      sizes.scores = sizes.costs = std::vector<float>(count_);
    const auto prior = hn::Set(df, (node_->units - 1) / 2.0F);
    std::size_t splitting = 0;
    for (std::size_t q = 0; q < count_; q += hn::Lanes(df))
    {
      Sides sides(yes_of(node_->units) + q, node_->size);
      if (for_root)
        hn::StoreU(sides.n_log_n(), df, &sizes.costs[q]);
      sides.smaller = hn::Add(sides.smaller, prior);
      sides.larger = hn::Add(sides.larger, prior);
      const auto evidence = hn::Add(
        sides.n_log_n(), hn::Add(stirling_rest(sides.smaller), stirling_rest(sides.larger)));
      hn::StoreU(
        hn::IfThenElse(sides.both, hn::Neg(evidence), hn::Set(df, no_split)), df, &sizes.scores[q]);
      splitting += hn::CountTrue(df, sides.both);
    }
    sizes.splitting = splitting;
  }

  void score(const SizeTerms& sizes)
  {
    const std::size_t units = node_->units;
    auto best = hn::Set(df, no_split);
    for (std::size_t q = 0; q < count_; q += hn::Lanes(df))
    {
      auto n_log_n = hn::Zero(df);
      auto rest = hn::Zero(df);
      auto on_both_sides = hn::Zero(df);
      for (std::size_t unit = 0; unit < units; ++unit)
      {
        const Sides sides(yes_of(unit) + q, node_->counts[unit]);
        n_log_n = hn::Add(n_log_n, sides.n_log_n());
        rest = hn::Add(rest, hn::Add(stirling_rest(sides.larger),
                               hn::IfThenElseZero(sides.both, stirling_rest(sides.smaller))));
        on_both_sides = hn::Add(on_both_sides, hn::IfThenElseZero(sides.both, hn::Set(df, 1)));
      }
      const auto score = hn::Add(hn::Add(n_log_n, hn::LoadU(df, &sizes.scores[q])), rest);
      hn::Store(score, df, &scores_[q]);
      hn::Store(hn::NegMulAdd(on_both_sides, hn::Set(df, 0.5F), n_log_n), df, &unit_costs_[q]);
      best = hn::Max(best, score);
    }
    best_ = hn::GetLane(hn::MaxOfLanes(df, best));
  }

  /// Returns the sum of the questions' evidence relative to the best, and sets the mean cost.
  float weigh(const SizeTerms& sizes, bool costs_known)
  {
    const auto limit = hn::Set(df, -negligible);
    auto weights = hn::Zero(df);
    auto costs = hn::Zero(df);
    for (std::size_t q = 0; q < count_; q += hn::Lanes(df))
    {
      const auto below = hn::Sub(hn::Load(df, &scores_[q]), hn::Set(df, best_));
      const auto matters = hn::Gt(below, limit);
      if (hn::AllFalse(df, matters))
        continue;
      const auto weight = hn::IfThenElseZero(matters, hn::Exp(df, hn::Max(below, limit)));
      const auto of_sizes = costs_known ? hn::LoadU(df, &sizes.costs[q])
                                        : Sides(yes_of(node_->units) + q, node_->size).n_log_n();
      costs = hn::MulAdd(weight, hn::Sub(of_sizes, hn::Load(df, &unit_costs_[q])), costs);
      weights = hn::Add(weights, weight);
    }
    const float weight = total(df, weights);
    // Miller-Madow adds 1/2 for each unit on a side, less 1/2 for the side.
    mean_cost_after_ = total(df, costs) / weight + node_->units / 2.0 - 1;
    return weight;
  }

  const EvidenceTables& tables_;
  std::size_t stride_;
  const Node* node_ = nullptr;
  std::size_t count_ = 0;
  float best_ = no_split;
  double mean_cost_after_ = 0;
  Buffer<std::int32_t> yes_;
  /// The evidence of the two sides together, and the part of their cost that the units take off.
  Buffer<float> scores_;
  Buffer<float> unit_costs_;
  SizeTerms sizes_;
  /// For a node of every realization, by its number of units.
  std::vector<SizeTerms> root_sizes_;
  Shortlister shortlister_;
};

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
