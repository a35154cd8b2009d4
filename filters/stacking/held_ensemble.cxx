#include "stacking/held_ensemble.h"

#include "grids/grids.h"
#include "litho/base/error.h"
#include "stacking/restacking.h"
#include "stacking/stack_storage.h"

#include <vtkInformation.h>
#include <vtkInformationObjectBaseKey.h>
#include <vtkObjectFactory.h>

namespace litho
{
namespace
{

/// The ensembles that filters have made of one output. It lives in that output's information.
class Offers : public vtkObject
{
public:
  static Offers* New() { VTK_STANDARD_NEW_BODY(Offers); }
  vtkTypeMacro(Offers, vtkObject);

  static Offers& of(const Upstream& upstream)
  {
    // VTK owns its keys.
    static auto* const key = new vtkInformationObjectBaseKey("ENSEMBLES", "LithoEntropy");
    if (!upstream.information()->Has(key))
      upstream.information()->Set(key, vtkNew<Offers>());
    return *SafeDownCast(upstream.information()->Get(key));
  }

  std::shared_ptr<Ensemble> find(const HeldEnsemble::Origin& origin)
  {
    std::erase_if(made, [](const auto& entry) { return entry.second.expired(); });
    const auto found = std::find_if(
      made.rbegin(), made.rend(), [&](const auto& entry) { return entry.first == origin; });
    return found != made.rend() ? found->second.lock() : nullptr;
  }

  std::vector<std::pair<HeldEnsemble::Origin, std::weak_ptr<Ensemble>>> made;
};

bool has_stack(const Upstream& upstream)
{
  const std::vector<Block> blocks = upstream.blocks();
  return !blocks.empty() && holds_stack(blocks[0].data);
}

/// Stepping through time changes the data that an input holds, but not its ensemble.
HeldEnsemble::Version version_of(const Upstream& upstream, bool stepped)
{
  return {upstream.information(), upstream.settings_time(), stepped ? 0 : upstream.data_time()};
}

vtkSmartPointer<vtkDataSet> grid_of(const std::optional<Upstream>& input, Ranks& ranks)
{
  if (!input)
    return nullptr;
  const std::vector<Block> blocks = input->blocks();
  if (blocks.size() != 1 || !vtkDataSet::GetData(input->information()))
    throw Error("The Grid is in blocks. Join them with Merge Blocks.");
  if (!ranks.any(blocks[0].data->GetNumberOfPoints() > 0))
    throw Error("The Grid is empty.");
  return own_copy(blocks[0].data);
}

StackOnGrid from_realizations(const Upstream& upstream, const StackSettings& settings,
  vtkDataSet* grid, ThreadedExecutor& executor)
{
  StackOnGrid stacked = read_stack(upstream, settings, grid, executor);
  stacked.stack.table = settings.table.applied_to(std::move(stacked.stack.table));
  return stacked;
}

StackOnGrid from_stack(const Upstream& upstream, const StackSettings& settings, vtkDataSet* grid,
  ThreadedExecutor& executor)
{
  StackOnGrid stacked = take_stack(upstream, executor);
  if (grid)
    stacked = move_stack(stacked, grid, executor);
  if (settings.restack)
    restack(stacked, settings, executor);
  if (settings.options.keep_classes)
    complete_classes(stacked, executor);
  return stacked;
}

} // namespace

bool is_stack(const Upstream& upstream, Ranks& ranks)
{
  return ranks.any(has_stack(upstream));
}

bool consumes_time(const Upstream& upstream, const FormChoice& choice)
{
  return upstream.time_steps().size() > 1 &&
         (choice.from == RealizationsFrom::Automatic ||
           choice.from == RealizationsFrom::TimeSteps) &&
         !has_stack(upstream);
}

Ensemble& HeldEnsemble::refresh(const Upstream& upstream, StackSettings settings,
  const std::optional<Upstream>& grid, ThreadedExecutor& executor)
{
  Ranks& ranks = executor.ranks();
  upstream.check_same_on(ranks);
  const bool stepped = !ranks.any(!consumes_time(upstream, settings.input.form));
  const bool stacked = is_stack(upstream, ranks);
  if (stacked && !settings.restack)
  {
    // Measures of different properties then share the ensemble.
    const bool needs_classes = settings.options.keep_classes;
    settings = {};
    settings.options.keep_classes = needs_classes;
  }
  const Origin origin{version_of(upstream, stepped),
    grid ? version_of(*grid, grid->time_steps().size() > 1) : Version(), settings};

  Offers& offers = Offers::of(upstream);
  std::shared_ptr<Ensemble> old = std::exchange(ensemble_, offers.find(origin));
  const Origin old_origin = std::exchange(origin_, origin);
  if (!ranks.any(!ensemble_))
    return *ensemble_;
  ensemble_ = nullptr;

  // What is in memory is read again, which gives exact classes.
  const bool revisable = stepped && old && old_origin.input == origin.input &&
                         old_origin.grid == origin.grid &&
                         can_revise(old->stacked(), old_origin.settings, settings);
  if (ranks.any(!revisable))
    old = nullptr;
  const auto make_stack = stacked ? from_stack : from_realizations;
  ensemble_ = std::make_shared<Ensemble>(
    old ? revise(old->stacked(), old_origin.settings, settings, executor)
        : make_stack(upstream, settings, grid_of(grid, ranks), executor));
  offers.made.emplace_back(origin, ensemble_);
  return *ensemble_;
}

} // namespace litho
