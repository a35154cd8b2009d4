// Uses the core library without VTK: what does a short hole tell about a column of rock?

#include <litho/drill/drill_entropy.h>
#include <litho/drill/log_groups.h>
#include <litho/stack/realization_stack.h>

#include <cstdio>
#include <exception>

namespace
{

constexpr std::size_t column_cells = 5;

/// A column in which cover (0) lies on basement (1). The cover is 1, 2, 3 or 4 cells thick.
class Columns : public litho::RealizationSource
{
public:
  [[nodiscard]] std::size_t cells() const override { return column_cells; }
  [[nodiscard]] std::size_t realizations() const override { return 400; }
  [[nodiscard]] std::string name() const override { return "the columns"; }

  [[nodiscard]] std::vector<litho::Realization> read(std::size_t first, std::size_t) override
  {
    for (std::size_t cell = 0; cell < column_cells; ++cell)
      units_[cell] = cell > first % 4 ? 1 : 0;
    litho::Realization realization;
    realization.numbers = units_.data();
    return {realization};
  }

private:
  std::vector<std::int32_t> units_ = std::vector<std::int32_t>(column_cells);
};

} // namespace

int main()
try
{
  // This executor runs on the calling thread. Override `run` to use your own threads.
  litho::Executor executor;
  Columns columns;
  const litho::PackedStack stack = litho::build_stack(columns, {}, executor).stack;
  const litho::Census census(stack.view(), litho::Weights(columns.realizations()), executor);

  const litho::LogGroups logs(
    {{}, stack.view(), {{stack.view()}}}, std::array{litho::HoleCells{0, 1, 2}});
  std::vector<double> before(column_cells);
  std::vector<double> after(column_cells);
  std::vector<double> reduction(column_cells);
  // So few different logs leave the textbook estimator unbiased.
  litho::drill_entropy(census,
    std::bind_front(&litho::LogGroups::remaining, &logs, std::cref(census)), {},
    {before, after, reduction}, executor);

  for (std::size_t cell = 0; cell < column_cells; ++cell)
    std::printf("Cell %zu: %.3f bits, %.3f after drilling\n", cell, before[cell], after[cell]);
  return 0;
}
catch (const std::exception& error)
{
  std::puts(error.what());
  return 1;
}
