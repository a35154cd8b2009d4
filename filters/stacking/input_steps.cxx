#include "stacking/input_steps.h"

#include "arrays/kept_markers.h"
#include "arrays/unit_legend.h"
#include "execution/pipeline.h"
#include "grids/grids.h"
#include "grids/hidden.h"
#include "grids/identity.h"
#include "litho/base/error.h"
#include "stacking/stack_storage.h"
#include "stacking/table_columns.h"
#include "stacking/turned_components.h"

#include <vtkDataObjectTypes.h>
#include <vtkDataSetAttributes.h>
#include <vtkStringArray.h>

namespace litho
{

using From = RealizationsFrom;
using Flags = std::vector<std::uint8_t>;

namespace
{

[[noreturn]] void refuse_realization(
  std::size_t realization, const std::string& place, std::string_view cause)
{
  throw Error("Realization ", realization, " (", place, ") cannot be used: ", cause,
    cause.ends_with('.') ? "" : ".");
}

} // namespace

InputSteps::InputSteps(
  Upstream upstream, const InputChoice& choice, vtkDataSet* given_grid, ThreadedExecutor& executor)
    : upstream_(upstream)
    , executor_(executor)
    , match_by_(choice.match_by)
    , grid_is_given_(given_grid != nullptr)
    , times_(upstream.time_steps())
{
  const From from = choice.form.from;
  const bool timed = times_.size() > 1 && (from == From::Automatic || from == From::TimeSteps);
  Ranks& ranks = executor_.ranks();
  // ParaView's readers do not notice that files have changed, so the step held may be out of date.
  // On several ranks it may also have ghost cells that were asked for once, which later steps lack.
  if (timed &&
      (ranks.count() > 1 || (upstream_.reads_file_series() && upstream_.held_time() == times_[0])))
    if (const auto fault = fault_of([&] { upstream_.update(ranks, times_[1]); }))
      refuse_realization(1, text("time ", times_[1]), *fault);
  if (timed)
    upstream_.update(ranks, times_[0]);
  blocks_.emplace(upstream_, choice.form, ranks);
  vtkDataSet* first = blocks_->size() == 0 ? nullptr : blocks_->get(0, ranks);
  agree_on_forms(first, choice, given_grid);
  keeps_markers_ = ranks.any(first && litho::keeps_markers(array_of(forms_[0], 0, first)));
  for (const EnsembleForm& form : forms_)
  {
    check_components_unturned(upstream_, form);
    if (first && has_own_data_sets() && numbered_like(first, association(), form.label).size() == 1)
      numbered_.push_back(form.label);
  }
  declared_lattice_ = timed ? upstream_.declared_lattice() : nullptr;
  if (has_own_data_sets())
    return;
  try
  {
    only_ = place(first, 0);
  }
  catch (const Error& fault)
  {
    throw Error("The input cannot be put on the Grid: ", fault.what(), ".");
  }
  if (!only_.data)
    return;
  arrays_.emplace(only_.data->GetAttributes(association()));
  legends_.emplace(only_.data->GetFieldData());
}

bool InputSteps::has_own_data_sets() const
{
  return forms_[0].from == From::TimeSteps || forms_[0].from == From::Blocks;
}

bool InputSteps::is_fleeting() const
{
  return forms_[0].from == From::TimeSteps ||
         (forms_[0].from == From::Blocks &&
           (blocks_->is_fleeting() || (matcher_ && match_by_ == MatchBy::Position)));
}

void InputSteps::agree_on_forms(
  vtkDataSet* first, const InputChoice& choice, vtkDataSet* given_grid)
{
  Message mine;
  if (first)
  {
    std::vector<std::string> more = choice.more;
    std::ranges::copy_if(choice.perhaps, std::back_inserter(more),
      [&](const std::string& name) { return !first->GetFieldData()->HasArray(name.c_str()); });
    forms_ = find_forms(first, times_.size(), blocks_->size(), choice.form, more);
    mine.put(forms_).put(first->GetDataObjectType());
  }
  auto agreed = executor_.ranks().first(mine);
  if (!agreed)
    throw Error(
      blocks_->size() > 1 || times_.size() > 1 ? "Realization 0 of the input" : "The input",
      " is empty.");
  if (first && mine.bytes() != agreed->bytes())
    throw Error("The ranks hold different arrays or kinds of grid; this one has ", realizations(),
      " realizations of '", forms_[0].label, "'.");

  forms_ = agreed->take<std::vector<EnsembleForm>>();
  const auto empty = vtk::TakeSmartPointer(vtkDataObjectTypes::NewDataObject(agreed->take<int>()));
  grid_.emplace(given_grid ? given_grid : first ? first : vtkDataSet::SafeDownCast(empty));
  if (given_grid)
    remove_stack(grid());
}

void InputSteps::refuse(std::size_t realization, std::string_view cause) const
{
  const EnsembleForm& form = forms_[0];
  std::string place = text("component ", realization);
  if (form.from == From::TimeSteps)
    place = text("time ", times_[realization]);
  else if (form.from == From::Arrays)
    place = text("array '", form.arrays[realization], "'");
  else if (form.from == From::Blocks)
    place = blocks_->name(realization) ? text("block '", blocks_->name(realization), "'")
                                       : text("block ", realization);
  refuse_realization(realization, place, cause);
}

vtkDataSet* InputSteps::data_of(std::size_t realization)
{
  Ranks& ranks = executor_.ranks();
  if (forms_[0].from == From::Blocks)
    return blocks_->get(realization, ranks);
  upstream_.update(ranks, times_[realization]);
  blocks_->reload(upstream_, ranks);
  if (const auto lattice = declared_lattice_ ? upstream_.declared_lattice() : nullptr)
    if (const auto difference = grid_difference(declared_lattice_, lattice))
      throw Error("its grid differs from the first realization's: ", *difference,
        ". ParaView's reader of file series would crop or move it, so open the files with "
        "Realization Reader");
  return blocks_->get(0, ranks);
}

InputSteps::Placed InputSteps::place(vtkDataSet* data, std::size_t realization)
{
  Ranks& ranks = executor_.ranks();
  const bool is_new = realization == differs_.size();
  const bool is_grid = realization == 0 && !grid_is_given_;
  // A rank whose reader has failed has nothing, which must not pass for a smaller grid.
  had_part_ = realization == 0 ? data != nullptr : had_part_;
  if (had_part_ && !data)
    throw Error("it is empty");
  if (is_new)
    differs_.push_back(!is_grid && ranks.any(!same_geometry(grid(), data)));
  const bool narrows = is_new && !is_grid && !grid_is_given_;

  if (differs_[realization] && match_by_ == MatchBy::Position)
  {
    if (!matcher_)
      matcher_.emplace(grid(), association());
    GridMatcher::Matched matched = matcher_->match(data, executor_);
    if (narrows)
      grid_->narrow_to_another_grid(matched.data);
    return {matched.data, std::make_shared<Flags>(std::move(matched.hidden)), true};
  }
  if (differs_[realization])
    check_same_indices(grid(), data);
  if (narrows && data)
    grid_->narrow_to(data);
  return {data, std::make_shared<Flags>(data ? hidden_flags(data, association()) : Flags())};
}

void InputSteps::note_row(std::size_t realization, vtkDataSet* data)
{
  if (realization < names_.size())
    return;
  const char* block = forms_[0].from == From::Blocks ? blocks_->name(realization) : nullptr;
  names_.emplace_back(block ? block : "");
  vtkFieldData* field = data ? data->GetFieldData() : nullptr;
  for (int index = 0; field && index < field->GetNumberOfArrays(); ++index)
  {
    vtkAbstractArray* array = field->GetAbstractArray(index);
    const std::string name = array->GetName() ? array->GetName() : "";
    if (name.empty() || array->GetNumberOfValues() != 1)
      continue;
    if (name == realization_name_array && !block)
      names_.back() = array->GetVariantValue(0).ToString();
    // VTK's readers would take this one for the grid's own time.
    else if (array->IsNumeric() && name != "TimeValue" && numbers_[name].size() == realization)
      numbers_[name].push_back(array->GetVariantValue(0).ToDouble());
  }
}

vtkAbstractArray* InputSteps::array_of(
  const EnsembleForm& form, std::size_t realization, vtkDataSet* data) const
{
  const std::string& name = form.arrays[form.from == From::Arrays ? realization : 0];
  vtkDataSetAttributes* attributes = data->GetAttributes(form.association);
  vtkAbstractArray* array =
    arrays_ ? arrays_->find(name) : attributes->GetAbstractArray(name.c_str());
  if (!array && std::ranges::count(numbered_, name) > 0)
    if (const auto names = numbered_like(data, form.association, name); names.size() == 1)
      array = attributes->GetAbstractArray(names[0].c_str());
  return array;
}

InputSteps::Step InputSteps::read(std::size_t realization)
{
  const Placed placed = has_own_data_sets() ? place(data_of(realization), realization) : only_;
  if (has_own_data_sets())
    note_row(realization, placed.data);
  Step step{{forms_.size(), nullptr}, {forms_.size(), nullptr}, placed.hidden};
  for (std::size_t property = 0; placed.data && property < forms_.size(); ++property)
  {
    const EnsembleForm& form = forms_[property];
    const std::string& name = form.arrays[form.from == From::Arrays ? realization : 0];
    vtkAbstractArray* array = step.arrays[property] = array_of(form, realization, placed.data);
    if (!array)
      throw Error("it has no ", element_name(form.association), " array '", name, "'");
    if (form.from != From::Components && array->GetNumberOfComponents() != 1)
      throw Error(
        "its array '", name, "' has ", array->GetNumberOfComponents(), " components, not 1");
    if (const vtkIdType cells = grid()->GetNumberOfElements(form.association);
        array->GetNumberOfTuples() != cells)
      throw Error(
        "its array '", name, "' has ", array->GetNumberOfTuples(), " values, not ", cells);
    const std::string legend = legend_name(array->GetName());
    step.legends[property] = legends_
                               ? legends_->find(legend)
                               : placed.data->GetFieldData()->GetAbstractArray(legend.c_str());
  }
  if (has_own_data_sets() && room_ > 0 && (is_fleeting() || placed.resampled))
    hold(step, realization, placed.resampled);
  return step;
}

void InputSteps::hold(Step& step, std::size_t realization, bool resampled)
{
  std::size_t bytes = step.hidden->size();
  for (vtkAbstractArray* array : step.arrays)
    bytes += array ? array->GetActualMemorySize() * 1024 : 0;
  if (executor_.ranks().any(held_bytes_ + bytes > room_))
    return;
  held_bytes_ += bytes;
  // A source may write its next step into the same arrays.
  for (auto* arrays : {&step.arrays, &step.legends})
    for (vtkSmartPointer<vtkAbstractArray>& array : *arrays)
      if (array && (!resampled || arrays == &step.legends))
      {
        auto copy = vtk::TakeSmartPointer(array->NewInstance());
        copy->DeepCopy(array);
        copy->SetName(array->GetName());
        array = copy;
      }
  held_[realization] = step;
}

InputSteps::Step InputSteps::step(std::size_t realization)
{
  if (const auto held = held_.find(realization); held != held_.end())
    return held->second;
  try
  {
    return read(realization);
  }
  catch (const Error& fault)
  {
    refuse(realization, fault.what());
  }
}

RealizationTable InputSteps::table()
{
  while (has_own_data_sets() && names_.size() < realizations())
    std::ignore = step(names_.size());
  RealizationTable table{forms_[0].from == From::Arrays ? forms_[0].arrays : names_};
  table.names.resize(realizations());
  for (std::size_t realization = 0; realization < table.size(); ++realization)
    if (table.names[realization].empty())
      table.names[realization] = text(realization);
  for (const auto& [name, numbers] : numbers_)
    if (numbers.size() == realizations())
      table.columns.push_back({name, numbers});
  if (only_.data)
    add_field_columns(only_.data, table);
  // A rank without cells has seen nothing.
  const bool has_seen = grid()->GetNumberOfPoints() > 0;
  auto agreed = executor_.ranks().first(has_seen ? Message().put(table) : Message());
  return agreed ? agreed->take<RealizationTable>() : table;
}

std::string InputSteps::describe_matching() const
{
  const auto others = std::ranges::count(differs_, true);
  if (others == 0)
    return {};
  return text(match_by_ == MatchBy::Position ? "by position" : "by index", ", on ",
    grid_is_given_ ? "the given Grid" : "the first realization's grid", "; ",
    has_own_data_sets() ? text(others) : "all", " came on another");
}

vtkSmartPointer<vtkDataSet> InputSteps::take_grid()
{
  held_.clear();
  vtkSmartPointer<vtkDataSet> grid = grid_->get();
  std::vector<std::string> arrays;
  for (const EnsembleForm& form : forms_)
    arrays.insert(arrays.end(), form.arrays.begin(), form.arrays.end());
  remove_arrays(grid->GetAttributes(association()), arrays);
  std::ranges::transform(arrays, arrays.begin(), legend_name);
  remove_arrays(grid->GetFieldData(), arrays);
  return grid;
}

} // namespace litho
