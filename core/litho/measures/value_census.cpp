#include "litho/measures/value_census.h"

#include "litho/base/constants.h"
#include "litho/base/error.h"
#include "litho/measures/kernels/deviations.h"

#include <array>

namespace litho
{
namespace
{

[[noreturn]] void refuse(
  const ValueView& values, std::size_t cell, const std::string& name, bool logarithm)
{
  std::vector<double> own(values.realizations);
  values.values(cell, false, own.data());
  const auto unfit = std::ranges::min_element(
    own, [](double a, double b) { return std::isnan(b) ? !std::isnan(a) : a < b; });
  if (logarithm && *unfit <= 0)
    throw Error("Realization ", unfit - own.begin(), " of ", name, " holds ", *unfit, " at index ",
      cell,
      ", which has no logarithm. Turn Take Logarithms off, or add the value to No Data Values.");
  throw Error("A value of ", name, " at index ", cell,
    " is infinite, or more than 1e38 from the others. If it marks missing data, add it to No Data "
    "Values.");
}

/// A panel's cells and the next one. Past the last cell there are zeros, which `padded` then holds.
ValueView panel_of(const ValueView& values, std::size_t first, std::vector<Word>& padded)
{
  const std::span<const Word> rest = values.words.subspan(first * values.cell_words());
  const std::size_t size = (panel_cells + 1) * values.cell_words();
  if (rest.size() >= size)
    return {values.realizations, rest.first(size), {}};
  padded.assign(rest.begin(), rest.end());
  padded.resize(size);
  return {values.realizations, padded, {}};
}

} // namespace

ValueCensus::ValueCensus(const ValueView& values, const std::string& name, Weights weights,
  std::span<const std::uint8_t> hidden, const ValueOptions& options, Executor& executor)
    : weights_(std::move(weights))
    , moments_(values.cells())
    , deviations_(
        options.deviations ? divide_up(cells(), panel_cells) * panel_cells * realizations() : 0)
{
  std::vector<double> roots = weights_.padded();
  for (double& root : roots)
    root = std::sqrt(root);
  const bool may_be_even = weights_.are_ones() && !options.logarithm;
  const auto is_shown = [&](std::size_t cell) {
    return cell < cells() && (hidden.empty() || hidden[cell] == 0);
  };
  executor.for_ranges(divide_up(cells(), panel_cells), 32, [&](Range panels) {
    std::vector<double> own(roots.size());
    std::vector<float> own_deviations(roots.size());
    const Buffer<Word> scratch(panel_cells * values.cell_words());
    const auto take_any = [&](std::size_t cell, float* panel) {
      if (is_shown(cell))
        values.values(cell, options.logarithm, own.data());
      else
        std::ranges::fill(own, not_a_number);
      const Moments found =
        kernels::take_moments(own.data(), weights_, roots.data(), own_deviations.data());
      for (std::size_t r = 0; panel && r < realizations(); ++r)
        panel[r * panel_cells + cell % panel_cells] = own_deviations[r];
      return found;
    };
    for (std::size_t index = panels.first; index < panels.last; ++index)
    {
      const std::size_t first = index * panel_cells;
      float* panel = options.deviations ? &deviations_[first * realizations()] : nullptr;
      std::array<Moments, panel_cells> moments;
      std::vector<Word> padded;
      const Word even = may_be_even ? kernels::take_even_moments(panel_of(values, first, padded),
                                        moments.data(), panel, scratch.data())
                                    : 0;
      for (std::size_t cell = first; cell < first + panel_cells; ++cell)
      {
        const std::size_t i = cell - first;
        const Moments found =
          (even >> i & 1) != 0 && is_shown(cell) ? moments[i] : take_any(cell, panel);
        if (std::isinf(found.variance) || (found.valid > 0 && !std::isfinite(found.mean)))
          refuse(values, cell, name, options.logarithm);
        if (cell < cells())
          moments_[cell] = found;
      }
    }
  });
  if (!executor.ranks().any(
        std::ranges::any_of(moments_, [](const Moments& cell) { return cell.variance >= 0; })))
    throw Error("No cell has two values of ", name, " that are not NaN, no data or hidden.");
}

} // namespace litho
