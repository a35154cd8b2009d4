#include "stacking/ensemble.h"

#include "execution/free_memory.h"
#include "grids/cell_volumes.h"
#include "grids/data_set_geometry.h"
#include "grids/hidden.h"
#include "litho/forecast/pool.h"
#include "litho/stack/value_classes.h"
#include "litho/system/memory_limit.h"
#include "stacking/cell_nodes.h"
#include "stacking/stack_migration.h"
#include "stacking/stack_storage.h"

namespace litho
{

Ensemble::Ensemble(StackOnGrid stacked)
    : stacked_(std::move(stacked))
    , weights_(stack().table.counts())
    , derived_(stack().properties.size())
{
  store_description(stack(), grid());
}

Ensemble::~Ensemble() = default;

std::size_t Ensemble::find_property(const std::string& name, const char* setting) const
{
  if (const auto found = stack().find(name))
    return *found;
  // What was read for this name is the only match, whatever it is called.
  for (std::size_t property = 0; reading() && property < reading()->forms.size(); ++property)
    if (std::ranges::count(reading()->forms[property].asked_as, name) > 0)
      return property;
  if (stack().properties[0].name == unnamed_property)
    return 0;
  throw Error(setting, " is '", name, "', but the stack has only ", stack().list_properties(),
    ". To keep more properties, give More Arrays in Realization Stack.");
}

std::vector<std::uint8_t> Ensemble::hidden() const
{
  return hidden_flags(grid(), stack().association);
}

const Census& Ensemble::census(std::size_t property, Executor& executor)
{
  std::optional<Census>& census = derived_[property].census;
  if (!census)
  {
    executor.stage("Counting units", 0, 1);
    const StoredProperty& stored = stack().properties[property];
    if (reading())
      census.emplace(stored.classes, weights_, executor, hidden());
    else
      census.emplace(stored.classes, stored.units, weights_, hidden(), executor);
  }
  return *census;
}

const ValueView& Ensemble::values(std::size_t property, Executor& executor)
{
  const StoredProperty& stored = stack().properties[property];
  if (!stored.has_values())
    throw Error("A continuous property's values are needed, and the stack has only the ",
      stored.continuous ? "classes" : "units", " of '", stored.name, "'. ",
      stored.continuous ? "Stack the realizations again with Keep Values on."
                        : "Choose another Array, or set Value Type to Continuous in Realization "
                          "Stack.");
  // What has just been read cannot have been spoilt.
  if (!derived_[property].values_checked && !reading())
    check_values(stored.values, hidden(), executor);
  derived_[property].values_checked = true;
  return stored.values;
}

const ValueCensus& Ensemble::value_census(
  std::size_t property, const ValueOptions& options, Executor& executor)
{
  auto& known = derived_[property].value_census;
  const bool serves = known && known->first.logarithm == options.logarithm &&
                      (known->first.deviations || !options.deviations);
  if (!executor.ranks().any(!serves))
    return known->second;
  known.reset();
  const ValueView& view = values(property, executor);
  check_memory(text("Working on ", realizations(), " values in ", view.cells(), " cells"),
    static_cast<double>(view.cells()) *
      (sizeof(Moments) + (options.deviations ? realizations() * sizeof(float) : 0)),
    free_memory(view.cells(), executor.ranks()), "Use fewer realizations or cells.");
  executor.stage("Taking means and variances", 0, 1);
  known.emplace(options, ValueCensus(view, text("'", stack().properties[property].name, "'"),
                           weights_, hidden(), options, executor));
  return known->second;
}

const Dependence& Ensemble::dependence(std::size_t property, bool from_values, Executor& executor)
{
  std::optional<Dependence>& found = derived_[property].dependence[from_values ? 1 : 0];
  if (!executor.ranks().any(!found))
    return *found;
  found = !stack().table.groups.empty() ? Dependence(stack().table.groups)
          : from_values                 ? find_dependence(values(property, executor), executor)
                        : find_dependence(stack().properties[property].classes, executor);
  found->weigh(weights_);
  return *found;
}

const Pool& Ensemble::pool(std::size_t property, bool from_values,
  const std::vector<double>& draw_weights, Executor& executor)
{
  auto& [known_weights, known] = derived_[property].pools[from_values ? 1 : 0];
  if (!executor.ranks().any(!known || known_weights != draw_weights))
    return *known;
  known.reset();
  const std::vector<Unit>& units = stack().properties[property].units;
  Field field{census(property, executor), numbering(), {},
    from_values ? &values(property, executor) : nullptr,
    units.size() - (units.back().name == outside_unit ? 1 : 0)};
  executor.stage("Pooling correlations", 0, 1);
  if (executor.ranks().any(!node_codes_))
    node_codes_ = node_codes(stacked_, executor);
  field.codes = *node_codes_;
  known_weights = draw_weights;
  return *(known = std::make_shared<Pool>(field, draw_weights, executor));
}

CellVolumes Ensemble::volumes(Executor& executor)
{
  if (executor.ranks().any(!volumes_))
    volumes_ = cell_volumes(grid(), stack().association, numbering(), executor);
  if (volumes_->size() == 1)
    return {{}, volumes_->front(), numbering().is_copy};
  return {*volumes_, 0, numbering().is_copy};
}

DataSetGeometry& Ensemble::geometry(Executor& executor)
{
  if (executor.ranks().any(!geometry_))
    geometry_ =
      std::make_unique<DataSetGeometry>(grid(), stack().association, numbering(), executor.ranks());
  return *geometry_;
}

} // namespace litho
