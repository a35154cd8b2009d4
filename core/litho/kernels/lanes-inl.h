// Vector types and steps that the kernels share. Highway includes this once for each target.
#if defined(LITHO_KERNELS_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LITHO_KERNELS_LANES_INL_H
#undef LITHO_KERNELS_LANES_INL_H
#else
#define LITHO_KERNELS_LANES_INL_H
#endif

#include "litho/base/bits.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{
namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<Word, 8>;
using Counts = hn::RebindToSigned<Words>;
using Reals = hn::Rebind<double, Words>;

HWY_INLINE hn::Vec<Reals> load_reals(const double* values)
{
  return hn::LoadU(Reals(), values);
}

HWY_INLINE hn::Vec<Reals> load_reals(const float* values)
{
  return hn::PromoteTo(Reals(), hn::LoadU(hn::Rebind<float, Reals>(), values));
}

template <typename D>
HWY_INLINE Word bits_of(D d, hn::Mask<D> mask)
{
  Word bits = 0;
  hn::StoreMaskBits(d, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

/// A lane for each of the lowest bits.
template <typename D>
HWY_INLINE hn::Mask<D> mask_of(D d, Word bits)
{
  return hn::LoadMaskBits(d, reinterpret_cast<const std::uint8_t*>(&bits));
}

template <typename D>
HWY_INLINE hn::TFromD<D> total(D d, hn::Vec<D> lanes)
{
  return hn::GetLane(hn::SumOfLanes(d, lanes));
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
