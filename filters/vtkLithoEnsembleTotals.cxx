#include "vtkLithoEnsembleTotals.h"

#include "arrays/array_names.h"
#include "execution/list_property.h"
#include "grids/hidden.h"
#include "litho/base/error.h"
#include "litho/spelling/letters.h"
#include "litho/totals/percentiles.h"
#include "measuring/update.h"
#include "tables/columns.h"
#include "totals/cell_masses.h"
#include "totals/named_arrays.h"
#include "totals/selection.h"
#include "totals/tonnage_tables.h"

#include <vtkInformationVector.h>
#include <vtkObjectFactory.h>
#include <vtkTable.h>

#include <set>

vtkStandardNewMacro(vtkLithoEnsembleTotals);

namespace
{

constexpr std::size_t max_cut_offs = 200;

std::string UnlessNone(const std::string& entry)
{
  return entry == "None" ? "" : entry;
}

/// Without any that are given, every value counts, and round numbers follow for the curve.
void SetCutOffs(
  litho::Update& update, const std::vector<double>& given, litho::TotalsQuestion& question)
{
  if (given.size() > max_cut_offs)
    throw litho::Error("There are ", given.size(), " Cut Offs; the limit is ", max_cut_offs, ".");
  for (const double value : given)
    if (!std::isfinite(value))
      throw litho::Error("Cut Offs has ", value, ", which is not a finite number.");
  question.values = update.ensemble.values(update.property, update.executor);
  // The census also refuses infinite values.
  const litho::ValueCensus& census = update.values();
  std::set<double> sorted(given.begin(), given.end());
  if (given.empty())
  {
    const std::vector<double> round =
      litho::round_cut_offs(*question.values, census, update.ranks());
    sorted.insert(round.begin(), round.end());
    sorted.insert(-HUGE_VAL);
  }
  question.cut_offs.assign(sorted.begin(), sorted.end());
  question.main_cut_off = given.empty() ? 0 : std::distance(sorted.begin(), sorted.find(given[0]));
}

void MapValues(
  litho::Update& update, const litho::TotalsQuestion& question, litho::ResultArrays& arrays)
{
  const std::span<const litho::Moments> moments = update.values().moments();
  std::ranges::transform(moments, arrays.add("Mean").begin(), &litho::Moments::mean);
  std::ranges::transform(moments, arrays.add("StandardDeviation").begin(),
    [](const litho::Moments& cell) { return std::sqrt(cell.variance); });
  const auto [low, median, high] = litho::percentile_names;
  update.executor.stage("Percentiles", 0, 1);
  litho::map_percentiles(*question.values, update.ensemble.weights(), question.hidden,
    {arrays.add(low), arrays.add(median), arrays.add(high)}, update.executor);
  arrays.show("Mean");
}

/// Each tonnage comes with the end of its columns' names.
void ListRealizations(litho::Update& update, const litho::TonnageTables& tables,
  const std::vector<const litho::Tonnage*>& tonnages, const std::vector<std::string>& endings)
{
  vtkTable* output = vtkTable::GetData(update.outputs, 2);
  litho::Columns columns(output->GetRowData());
  for (std::size_t row = 0; const std::string& name : update.ensemble.stack().table.names)
  {
    columns.append("Realization", static_cast<double>(row));
    columns.append("Name", name);
    columns.append("Weight", tables.weights[row++] / tables.weights.total());
  }
  for (std::size_t index = 0; const std::string& ending : litho::array_names(endings))
  {
    for (const auto& [name, values] : tables.quantities(*tonnages[index]))
    {
      vtkNew<vtkDoubleArray> column;
      column->SetName((index == 0 ? name : litho::text(name, ' ', ending)).c_str());
      column->SetNumberOfValues(std::ssize(values));
      std::ranges::copy(values, column->GetPointer(0));
      output->AddColumn(column);
    }
    ++index;
  }
}

void Tabulate(litho::Update& update, const litho::TotalsQuestion& question,
  const litho::Totals& totals, const std::vector<std::string>& zones,
  const litho::TonnageTables& tables)
{
  const std::size_t main = question.main_cut_off;
  const bool has_cut_offs = std::isfinite(question.cut_offs[main]);
  std::vector<const litho::Tonnage*> listed{&totals.whole[main]};
  std::vector<std::string> endings{"in all"};

  litho::Columns by_cut_off(vtkTable::GetData(update.outputs, 3)->GetRowData());
  for (std::size_t index = has_cut_offs ? 0 : 1; index < question.cut_offs.size(); ++index)
  {
    by_cut_off.append("CutOff", question.cut_offs[index]);
    tables.append_spreads(totals.whole[index], by_cut_off);
    if (has_cut_offs && index != main)
    {
      listed.push_back(&totals.whole[index]);
      endings.push_back(litho::text("above ", question.cut_offs[index]));
    }
  }

  litho::Columns by_zone(vtkTable::GetData(update.outputs, 4)->GetRowData());
  for (std::size_t zone = 0; zone < zones.size(); ++zone)
  {
    const std::vector<litho::Tonnage>& own = totals.by_zone[zone];
    if (zone + 1 == zones.size() && std::ranges::max(own[0].volume) == 0)
      break;
    for (std::size_t index = 0; index < (has_cut_offs ? own.size() : 1); ++index)
    {
      by_zone.append("Zone", zones[zone]);
      if (has_cut_offs)
        by_zone.append("CutOff", question.cut_offs[index]);
      tables.append_spreads(own[index], by_zone);
    }
    listed.push_back(&own[main]);
    endings.push_back("in " + zones[zone]);
  }
  ListRealizations(update, tables, listed, endings);
}

} // namespace

vtkLithoEnsembleTotals::vtkLithoEnsembleTotals()
{
  this->SetNumberOfOutputPorts(5);
}

void vtkLithoEnsembleTotals::AddCutOff(double value)
{
  litho::append_to(this, this->CutOffs, value);
}

void vtkLithoEnsembleTotals::ClearCutOffs()
{
  litho::clear_list(this, this->CutOffs);
}

void vtkLithoEnsembleTotals::AddUnit(const char* name)
{
  if (const std::string_view unit = litho::trim(litho::or_empty(name)); !unit.empty())
    litho::append_to(this, this->Units, unit);
}

void vtkLithoEnsembleTotals::ClearUnits()
{
  litho::clear_list(this, this->Units);
}

litho::StackSettings vtkLithoEnsembleTotals::SettleStackSettings(
  vtkInformationVector** inputs, litho::ThreadedExecutor& executor)
{
  litho::StackSettings settings = this->GetStackSettings();
  litho::stack_as_well({UnlessNone(this->DensityArray), UnlessNone(this->Zones),
                         litho::chosen_name(this->UnitArray.c_str())},
    inputs[0]->GetInformationObject(0), settings, executor.ranks());
  return settings;
}

void vtkLithoEnsembleTotals::Measure(litho::Update& update)
{
  const litho::StoredProperty& stored = update.stored();
  const std::vector<std::uint8_t> hidden =
    litho::hidden_flags(update.ensemble.grid(), update.ensemble.stack().association);
  litho::TotalsQuestion question;
  question.hidden = hidden;
  const std::string density = UnlessNone(this->DensityArray);
  question.masses = litho::cell_masses(update, this->Density, density);

  std::string counted = litho::text("every ", update.element(), " where '", stored.name, "' is ");
  counted += this->CutOffs.empty() ? "known" : litho::text(this->CutOffs[0], " or above");
  if (stored.continuous || !this->CutOffs.empty())
    SetCutOffs(update, this->CutOffs, question);
  if (!this->Units.empty())
  {
    const std::size_t property =
      litho::unit_property(update, litho::chosen_name(this->UnitArray.c_str()));
    question.units = litho::choose_units(update, property, this->Units);
    counted = litho::text(
      stored.continuous ? counted + " and" : litho::text("every ", update.element(), " where"),
      " '", update.ensemble.stack().properties[property].name, "' is one of ",
      litho::listed(this->Units));
  }
  else if (!stored.continuous)
    question.units = litho::choose_units(update, update.property, {});

  litho::NamedZones zones;
  if (const std::string name = UnlessNone(this->Zones); !name.empty() || !stored.continuous)
    zones = litho::find_zones(update, name.empty() ? stored.name : name);
  question.zones = std::move(zones.zoning);

  litho::ResultArrays arrays = update.pass_grid();
  std::span<double> chances;
  if (this->CellMaps && question.values)
    MapValues(update, question, arrays);
  if (this->CellMaps && !(this->CutOffs.empty() && this->Units.empty()))
  {
    chances = arrays.add("Chance");
    arrays.show("Chance");
  }
  update.executor.stage("Adding up", 0, 1);
  const litho::Totals totals =
    litho::add_up(question, update.ensemble.weights(), chances, update.executor);

  const litho::TonnageTables tables{update.ensemble.weights(), stored.continuous};
  litho::Report report = update.report();
  report.add_note("Counted", counted);
  report.add("Density", density.empty() ? this->Density : NAN,
    density.empty() ? "everywhere" : litho::text("from '", density, "'"));
  tables.summarize(totals.whole[question.main_cut_off], report);
  if (totals.without_density > 0)
  {
    report.add(
      "Left out", totals.without_density, "values without a density, over all realizations");
    update.warn(litho::text(question.masses.name, " is missing for ", totals.without_density,
      " values that would count. They are left out of every total."));
  }
  update.report_sample(report);
  Tabulate(update, question, totals, zones.names, tables);
}
