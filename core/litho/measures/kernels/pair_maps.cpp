#include "litho/measures/kernels/pair_maps.h"

#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/measures/kernels/pair_maps.cpp"
#include <hwy/foreach_target.h>

#include "litho/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

/// Adjusted mutual information (Vinh, Epps and Bailey, 2010): how far `shared` is on the way from
/// chance to `most`, from 0 to 1. Both are log-likelihood ratios, so that by chance twice `shared`
/// is chi-squared.
template <typename D, typename V>
HWY_INLINE V adjusted_share(D d, V shared, V most, V freedom)
{
  // With less room above chance than this, even a perfect match is too often luck.
  const V ample = hn::Set(d, 14);
  const V mean = hn::Mul(freedom, hn::Set(d, 0.5));
  // What is below chance counts as 0, so what is above must clear a margin, of some standard
  // deviations. It fades as the room grows.
  const V margin = hn::Min(hn::Mul(hn::Set(d, 1.5), hn::Sqrt(mean)),
    hn::Div(hn::Mul(ample, mean), hn::Max(hn::Sub(most, mean), hn::Set(d, 1))));
  const V chance = hn::Add(mean, margin);
  return hn::Div(
    hn::Max(hn::Sub(shared, chance), hn::Zero(d)), hn::Max(hn::Sub(most, chance), ample));
}

void write_pair_maps(const PairSums& sums, Range cells, PairEstimator estimator, double inflation,
  const MutualInformationMaps& maps)
{
  const Reals d;
  // The last cells take the same path as the others, so that a copy of a cell gets the same bits.
  for (std::size_t i = 0; i < cells.size(); i += hn::Lanes(d))
  {
    const auto own = hn::LoadU(d, &sums.own[i]);
    const auto picked = hn::LoadU(d, &sums.picked[i]);
    const auto freedom = hn::LoadU(d, &sums.freedom[i]);
    auto left = hn::Min(hn::LoadU(d, &sums.conditional[i]), own);
    auto shared = hn::Sub(own, left);
    if (estimator == PairEstimator::Corrected)
    {
      const auto to_evidence = hn::Set(d, std::numbers::ln2 / inflation);
      const auto most = hn::Min(own, picked);
      shared = hn::Mul(most, adjusted_share(d, hn::Mul(hn::Min(shared, most), to_evidence),
                               hn::Mul(most, to_evidence), freedom));
      left = hn::Sub(own, shared);
    }
    // With no realizations in common, 0 / 0 makes each value NaN.
    const auto put = [&](auto sum, std::span<double> map) HWY_ATTR {
      const auto values = hn::Div(sum, hn::LoadU(d, &sums.mass[i]));
      if (i + hn::Lanes(d) <= cells.size())
        return hn::StoreU(values, d, &map[cells.first + i]);
      std::array<double, hn::MaxLanes(d)> last{};
      hn::StoreU(values, d, last.data());
      std::copy_n(last.begin(), cells.size() - i, &map[cells.first + i]);
    };
    put(shared, maps.mutual_information);
    put(hn::Mul(freedom, hn::Set(d, inflation * std::numbers::log2e / 2)), maps.noise_floor);
    put(hn::Add(picked, left), maps.joint_entropy);
    put(left, maps.conditional_entropy);
  }
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

HWY_EXPORT(write_pair_maps);

void write_pair_maps(const PairSums& sums, Range cells, PairEstimator estimator, double inflation,
  const MutualInformationMaps& maps)
{
  HWY_DYNAMIC_DISPATCH(write_pair_maps)(sums, cells, estimator, inflation, maps);
}

} // namespace litho::kernels
#endif
