#pragma once

#include "litho/dependence/dependence.h"
#include "litho/measures/cell_volumes.h"
#include "litho/measures/census.h"
#include "litho/measures/value_census.h"
#include "stacking/stack_reading.h"

#include <memory>

namespace litho
{

class DataSetGeometry;
class Pool;

/// A stack on its grid, with what the measures derive from it, each worked out when first needed.
/// Properties go by their index in the stack. On several ranks each has its own part, and the
/// methods that take an executor are collective.
class Ensemble
{
public:
  explicit Ensemble(StackOnGrid stacked);
  ~Ensemble();

  [[nodiscard]] const StackOnGrid& stacked() const { return stacked_; }
  [[nodiscard]] vtkDataSet* grid() const { return stacked_.grid; }
  [[nodiscard]] const StoredStack& stack() const { return stacked_.stack; }
  [[nodiscard]] const Numbering& numbering() const { return stacked_.numbering; }
  [[nodiscard]] const std::optional<Reading>& reading() const { return stacked_.reading; }
  [[nodiscard]] std::size_t realizations() const { return stack().table.size(); }
  [[nodiscard]] const Weights& weights() const { return weights_; }

  /// Throws, naming the setting, if there is none of that name.
  [[nodiscard]] std::size_t find_property(const std::string& name, const char* setting) const;

  [[nodiscard]] const Census& census(std::size_t property, Executor& executor);
  /// Both throw if the property's values were not kept.
  [[nodiscard]] const ValueView& values(std::size_t property, Executor& executor);
  [[nodiscard]] const ValueCensus& value_census(
    std::size_t property, const ValueOptions& options, Executor& executor);
  /// From the table's groups if it has any, and otherwise from the property's values or classes.
  [[nodiscard]] const Dependence& dependence(
    std::size_t property, bool from_values, Executor& executor);

  /// For forecasts from logs that have the property's values, or have not. The weights are those of
  /// a `Dependence`.
  [[nodiscard]] const Pool& pool(std::size_t property, bool from_values,
    const std::vector<double>& draw_weights, Executor& executor);

  [[nodiscard]] CellVolumes volumes(Executor& executor);
  [[nodiscard]] DataSetGeometry& geometry(Executor& executor);

private:
  struct Derived
  {
    std::optional<Census> census;
    bool values_checked = false;
    std::optional<std::pair<ValueOptions, ValueCensus>> value_census;
    std::array<std::optional<Dependence>, 2> dependence;
    std::array<std::pair<std::vector<double>, std::shared_ptr<const Pool>>, 2> pools;
  };

  [[nodiscard]] std::vector<std::uint8_t> hidden() const;

  StackOnGrid stacked_;
  Weights weights_;
  std::vector<Derived> derived_;
  std::optional<std::vector<double>> volumes_;
  std::optional<Buffer<Word>> node_codes_;
  std::unique_ptr<DataSetGeometry> geometry_;
};

} // namespace litho
