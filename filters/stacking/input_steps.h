#pragma once

#include "arrays/array_names.h"
#include "execution/threaded_executor.h"
#include "grids/grid_matching.h"
#include "litho/stack/realization_table.h"
#include "stacking/ensemble_form.h"
#include "stacking/shared_grid.h"
#include "stacking/zones.h"

#include <vtkAbstractArray.h>

#include <memory>

namespace litho
{

/// What to read from a filter's input.
struct InputChoice
{
  FormChoice form;
  /// The properties besides the form's own.
  std::vector<std::string> more;
  /// The same, but passed over if they are columns of the realizations' table.
  std::vector<std::string> perhaps;
  MatchBy match_by = MatchBy::Position;

  bool operator==(const InputChoice&) const = default;
};

/// The realizations in a filter's input, in whichever form that has them, on one grid.
class InputSteps
{
public:
  /// The grid is the first realization's unless one is given. Collective, as are `step` and
  /// `table`.
  InputSteps(Upstream upstream, const InputChoice& choice, vtkDataSet* given_grid,
    ThreadedExecutor& executor);

  /// One realization.
  struct Step
  {
    /// By property. They are null on a rank that has no cells, and a legend may be anyway.
    std::vector<vtkSmartPointer<vtkAbstractArray>> arrays;
    std::vector<vtkSmartPointer<vtkAbstractArray>> legends;
    /// As those of a `Realization`.
    std::shared_ptr<const std::vector<std::uint8_t>> hidden;
  };
  /// Errors name the realization.
  [[nodiscard]] Step step(std::size_t realization);
  /// Whether a step lasts only until the next one is asked for.
  [[nodiscard]] bool is_fleeting() const;
  /// From now on, keeps as many steps as fit in these bytes, to spare reading them again.
  void hold_steps(std::size_t bytes) { room_ = std::max(room_, bytes); }

  [[nodiscard]] const std::vector<EnsembleForm>& forms() const { return forms_; }
  [[nodiscard]] std::size_t realizations() const { return forms_[0].realizations; }
  [[nodiscard]] int association() const { return forms_[0].association; }
  [[nodiscard]] vtkDataSet* grid() const { return grid_->get(); }
  /// Whether the reader was told that the values have no markers.
  [[nodiscard]] bool keeps_markers() const { return keeps_markers_; }
  /// Throws an error that names the realization.
  [[noreturn]] void refuse(std::size_t realization, std::string_view cause) const;

  /// The realizations' names, and the numbers in each one's field data, such as its misfit. It
  /// reads those that have not been read.
  [[nodiscard]] RealizationTable table();
  /// How grids were matched, if any differed. Like `take_grid`, call it after reading them all.
  [[nodiscard]] std::string describe_matching() const;
  /// The grid, with the arrays that all realizations share.
  [[nodiscard]] vtkSmartPointer<vtkDataSet> take_grid();

private:
  struct Placed
  {
    vtkSmartPointer<vtkDataSet> data;
    std::shared_ptr<const std::vector<std::uint8_t>> hidden;
    bool resampled = false;
  };

  void agree_on_forms(vtkDataSet* first, const InputChoice& choice, vtkDataSet* given_grid);
  [[nodiscard]] bool has_own_data_sets() const;
  [[nodiscard]] vtkDataSet* data_of(std::size_t realization);
  /// On the grid, to which it is compared the first time.
  [[nodiscard]] Placed place(vtkDataSet* data, std::size_t realization);
  void note_row(std::size_t realization, vtkDataSet* data);
  [[nodiscard]] vtkAbstractArray* array_of(
    const EnsembleForm& form, std::size_t realization, vtkDataSet* data) const;
  [[nodiscard]] Step read(std::size_t realization);
  void hold(Step& step, std::size_t realization, bool resampled);

  Upstream upstream_;
  ThreadedExecutor& executor_;
  MatchBy match_by_;
  bool grid_is_given_;
  std::vector<double> times_;
  std::optional<JoinedBlocks> blocks_;
  std::vector<EnsembleForm> forms_;
  bool keeps_markers_ = false;
  /// Whether this rank has a part of the first realization.
  bool had_part_ = false;
  std::optional<SharedGrid> grid_;
  std::optional<GridMatcher> matcher_;
  vtkSmartPointer<vtkDataSet> declared_lattice_;
  /// The one data set, unless each realization has its own, with its arrays and its legends.
  Placed only_;
  std::optional<ArrayIndex> arrays_;
  std::optional<ArrayIndex> legends_;
  /// The arrays that each data set may number, as in facies_0, facies_1.
  std::vector<std::string> numbered_;
  /// For each data set that has been read, whether its grid is another.
  std::vector<bool> differs_;
  std::vector<std::string> names_;
  std::map<std::string, std::vector<double>> numbers_;
  std::map<std::size_t, Step> held_;
  std::size_t room_ = 0;
  std::size_t held_bytes_ = 0;
};

} // namespace litho
