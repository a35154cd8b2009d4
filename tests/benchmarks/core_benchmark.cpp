// The core alone, on one thread: the faulted model with 500 realizations of 400,000 cells.
#include "litho/drill/drill_entropy.h"
#include "litho/drill/forecast_entropy.h"
#include "litho/measures/cell_entropy.h"
#include "litho/measures/convergence.h"
#include "litho/measures/mutual_information.h"
#include "litho/models/layer_ensemble.h"
#include "litho/stack/realization_stack.h"

#include <benchmark/benchmark.h>

namespace
{

using namespace litho;

constexpr std::array<std::size_t, 3> shape{100, 80, 50};
constexpr std::size_t cell_count = shape[0] * shape[1] * shape[2];
constexpr std::size_t realization_count = 500;

class Models : public RealizationSource
{
public:
  Models()
      : values_(cell_count * realization_count)
  {
    const LayerGrid grid = layer_grid(LayerModel::Faulted, {shape[0], shape[1], shape[2]});
    for (std::uint32_t index = 0; index < realization_count; ++index)
      draw_layers(LayerModel::Faulted, grid, 1, index, {&values_[index * cell_count], cell_count});
  }

  [[nodiscard]] std::size_t cells() const override { return cell_count; }
  [[nodiscard]] std::size_t realizations() const override { return realization_count; }
  [[nodiscard]] std::string name() const override { return "the model"; }
  [[nodiscard]] std::vector<Realization> read(std::size_t first, std::size_t most) override
  {
    std::vector<Realization> batch;
    for (std::size_t index = first; index < std::min(first + most, realization_count); ++index)
      batch.push_back({&std::as_const(values_)[index * cell_count], 1, {}, {}});
    return batch;
  }

private:
  std::vector<std::uint8_t> values_;
};

/// Vertical holes along the model's diagonal.
std::vector<HoleCells> holes(std::size_t count)
{
  std::vector<HoleCells> drilled(count);
  for (std::size_t hole = 0; hole < count; ++hole)
    for (std::size_t layer = shape[2]; layer-- > 0;)
      drilled[hole].push_back((layer * shape[1] + (hole + 1) * shape[1] / (count + 1)) * shape[0] +
                              (hole + 1) * shape[0] / (count + 1));
  return drilled;
}

template <typename Job>
void add(const char* name, const Job& job)
{
  benchmark::RegisterBenchmark(name, [job](benchmark::State& state) {
    while (state.KeepRunning())
      job();
  })->Unit(benchmark::kMillisecond);
}

} // namespace

int main(int argc, char** argv)
{
  Executor executor;
  Models models;
  const PackedStack stack = build_stack(models, {}, executor).stack;
  const Weights weights(stack.layout.realizations);
  const Census census(stack.view(), weights, executor);
  const Dependence dependence = find_dependence(stack.view(), executor);
  std::vector maps(5, std::vector<double>(cell_count));
  std::vector<float> cardinality(cell_count);
  std::vector<int> valid(cell_count);
  const Numbering numbering{0, cell_count, {}, {}, {}};
  Drillable drillable{{}, stack.view(), {{stack.view()}}};
  std::vector<Word> codes;
  for (std::size_t cell = 0; cell < cell_count; ++cell)
  {
    drillable.ids.push_back(cell);
    codes.push_back(
      morton_code(Node(cell % shape[0], cell / shape[0] % shape[1], cell / shape[0] / shape[1])));
  }
  const Pool pool({census, numbering, codes}, dependence.draw_weights, executor);
  const Logbook logbook(pool, drillable, executor.ranks());
  const auto drill = [&](std::size_t count) {
    const ForecastEntropy forecast(
      logbook, addresses_of(logbook.read(holes(count), executor)), executor);
    drill_entropy(census, std::bind_front(&ForecastEntropy::remaining, &forecast), {},
      {maps[0], maps[1], maps[2]}, executor);
  };

  add("stack", [&] { std::ignore = build_stack(models, {}, executor); });
  add("census", [&] { const Census checked(stack.view(), stack.units, weights, {}, executor); });
  add("dependence", [&] { std::ignore = find_dependence(stack.view(), executor); });
  add("cell entropy", [&] {
    cell_entropy(census, census.weights(), stack.units, dependence, {},
      {maps[0], maps[1], maps[2], cardinality, maps[3], valid, {}}, executor);
  });
  add("mutual information", [&, picked = census.most_uncertain_cell()] {
    mutual_information(census, census, picked, {}, PairEstimator::Corrected, dependence, {},
      {maps[0], maps[1], maps[2], maps[3]}, executor);
  });
  add("pool", [&] { const Pool again(pool.field(), dependence.draw_weights, executor); });
  add("one hole", [&] { drill(1); });
  add("five holes", [&] { drill(5); });
  add("twenty holes", [&] { drill(20); });
  add("convergence", [&] {
    std::ignore = convergence(
      census, dependence, {}, {}, {maps[0], maps[1], maps[2], maps[3], maps[4]}, executor);
  });
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
