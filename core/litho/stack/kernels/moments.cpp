#include "litho/stack/kernels/moments.h"

#include "litho/constants.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "litho/stack/kernels/moments.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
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

constexpr std::size_t most_lanes = 8;
using Doubles = hn::CappedTag<double, most_lanes>;
using Floats = hn::Rebind<float, Doubles>;
using Words = hn::RebindToUnsigned<Doubles>;

HWY_INLINE hn::Vec<Doubles> load(const double* values)
{
  return hn::LoadU(Doubles(), values);
}

HWY_INLINE hn::Vec<Doubles> load(const float* values)
{
  return hn::PromoteTo(Doubles(), hn::LoadU(Floats(), values));
}

template <bool Keep, typename T>
HWY_INLINE void add_rows(std::span<const T* const> rows, MomentTile& tile, const KeptRows& kept)
{
  const Doubles d;
  std::array<std::array<std::uint64_t, most_lanes>, moment_rows> hashes{};
  for (std::size_t i = 0; i < MomentTile::cells; i += hn::Lanes(d))
  {
    auto count = load(&tile.count[i]);
    auto origin = load(&tile.origin[i]);
    auto sum = load(&tile.sum[i]);
    auto squares = load(&tile.squares[i]);
    const bool starting = !hn::AllFalse(d, hn::Eq(count, hn::Zero(d)));
    for (std::size_t row = 0; row < rows.size(); ++row)
    {
      const auto value = load(rows[row] + i);
      hwy::Prefetch(rows[row] + i + 512 / sizeof(T));
      if (starting)
        origin = hn::IfThenElse(hn::Eq(count, hn::Zero(d)), value, origin);
      auto offset = hn::Sub(value, origin);
      if constexpr (Keep)
      {
        const auto rounded = hn::DemoteTo(Floats(), offset);
        hn::StoreU(rounded, Floats(),
          kept.first + i / panel_cells * kept.panel_stride + row * panel_cells + i % panel_cells);
        offset = hn::PromoteTo(d, rounded);
      }
      const auto hash = hn::LoadU(Words(), hashes[row].data());
      hn::StoreU(hn::Add(hn::Add(hash, hn::RotateRight<7>(hash)), hn::BitCast(Words(), value)),
        Words(), hashes[row].data());
      const auto valid = hn::Eq(value, value);
      count = hn::IfThenElse(valid, hn::Add(count, hn::Set(d, 1)), count);
      sum = hn::IfThenElse(valid, hn::Add(sum, offset), sum);
      squares = hn::IfThenElse(valid, hn::MulAdd(offset, offset, squares), squares);
    }
    hn::StoreU(count, d, &tile.count[i]);
    hn::StoreU(origin, d, &tile.origin[i]);
    hn::StoreU(sum, d, &tile.sum[i]);
    hn::StoreU(squares, d, &tile.squares[i]);
  }
  for (std::size_t row = 0; row < rows.size(); ++row)
    for (const std::uint64_t lane : hashes[row])
      kept.hashes[row] = (kept.hashes[row] + (lane ^ lane >> 32)) * hash_factor;
}

void add_floats(std::span<const float* const> rows, MomentTile& tile, const KeptRows& kept)
{
  kept.first ? add_rows<true>(rows, tile, kept) : add_rows<false>(rows, tile, kept);
}

void add_doubles(std::span<const double* const> rows, MomentTile& tile, const KeptRows& kept)
{
  kept.first ? add_rows<true>(rows, tile, kept) : add_rows<false>(rows, tile, kept);
}

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace litho::kernels
{

HWY_EXPORT(take_logarithms);
HWY_EXPORT(add_floats);
HWY_EXPORT(add_doubles);

bool take_logarithms(double* values)
{
  return HWY_DYNAMIC_DISPATCH(take_logarithms)(values);
}

void add_moments(std::span<const float* const> rows, MomentTile& tile, const KeptRows& kept)
{
  HWY_DYNAMIC_DISPATCH(add_floats)(rows, tile, kept);
}

void add_moments(std::span<const double* const> rows, MomentTile& tile, const KeptRows& kept)
{
  HWY_DYNAMIC_DISPATCH(add_doubles)(rows, tile, kept);
}

} // namespace litho::kernels
#endif
