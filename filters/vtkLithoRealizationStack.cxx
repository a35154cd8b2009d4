#include "vtkLithoRealizationStack.h"

#include "litho/error.h"
#include "measuring/update.h"

#include <vtkObjectFactory.h>

vtkStandardNewMacro(vtkLithoRealizationStack);

namespace
{

std::string DescribeValues(const litho::StackSummary& summary, bool chosen)
{
  const char* kind = summary.labels       ? "text labels"
                     : summary.continuous ? "continuous, in bins"
                                          : "unit codes";
  return litho::text(kind, chosen || summary.labels ? "" : " (judged from the values)");
}

void ReportUnits(litho::Report& report, const litho::Ensemble& ensemble)
{
  const litho::StackSummary& summary = ensemble.reading()->summary;
  const auto& units = ensemble.stack().units;
  for (std::size_t unit = 0; unit < units.size(); ++unit)
  {
    const std::string& contents = summary.unit_contents[unit];
    report.add("Code of " + units[unit].name, units[unit].code,
      contents.empty() ? "" : (summary.continuous ? "values " : "merged from ") + contents);
  }
  for (std::size_t edge = 0; edge < summary.bin_edges.size(); ++edge)
    report.add(litho::text("Bin edge ", edge + 1), summary.bin_edges[edge],
      litho::text("between bins ", edge, " and ", edge + 1));
}

} // namespace

void vtkLithoRealizationStack::Measure(litho::Update& update)
{
  if (!update.ensemble.reading())
    throw litho::Error("The input is a stack already. Apply a measure to it, or change the "
                       "settings of the Realization Stack that made it.");
  const auto& [form, summary] = *update.ensemble.reading();
  const litho::StackView& stack = update.ensemble.stack().view;

  litho::ResultArrays arrays = update.pass_grid();
  const auto first = arrays.add("FirstRealization");
  litho::unpack_first_realization(stack, update.ensemble.stack().units, first, update.executor);
  arrays.show("FirstRealization");
  update.name_units("FirstRealization");

  constexpr std::array sources{"", "time steps", "blocks", "arrays", "components"};
  litho::Report report = update.report();
  update.report_sample(report, litho::text("from ", sources[static_cast<int>(form.from)]));
  report.add_note("Array", litho::text(update.element(), " data '", form.label, "'"));
  report.add("Cells", summary.cells, litho::text(update.element(), "s of the grid"));
  report.add("Units", stack.layout.units,
    DescribeValues(
      summary, this->GetStackSettings().options.value_type != litho::ValueType::Automatic));
  report.add("Missing values", summary.missing_values, "NaN, no data or hidden");
  report.add("Values far from whole", summary.far_from_whole, "rounded by more than 0.05");
  if (!summary.respellings.empty())
    report.add(
      "Labels respelt", summary.respellings.size(), "read " + litho::listed(summary.respellings));
  report.add("Bits per value", stack.layout.planes());
  report.add(
    "Size", update.ranks().sum(stack.words.size_bytes() + stack.checks.size_bytes()) / 1e6, "MB");
  ReportUnits(report, update.ensemble);
}
