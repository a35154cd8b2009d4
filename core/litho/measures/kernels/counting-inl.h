// Steps for counting units in packed cells. Highway includes this once for each target.
#if defined(LITHO_KERNELS_COUNTING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LITHO_KERNELS_COUNTING_INL_H
#undef LITHO_KERNELS_COUNTING_INL_H
#else
#define LITHO_KERNELS_COUNTING_INL_H
#endif

#include "litho/kernels/lanes-inl.h"
#include "litho/measures/census.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

/// Writes those of `among` in which a cell has `outcome`, looking only at the planes that are set
/// in `planes`. Returns how many they are.
HWY_INLINE std::size_t select_outcome(const Word* cell, std::size_t width, unsigned planes,
  unsigned outcome, const Word* among, Word* selected)
{
  const Words d;
  auto counts = hn::Zero(d);
  std::size_t word = 0;
  for (; word + hn::Lanes(d) <= width; word += hn::Lanes(d))
  {
    auto members = hn::LoadU(d, among + word);
    for (unsigned left = planes; left != 0; left &= left - 1)
    {
      const int plane = std::countr_zero(left);
      const auto flip = hn::Set(d, Word{outcome >> plane & 1} - 1);
      members = hn::And(members, hn::Xor(hn::LoadU(d, cell + plane * width + word), flip));
    }
    hn::StoreU(members, d, selected + word);
    counts = hn::Add(counts, hn::PopulationCount(members));
  }
  std::size_t count = word == 0 ? 0 : total(d, counts);
  for (; word < width; ++word)
  {
    Word members = among[word];
    for (unsigned left = planes; left != 0; left &= left - 1)
    {
      const int plane = std::countr_zero(left);
      members &= cell[plane * width + word] ^ (Word{outcome >> plane & 1} - 1);
    }
    selected[word] = members;
    count += hwy::PopCount(members);
  }
  return count;
}

/// Up to three cache lines; the processor follows a longer plane by itself.
HWY_INLINE void prefetch_plane(const Word* plane, std::size_t width)
{
  hwy::Prefetch(plane);
  hwy::Prefetch(plane + std::min<std::size_t>(width - 1, 8));
  hwy::Prefetch(plane + std::min<std::size_t>(width - 1, 16));
}

/// Starts loading what will be read of a cell. Skipping cells and planes defeats the hardware's
/// own guesses.
HWY_INLINE void prefetch_planes(const Census& census, std::size_t cell)
{
  const CellCensus& brief = census[cell];
  const Word* words = census.stack().cell(cell).data();
  const std::size_t width = census.stack().layout.plane_words();
  for (unsigned left = brief.varying_planes; left != 0; left &= left - 1)
  {
    prefetch_plane(words + std::countr_zero(left) * width, width);
    if (brief.units == 2)
      break;
  }
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
