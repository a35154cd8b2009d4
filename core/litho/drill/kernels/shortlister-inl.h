// Finds the best of a scan's questions. Highway includes this once for each target.
#if defined(LITHO_KERNELS_SHORTLISTER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LITHO_KERNELS_SHORTLISTER_INL_H
#undef LITHO_KERNELS_SHORTLISTER_INL_H
#else
#define LITHO_KERNELS_SHORTLISTER_INL_H
#endif

#include "litho/drill/kernels/split_terms-inl.h"

#include <array>
#include <limits>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

inline constexpr std::size_t shortlist_size = 32;
/// The score of a question that does not split the node.
inline constexpr float no_split = -std::numeric_limits<float>::infinity();

class Shortlister
{
public:
  explicit Shortlister(std::size_t most_questions)
      : leading_scores_(most_questions + PairedColumns::block)
      , leaders_(most_questions + PairedColumns::block)
  {
  }

  /// The best questions that split the node, `shortlist_size` at most, in ascending order.
  /// `scores` are aligned whole vectors, and are overwritten.
  std::span<const std::int32_t> best_of(std::span<float> scores, float best)
  {
    const std::size_t size =
      keep_leaders(scores.data(), nullptr, scores.size(), floor_of(scores, best));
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
        df, &scores[first]);
    }
    return {
      leaders_.data(), keep_leaders(scores.data(), leaders_.data(), size, 1.0F - shortlist_size)};
  }

private:
  static constexpr Floats df{};
  static constexpr Ints di{};

  /// A score that a shortlist of questions reach, or that all do that split the node.
  [[nodiscard]] static float floor_of(std::span<const float> scores, float best)
  {
    constexpr float any = std::numeric_limits<float>::lowest();
    if (scores.size() <= 2 * shortlist_size)
      return any;
    // The best of each of 32 interleaved groups...
    std::array<float, shortlist_size> tops;
    tops.fill(any);
    for (std::size_t q = 0; q < scores.size(); q += hn::Lanes(df))
      hn::StoreU(hn::Max(hn::LoadU(df, &tops[q % shortlist_size]), hn::Load(df, &scores[q])), df,
        &tops[q % shortlist_size]);
    float low = *std::min_element(tops.begin(), tops.end());
    float high = best;
    // ...gives a first floor, and a few bisections raise it.
    for (int step = 0; step < 5 && low > any; ++step)
    {
      const float middle = low + (high - low) / 4;
      std::size_t above = 0;
      for (std::size_t q = 0; q < scores.size(); q += hn::Lanes(df))
        above += hn::CountTrue(df, hn::Ge(hn::Load(df, &scores[q]), hn::Set(df, middle)));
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

  Buffer<float> leading_scores_;
  Buffer<std::int32_t> leaders_;
};

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
