#include "litho/kernels/moments.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/kernels/moments.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{
namespace hn = hwy::HWY_NAMESPACE;

bool take_logarithms(double* values)
{
  const hn::CappedTag<double, panel_cells> d;
  auto unfit = hn::FirstN(d, 0);
  for (std::size_t i = 0; i < MomentTile::cells; i += hn::Lanes(d))
  {
    const auto value = hn::LoadU(d, values + i);
    unfit = hn::Or(unfit, hn::Or(hn::Le(value, hn::Zero(d)), hn::IsInf(value)));
  }
  if (!hn::AllFalse(d, unfit))
    return false;
  for (std::size_t i = 0; i < MomentTile::cells; i += hn::Lanes(d))
  {
    const auto value = hn::LoadU(d, values + i);
    hn::StoreU(hn::IfThenElse(hn::IsNaN(value), value, hn::Log(d, value)), d, values + i);
  }
  return true;
}

std::uint64_t add_moments(
  const double* values, MomentTile& tile, float* kept, std::size_t panel_stride)
{
  constexpr std::size_t most_lanes = 8;
  const hn::CappedTag<double, most_lanes> d;
  const hn::Rebind<float, decltype(d)> floats;
  const hn::RebindToUnsigned<decltype(d)> words;
  auto hashes = hn::Zero(words);
  for (std::size_t i = 0; i < MomentTile::cells; i += hn::Lanes(d))
  {
    const auto value = hn::LoadU(d, values + i);
    const auto valid = hn::Eq(value, value);
    const auto count = hn::LoadU(d, &tile.count[i]);
    const auto origin =
      hn::IfThenElse(hn::Eq(count, hn::Zero(d)), value, hn::LoadU(d, &tile.origin[i]));
    const auto rounded = hn::DemoteTo(floats, hn::Sub(value, origin));
    const auto offset = hn::IfThenElseZero(valid, hn::PromoteTo(d, rounded));
    hn::StoreU(hn::Add(count, hn::IfThenElseZero(valid, hn::Set(d, 1))), d, &tile.count[i]);
    hn::StoreU(origin, d, &tile.origin[i]);
    hn::StoreU(hn::Add(offset, hn::LoadU(d, &tile.sum[i])), d, &tile.sum[i]);
    hn::StoreU(hn::MulAdd(offset, offset, hn::LoadU(d, &tile.squares[i])), d, &tile.squares[i]);
    if (kept)
      hn::StoreU(rounded, floats, kept + i / panel_cells * panel_stride + i % panel_cells);
    hashes = hn::Add(hn::RotateRight<7>(hashes), hn::BitCast(words, value));
  }
  std::array<std::uint64_t, most_lanes> lanes{};
  hn::StoreU(hashes, words, lanes.data());
  std::uint64_t hash = 0;
  for (const std::uint64_t lane : lanes)
    hash = (hash + (lane ^ lane >> 32)) * 0x9e3779b97f4a7c15;
  return hash;
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

HWY_EXPORT(take_logarithms);
HWY_EXPORT(add_moments);

bool take_logarithms(double* values)
{
  return HWY_DYNAMIC_DISPATCH(take_logarithms)(values);
}

std::uint64_t add_moments(
  const double* values, MomentTile& tile, float* kept, std::size_t panel_stride)
{
  return HWY_DYNAMIC_DISPATCH(add_moments)(values, tile, kept, panel_stride);
}

} // namespace litho::kernels
#endif
