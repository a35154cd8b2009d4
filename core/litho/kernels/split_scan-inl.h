// Scores every question at one node of an evidence tree. Highway includes this once for each
// target.
#if defined(LITHO_KERNELS_SPLIT_SCAN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LITHO_KERNELS_SPLIT_SCAN_INL_H
#undef LITHO_KERNELS_SPLIT_SCAN_INL_H
#else
#define LITHO_KERNELS_SPLIT_SCAN_INL_H
#endif

#include "litho/kernels/tree_node-inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

using Floats = hn::CappedTag<float, PairedColumns::block>;
using Ints = hn::RebindToSigned<Floats>;
using FloatVector = hn::Vec<Floats>;

/// For 1 or more, to the precision of a float. Working out n ln n is several times faster than
/// gathering it from a table.
HWY_INLINE FloatVector log_of(FloatVector value)
{
  const Floats d;
  constexpr std::int32_t two_thirds = 0x3f2aaaab;
  const auto bits = hn::BitCast(Ints(), value);
  const auto exponent = hn::ShiftRight<23>(hn::Sub(bits, hn::Set(Ints(), two_thirds)));
  const auto rest =
    hn::Sub(hn::BitCast(d, hn::Sub(bits, hn::ShiftLeft<23>(exponent))), hn::Set(d, 1));
  // A minimax fit of ln(1 + x) for x from -1/3 to 1/3.
  const auto pair = [&](float low, float high)
                      HWY_ATTR { return hn::MulAdd(rest, hn::Set(d, high), hn::Set(d, low)); };
  const auto square = hn::Mul(rest, rest);
  const auto lower = hn::MulAdd(square, pair(0.33338043F, -0.250143404F), pair(1, -0.49999832F));
  const auto upper =
    hn::MulAdd(square, pair(0.171943306F, -0.15918518F), pair(0.197843413F, -0.16307469F));
  return hn::MulAdd(hn::MulAdd(hn::Mul(square, square), upper, lower), rest,
    hn::Mul(hn::ConvertTo(d, exponent), hn::Set(d, std::numbers::ln2_v<float>)));
}

/// E(z) of EvidenceTables is z ln z plus this, to 4e-5, for z of 1 or more: Stirling's series.
HWY_INLINE FloatVector stirling_rest(FloatVector z)
{
  const Floats d;
  const auto inverse = hn::ApproximateReciprocal(z);
  const auto slope =
    hn::MulAdd(hn::Mul(inverse, inverse), hn::Set(d, 0.001947F), hn::Set(d, -1.0F / 24));
  return hn::MulAdd(inverse, slope, hn::Set(d, std::numbers::ln2_v<float> / 2));
}

/// How many members `set` shares with each set of two columns, in the low and high half of a lane.
HWY_INLINE hn::Vec<Counts> overlaps(
  const Word* set, const Word* even, const Word* odd, std::size_t width)
{
  const Words d;
  auto low = hn::Zero(d);
  auto high = hn::Zero(d);
  const auto add = [&](std::size_t word) HWY_ATTR {
    const auto members = hn::Set(d, set[word]);
    const std::size_t place = word * BitColumns::block;
    low = hn::Add(low, hn::PopulationCount(hn::And(members, hn::Load(d, even + place))));
    high = hn::Add(high, hn::PopulationCount(hn::And(members, hn::Load(d, odd + place))));
  };
  std::size_t word = 0;
  for (; word + 4 <= width; word += 4)
  {
    add(word);
    add(word + 1);
    add(word + 2);
    add(word + 3);
  }
  for (; word < width; ++word)
    add(word);
  return hn::BitCast(Counts(), hn::Or(low, hn::ShiftLeft<32>(high)));
}

/// The two sides of a count. Taking the smaller first makes a question and its complement tie.
struct Sides
{
  HWY_INLINE Sides(const std::int32_t* yes_counts, std::size_t count)
  {
    const auto yes = hn::ConvertTo(Floats(), hn::LoadU(Ints(), yes_counts));
    const auto no = hn::Sub(hn::Set(Floats(), static_cast<float>(count)), yes);
    const auto least = hn::Min(yes, no);
    both = hn::Gt(least, hn::Zero(Floats()));
    smaller = hn::Max(least, hn::Set(Floats(), 1));
    larger = hn::Max(yes, no);
  }

  /// Of the two sides; 1 stands in for an empty one, which adds nothing to this.
  [[nodiscard]] HWY_INLINE FloatVector n_log_n() const
  {
    return hn::MulAdd(smaller, log_of(smaller), hn::Mul(larger, log_of(larger)));
  }

  hn::Mask<Floats> both;
  FloatVector smaller;
  FloatVector larger;
};

class SplitScan
{
public:
  static constexpr std::size_t shortlist_size = 32;

  SplitScan(const EvidenceTables& tables, std::size_t most_units, std::size_t most_questions)
      : tables_(tables)
      , stride_(std::max(most_questions, shortlist_size))
      , yes_((most_units + 1) * stride_)
      , scores_(stride_)
      , unit_costs_(stride_)
      , sizes_(stride_)
      , root_sizes_(most_units + 1)
      , leading_scores_(stride_ + PairedColumns::block)
      , leaders_(stride_ + PairedColumns::block)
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

  /// The best questions that split the node, `shortlist_size` at most, in ascending order.
  std::span<const std::int32_t> best_questions()
  {
    const std::size_t size = keep_leaders(scores_.data(), nullptr, count_, floor_of_shortlist());
    if (size <= shortlist_size)
      return {leaders_.data(), size};

    // A leader stays if fewer than a shortlist beat it. Scores are reused for the marks.
    for (std::size_t first = 0; first < size; first += hn::Lanes(df))
    {
      const auto own = hn::LoadU(df, &leading_scores_[first]);
      const auto places = hn::Iota(di, static_cast<std::int32_t>(first));
      auto beaten = hn::Zero(di);
      for (std::size_t other = 0; other < size; ++other)
      {
        const auto score = hn::Set(df, leading_scores_[other]);
        const auto later =
          hn::RebindMask(df, hn::Gt(places, hn::Set(di, static_cast<std::int32_t>(other))));
        const auto wins = hn::Or(hn::Gt(score, own), hn::And(later, hn::Eq(score, own)));
        beaten = hn::IfThenElse(hn::RebindMask(di, wins), hn::Add(beaten, hn::Set(di, 1)), beaten);
      }
      hn::Store(hn::IfThenElse(hn::FirstN(df, size - first), hn::Neg(hn::ConvertTo(df, beaten)),
                  hn::Set(df, no_split)),
        df, &scores_[first]);
    }
    return {
      leaders_.data(), keep_leaders(scores_.data(), leaders_.data(), size, 1.0F - shortlist_size)};
  }

private:
  static constexpr float no_split = -std::numeric_limits<float>::infinity();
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

  /// A score that a shortlist of questions reach, or that all do that split the node.
  [[nodiscard]] float floor_of_shortlist() const
  {
    constexpr float any = std::numeric_limits<float>::lowest();
    if (count_ <= 2 * shortlist_size)
      return any;
    // The best of each of 32 interleaved groups...
    std::array<float, shortlist_size> tops;
    tops.fill(any);
    for (std::size_t q = 0; q < count_; q += hn::Lanes(df))
      hn::StoreU(hn::Max(hn::LoadU(df, &tops[q % shortlist_size]), hn::Load(df, &scores_[q])), df,
        &tops[q % shortlist_size]);
    float low = *std::min_element(tops.begin(), tops.end());
    float high = best_;
    // ...gives a first floor, and a few bisections raise it.
    for (int step = 0; step < 5 && low > any; ++step)
    {
      const float middle = low + (high - low) / 4;
      std::size_t above = 0;
      for (std::size_t q = 0; q < count_; q += hn::Lanes(df))
        above += hn::CountTrue(df, hn::Ge(hn::Load(df, &scores_[q]), hn::Set(df, middle)));
      (above >= shortlist_size ? low : high) = middle;
    }
    return low;
  }

  /// Makes the leaders those of `questions` (or of all) whose score reaches `least`.
  std::size_t keep_leaders(
    const float* scores, const std::int32_t* questions, std::size_t count, float least)
  {
    std::size_t size = 0;
    for (std::size_t q = 0; q < count; q += hn::Lanes(df))
    {
      const auto score = hn::Load(df, scores + q);
      const auto leads = hn::Ge(score, hn::Set(df, least));
      const auto names =
        questions ? hn::LoadU(di, questions + q) : hn::Iota(di, static_cast<std::int32_t>(q));
      hn::StoreU(hn::Compress(names, hn::RebindMask(di, leads)), di, &leaders_[size]);
      hn::StoreU(hn::Compress(score, leads), df, &leading_scores_[size]);
      size += hn::CountTrue(df, leads);
    }
    return size;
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
  Buffer<float> leading_scores_;
  Buffer<std::int32_t> leaders_;
};

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
