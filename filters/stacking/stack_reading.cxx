#include "stacking/stack_reading.h"

#include "execution/free_memory.h"
#include "grids/grid_numbering.h"
#include "grids/grids.h"
#include "grids/hidden.h"
#include "litho/base/error.h"
#include "litho/stack/unit_stacking.h"
#include "stacking/cell_keys.h"
#include "stacking/pipeline_source.h"
#include "stacking/stack_migration.h"
#include "stacking/stack_storage.h"

#include <vtkDataObjectTypes.h>
#include <vtkDataSetAttributes.h>
#include <vtkUnsignedCharArray.h>

namespace litho
{
namespace
{

/// Past this, reading twice is better than so much memory beside the stack.
constexpr std::size_t most_spare_bytes = std::size_t{1} << 30;

void check_continuous(PipelineSource& source)
{
  if (source.read(0, 1)[0].label || !source.unit_names.empty())
    throw Error("A continuous property is needed, but there are named units in ", source.name(),
      ". Choose another Array, or a filter that works on units, such as Drill Path Entropy.");
}

/// Value Type is the first property's, so nothing else could say that whole numbers are values.
BuiltStack build_further(PipelineSource& source, StackOptions options, Executor& executor)
{
  options.value_type = ValueType::Automatic;
  options.merges.clear();
  options.cut_offs.clear();
  try
  {
    return build_stack(source, options, executor);
  }
  catch (const TooManyUnits&)
  {
    source.taken_as_missing.clear();
    options.value_type = ValueType::Continuous;
    return build_stack(source, options, executor);
  }
}

StoredProperty store(
  BuiltStack& built, const std::string& name, bool is_first, int association, vtkDataSet* grid)
{
  StoredProperty property{name, is_first ? "" : text("_", name)};
  property.continuous = built.summary.continuous;
  property.integers = built.summary.integers;
  property.bin_edges = built.summary.bin_edges;
  property.value_error = built.summary.value_error;
  if (!built.stack.units.empty())
    store_classes(std::move(built.stack), property, association, grid);
  if (built.values.realizations > 0)
    store_values(std::move(built.values), property, association, grid);
  return property;
}

/// Hides the cells in which no property has data.
void hide_empty_cells(const StackOnGrid& found, Executor& executor)
{
  if (found.reading &&
      std::ranges::any_of(found.reading->summaries, &StackSummary::fills_all_cells))
    return empty_hidden_cells(found.grid);
  std::vector<std::uint8_t> empty(found.numbering.cells, 1);
  for (const StoredProperty& property : found.stack.properties)
    if (property.has_classes())
    {
      const auto own = cells_without_data(property.classes, property.units, executor);
      empty.resize(std::min(empty.size(), own.size()));
      std::ranges::transform(empty, own, empty.begin(), std::bit_and());
    }
    else
      for (std::size_t cell = 0; cell < empty.size(); ++cell)
        empty[cell] &= property.values.scale(cell).lowest > property.values.scale(cell).highest;
  hide_cells(found.grid, found.stack.association, empty);
}

/// Reads this rank's description, and returns what the ranks must agree on.
Message describe_part(StackOnGrid& found, Executor& executor)
{
  const std::string description = stored_description(found.grid);
  const bool migrates = description.empty();
  StoredStack& stack = found.stack;
  stack = migrates ? migrate_first_format(found.grid, executor) : parse_description(description);
  // Probing copies cells' values to points whole, so the stack may have changed sides.
  if (!migrates && !found.grid->GetAttributes(stack.association)->HasArray("StackCell"))
    stack.association = vtkDataObject::POINT + vtkDataObject::CELL - stack.association;
  add_field_columns(found.grid, stack.table);
  return Message().put(describe_stack(stack)).put(found.grid->GetDataObjectType()).put(migrates);
}

} // namespace

StackOnGrid read_stack(const Upstream& upstream, const StackSettings& settings,
  vtkDataSet* given_grid, ThreadedExecutor& executor)
{
  Ranks& ranks = executor.ranks();
  InputSteps steps(upstream, settings.input, given_grid, executor);
  StackOnGrid found{nullptr, {}, number_grid(steps.grid(), steps.association(), ranks), Reading()};
  Reading& reading = *found.reading;
  reading.forms = steps.forms();
  StackOptions options = settings.options;
  options.use_markers &= !steps.keeps_markers();

  std::vector<BuiltStack> built;
  for (std::size_t property = 0; property < reading.forms.size(); ++property)
  {
    options.memory_limit = free_memory(found.numbering.cells, ranks);
    const std::size_t spare =
      std::clamp<std::size_t>(options.memory_limit / 4, 1, most_spare_bytes);
    if (property + 1 < reading.forms.size())
      steps.hold_steps(spare);
    PipelineSource source(steps, property, settings.table, spare, executor);
    source.copies = found.numbering.is_copy;
    if (!options.keep_classes)
      check_continuous(source);
    built.push_back(property == 0 ? build_stack(source, options, executor)
                                  : build_further(source, options, executor));
    for (const std::string& marker : source.taken_as_missing)
      reading.taken_as_missing.push_back(
        reading.forms.size() > 1 ? text(marker, " in ", source.name()) : marker);
  }

  StoredStack& stack = found.stack;
  stack.table = reading.table = steps.table();
  stack.matching = steps.describe_matching();
  stack.association = steps.association();
  found.grid = steps.take_grid();
  std::vector<std::string> names;
  for (const EnsembleForm& form : reading.forms)
    names.push_back(property_name(form.label));
  for (std::size_t property = 0; const std::string& name : array_names(names))
  {
    stack.properties.push_back(
      store(built[property], name, property == 0, stack.association, found.grid));
    reading.summaries.push_back(std::move(built[property++].summary));
  }
  key_cells(found.grid, found.numbering, stack, executor);
  hide_empty_cells(found, executor);
  return found;
}

StackOnGrid take_stack(const Upstream& upstream, Executor& executor)
{
  Ranks& ranks = executor.ranks();
  const std::vector<Block> blocks = upstream.blocks();
  if (blocks.size() > 1)
    throw Error("The input is a stack in ", blocks.size(),
      " blocks. Choose one with Extract Block, or join them with Append Datasets.");
  StackOnGrid found;
  if (!blocks.empty() && blocks[0].data->GetNumberOfPoints() > 0)
    found.grid = own_copy(blocks[0].data);
  const Message mine = found.grid ? describe_part(found, executor) : Message();
  auto agreed = ranks.first(mine);
  if (!agreed)
    throw Error("The input is empty.");
  if (found.grid && mine.bytes() != agreed->bytes())
    throw Error("The stack is ruined: the ranks hold parts of different stacks.");

  if (const auto description = agreed->take<std::string>(); !found.grid)
    found.stack = parse_description(description);
  const int association = found.stack.association;
  if (const int type = agreed->take<int>(); !found.grid)
    found.grid.TakeReference(vtkDataSet::SafeDownCast(vtkDataObjectTypes::NewDataObject(type)));
  found.numbering = number_grid(found.grid, association, ranks);
  if (ranks.sum(found.numbering.cells) == 0)
    throw Error("The input is empty.");
  if (agreed->take<bool>())
    key_cells(found.grid, found.numbering, found.stack, executor);
  bind_stack(found.stack, found.grid);
  find_pieces(found.grid, association, found.numbering);
  hide_empty_cells(found, executor);
  return found;
}

StackOnGrid move_stack(const StackOnGrid& from, vtkDataSet* grid, Executor& executor)
{
  const int association = from.stack.association;
  GridMatcher::Matched matched = GridMatcher(grid, association).match(from.grid, executor);
  StackOnGrid moved{
    matched.data, from.stack, number_grid(grid, association, executor.ranks()), from.reading};
  moved.stack.matching = "by position, on the given grid";
  bind_stack(moved.stack, moved.grid);
  key_cells(moved.grid, moved.numbering, moved.stack, executor);
  vtkNew<vtkUnsignedCharArray> ghosts;
  ghosts->SetName(vtkDataSetAttributes::GhostArrayName());
  const std::vector<std::uint8_t> copies = duplicate_flags(grid, association);
  const int hidden_flag = association == vtkDataObject::CELL
                            ? int{vtkDataSetAttributes::HIDDENCELL}
                            : int{vtkDataSetAttributes::HIDDENPOINT};
  for (std::size_t cell = 0; cell < matched.hidden.size(); ++cell)
    ghosts->InsertNextValue(
      (matched.hidden[cell] != 0 ? hidden_flag : 0) | (copies.empty() ? 0 : copies[cell]));
  moved.grid->GetAttributes(association)->AddArray(ghosts);
  empty_hidden_cells(moved.grid);
  return moved;
}

} // namespace litho
