#include "stacking/ensemble.h"

#include "litho/error.h"
#include "stacking/pipeline_source.h"
#include "support/cell_volumes.h"
#include "support/data_set_geometry.h"
#include "support/hidden.h"

#include <vtksys/SystemInformation.hxx>

#include <map>
#include <mutex>

namespace litho
{
namespace
{

vtkDataSet* stack_in(const Upstream& upstream)
{
  const std::vector<Block> blocks = upstream.blocks();
  return !blocks.empty() && holds_stack(blocks[0].data) ? blocks[0].data : nullptr;
}

std::size_t free_memory()
{
  vtksys::SystemInformation system;
  const long long kibibytes = std::min(system.GetHostMemoryTotal() - system.GetHostMemoryUsed(),
    system.GetProcMemoryAvailable() - system.GetProcMemoryUsed());
  return kibibytes > 0 ? kibibytes * 1024 : std::numeric_limits<std::size_t>::max();
}

} // namespace

bool Ensemble::consumes_time(const Upstream& upstream, const FormChoice& choice)
{
  return upstream.time_steps().size() > 1 &&
         (choice.from == RealizationsFrom::Automatic ||
           choice.from == RealizationsFrom::TimeSteps) &&
         !stack_in(upstream);
}

void Ensemble::refresh(std::shared_ptr<Ensemble>& held, const Upstream& upstream,
  const StackSettings& settings, ThreadedExecutor& executor)
{
  using Key = std::tuple<const void*, vtkMTimeType, vtkMTimeType, vtkMTimeType>;
  static std::map<Key, std::weak_ptr<Ensemble>> ensembles;
  static std::mutex mutex;

  // Stepping through time changes the data that the input holds, but not the ensemble.
  const Key key{upstream.identity(), upstream.settings_time(),
    consumes_time(upstream, settings.form) ? 0 : upstream.data_time(), settings.time};
  {
    const std::lock_guard lock(mutex);
    std::erase_if(ensembles, [](const auto& entry) { return entry.second.expired(); });
    // This also frees an outdated stack before the new one is built.
    held = ensembles[key].lock();
  }
  if (held)
    return;
  held = std::make_shared<Ensemble>(upstream, settings, executor);
  const std::lock_guard lock(mutex);
  ensembles[key] = held;
}

Ensemble::Ensemble(
  const Upstream& upstream, const StackSettings& settings, ThreadedExecutor& executor)
{
  if (vtkDataSet* stacked = stack_in(upstream))
  {
    if (upstream.blocks().size() > 1)
      throw Error("The input is a stack in ", upstream.blocks().size(),
        " blocks. Choose one with Extract Block, or join them with Append Datasets.");
    grid_ = vtk::TakeSmartPointer(stacked->NewInstance());
    grid_->ShallowCopy(stacked);
  }
  else
  {
    PipelineSource source(upstream, settings.form, executor);
    StackOptions options = settings.options;
    options.memory_limit = free_memory();
    BuiltStack built = build_stack(source, options, executor);
    grid_ = source.take_grid();
    store_stack(std::move(built.stack), built.summary.bin_edges, source.form().association, grid_);
    reading_ = {source.form(), std::move(built.summary)};
  }
  stack_ = load_stack(grid_);
  if (stack_.view.cells() == 0)
    throw Error("The input is empty.");
}

Ensemble::~Ensemble() = default;

const Census& Ensemble::census(ThreadedExecutor& executor)
{
  if (!census_)
  {
    executor.stage("Counting units", 0, 1);
    census_.emplace(stack_.view, stack_.units, hidden_flags(grid_, stack_.association), executor);
  }
  return *census_;
}

CellWeights Ensemble::weights()
{
  if (volumes_.empty())
  {
    volumes_ = cell_volumes(grid_, stack_.association);
    duplicates_ = duplicate_flags(grid_, stack_.association);
  }
  return {volumes_.size() == 1 ? std::span<const double>() : volumes_, volumes_[0], duplicates_};
}

DataSetGeometry& Ensemble::geometry()
{
  if (!geometry_)
    geometry_ = std::make_unique<DataSetGeometry>(grid_, stack_.association);
  return *geometry_;
}

} // namespace litho
