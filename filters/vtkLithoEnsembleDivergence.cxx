#include "vtkLithoEnsembleDivergence.h"

#include "litho/divergence/gaussian_divergence.h"
#include "litho/divergence/unit_divergence.h"
#include "litho/error.h"
#include "measuring/update.h"
#include "stacking/cell_alignment.h"
#include "support/hidden.h"

#include <vtkInformationVector.h>
#include <vtkObjectFactory.h>

vtkStandardNewMacro(vtkLithoEnsembleDivergence);

namespace
{

/// Runs work whose faults are the reference's.
template <typename Work>
decltype(auto) OnReference(const Work& work)
{
  try
  {
    return work();
  }
  catch (const litho::Error& fault)
  {
    throw litho::Error("In the Reference: ", fault.what());
  }
}

void ShareEdges(const litho::Ensemble& from, litho::StackOptions& options)
{
  if (from.stack().bin_edges.empty())
    return;
  options.value_type = litho::ValueType::Continuous;
  options.cut_offs = from.stack().bin_edges;
}

bool IsBinned(const litho::Ensemble& ensemble)
{
  return !ensemble.stack().bin_edges.empty() ||
         (ensemble.reading() && ensemble.reading()->summary.continuous);
}

std::vector<litho::UnitPair> MatchUnits(
  const litho::Ensemble& input, const litho::Ensemble& reference)
{
  const auto& edges = reference.stack().bin_edges;
  if (IsBinned(input) != IsBinned(reference))
    throw litho::Error("The ", IsBinned(input) ? "Input" : "Reference",
      " is a continuous property and the other holds units. Choose the same Array in both, or set "
      "Value Type.");
  if (IsBinned(reference) && edges.empty())
    throw litho::Error(
      "The Reference has a single value, so no bins can be placed. Give Cut Offs.");
  if (input.stack().bin_edges != edges)
    throw litho::Error("The two stacks have different bin edges: ",
      litho::listed(input.stack().bin_edges), " and ", litho::listed(edges),
      ". Give both the same Cut Offs, or connect one ensemble without Realization Stack.");
  const auto has_codes = [](const litho::Ensemble& ensemble) {
    return ensemble.reading() && !ensemble.reading()->summary.labels;
  };
  return litho::match_units(
    input.stack().units, reference.stack().units, has_codes(input) && has_codes(reference));
}

void ReportUnits(
  litho::Report& report, const litho::Ensemble& input, const litho::Ensemble& reference)
{
  std::vector<std::string> only_input;
  std::vector<std::string> only_reference;
  for (const litho::UnitPair& unit : MatchUnits(input, reference))
    if (unit.input && !unit.reference)
      only_input.push_back(input.stack().units[*unit.input].name);
    else if (unit.reference && !unit.input)
      only_reference.push_back(reference.stack().units[*unit.reference].name);
  for (const auto& [side, names] : {std::pair{"input", only_input}, {"reference", only_reference}})
    report.add(litho::text("Units only in the ", side), names.size(),
      names.empty() ? "" : "namely " + litho::listed(names));
  for (std::size_t number = 1; const double edge : input.stack().bin_edges)
    report.add(litho::text("Bin edge ", number++), edge, "shared by both");
}

litho::DivergenceTotals CompareUnits(litho::Update& update, litho::Ensemble& reference,
  litho::DivergenceEstimator estimator, litho::Inflations inflations,
  const litho::DivergenceMaps& maps)
{
  litho::Ranks& ranks = update.ranks();
  const litho::CellAlignment alignment(update.ensemble, reference, ranks);
  const auto units = MatchUnits(update.ensemble, reference);
  const litho::Census& ours = update.census();
  const litho::Census* theirs = OnReference([&] { return &reference.census(update.executor); });
  const auto compare = [&](const litho::Census& aligned) {
    update.executor.stage("Divergence", 0, 1);
    return litho::unit_divergence(
      ours, aligned, units, estimator, inflations, update.weights(), maps, update.executor);
  };
  if (!alignment.needed())
    return compare(*theirs);

  const litho::StoredStack& stack = reference.stack();
  std::vector<std::uint8_t> hidden = litho::hidden_flags(reference.grid(), stack.association);
  hidden.resize(stack.view.cells());
  const auto words = alignment.rows(stack.view.words, stack.view.layout.cell_words(), ranks);
  const auto checks = alignment.rows(stack.view.checks, 1, ranks);
  return compare({{stack.view.layout, words, checks}, stack.units,
    alignment.rows<std::uint8_t>(hidden, 1, ranks), update.executor});
}

litho::DivergenceTotals CompareFits(litho::Update& update, const litho::Ensemble& reference,
  litho::DivergenceEstimator estimator, litho::Inflations inflations,
  const litho::DivergenceMaps& maps)
{
  const litho::CellAlignment alignment(update.ensemble, reference, update.ranks());
  std::span<const litho::Moments> theirs = reference.values().moments;
  std::vector<litho::Moments> aligned;
  if (alignment.needed())
    theirs = aligned = alignment.rows(theirs, 1, update.ranks());
  update.executor.stage("Divergence", 0, 1);
  return litho::gaussian_divergence(update.ensemble.values().moments, theirs, estimator, inflations,
    update.weights(), maps, update.executor);
}

} // namespace

vtkLithoEnsembleDivergence::vtkLithoEnsembleDivergence()
{
  this->SetNumberOfInputPorts(2);
}

litho::StackSettings vtkLithoEnsembleDivergence::GetStackSettings()
{
  litho::StackSettings settings = this->Superclass::GetStackSettings();
  settings.form.panel = "";
  if (this->Method == 1)
    settings.values = {this->TakeLogarithms, false};
  return settings;
}

int vtkLithoEnsembleDivergence::RequestUpdateExtent(
  vtkInformation* request, vtkInformationVector** inputs, vtkInformationVector* outputs)
{
  litho::Upstream reference(inputs[1]->GetInformationObject(0));
  reference.request_own_part();
  if (!litho::MpiRanks().any(
        !litho::Ensemble::consumes_time(reference, this->GetStackSettings().form)))
    reference.request_held_time();
  return this->Superclass::RequestUpdateExtent(request, inputs, outputs);
}

litho::StackSettings vtkLithoEnsembleDivergence::SettleStackSettings(
  vtkInformationVector** inputs, litho::ThreadedExecutor& executor)
{
  litho::StackSettings ours = this->GetStackSettings();
  litho::StackSettings theirs = ours;
  if (!this->ReferenceArray.empty())
    theirs.form.array = this->ReferenceArray;

  // The bin edges are a stack's if there is one, and otherwise the reference's.
  const litho::Upstream input(inputs[0]->GetInformationObject(0));
  const bool stacked = litho::Ensemble::is_stack(input, executor.ranks());
  if (stacked)
    ShareEdges(litho::Ensemble(input, ours, executor), theirs.options);
  OnReference([&] {
    litho::Ensemble::refresh(
      this->Reference, litho::Upstream(inputs[1]->GetInformationObject(0)), theirs, executor);
  });
  if (!stacked)
    ShareEdges(*this->Reference, ours.options);
  return ours;
}

void vtkLithoEnsembleDivergence::Measure(litho::Update& update)
{
  litho::ResultArrays arrays = update.pass_grid();
  const litho::DivergenceMaps maps{
    arrays.add("KLDivergence"), arrays.add("JensenShannon"), arrays.add("EntropyChange")};
  arrays.show("KLDivergence");

  const bool fitted = this->Method == 1;
  const auto estimator = static_cast<litho::DivergenceEstimator>(this->Estimator);
  const bool tested = estimator == litho::DivergenceEstimator::Corrected;
  const litho::Dependence ours = update.dependence();
  const litho::Dependence theirs = update.dependence_of(*this->Reference);
  const auto inflations =
    tested ? litho::Inflations{ours.inflation(), theirs.inflation()} : litho::Inflations();
  const litho::DivergenceTotals totals =
    fitted ? CompareFits(update, *this->Reference, estimator, inflations, maps)
           : CompareUnits(update, *this->Reference, estimator, inflations, maps);
  if (totals.size.by_cell == 0)
    throw litho::Error("No ", update.element(), " has data in both the Input and the Reference.");

  litho::Report report = update.report();
  litho::report_bits(report, "KL divergence", totals.kullback_leibler, totals.size);
  litho::report_bits(report, "Jensen-Shannon divergence", totals.jensen_shannon, totals.size);
  litho::report_bits(report, "entropy change", totals.entropy_change, totals.size);
  if (tested)
    report.add("Mean untested KL divergence",
      totals.untested_kullback_leibler.per(totals.size).by_cell, "bits, with no cell set to 0");
  report.add("Cells with data", totals.size.by_cell, "in both");
  report.add("Changed cells", totals.changed_cells, tested ? "up to 1 in 20 by chance" : "");
  report.add("Cells with unseen outcomes", totals.unseen_cells,
    fitted ? "the reference is constant there" : "units that the reference lacks there");
  update.report_sample(report);
  report.add("Reference realizations", theirs.realizations);
  report.add("Reference effective sample size", theirs.effective_size(), theirs.describe());
  if (!fitted)
    ReportUnits(report, update.ensemble, *this->Reference);
}
