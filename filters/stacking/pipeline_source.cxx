#include "stacking/pipeline_source.h"

#include "arrays/array_view.h"
#include "arrays/unit_legend.h"
#include "litho/base/error.h"

namespace litho
{

PipelineSource::PipelineSource(InputSteps& steps, std::size_t property, const TableChoice& table,
  std::size_t spare_bytes, Executor& executor)
    : steps_(steps)
    , property_(property)
    , table_(table)
    , spare_bytes_(spare_bytes)
    , executor_(executor)
{
}

std::size_t PipelineSource::cells() const
{
  return steps_.grid()->GetNumberOfElements(steps_.association());
}

std::string PipelineSource::name() const
{
  const EnsembleForm& form = steps_.forms()[property_];
  return text(form.from == RealizationsFrom::Arrays ? "arrays '" : "array '", form.label, "'");
}

void PipelineSource::expect_another_pass()
{
  steps_.hold_steps(spare_bytes_);
  // Only bin edges depend on the weights, which may depend on what each realization holds.
  if (table_.may_weigh())
    weights_ = table_.applied_to(steps_.table()).counts();
}

std::vector<Realization> PipelineSource::read(std::size_t first, std::size_t most)
{
  batch_.clear();
  converted_.clear();
  const bool components = steps_.forms()[property_].from == RealizationsFrom::Components;
  // A batch grows past this only while its flags and converted arrays fit in the spare bytes.
  constexpr std::size_t least_batch = 64;
  std::size_t copied_bytes = 0;
  std::vector<Realization> batch;
  for (std::size_t index = first; index < std::min(first + most, realizations()); ++index)
  {
    const InputSteps::Step& step = batch_.emplace_back(steps_.step(index));
    Realization& realization = batch.emplace_back();
    try
    {
      if (vtkAbstractArray* array = step.arrays[property_])
      {
        read_unit_names(step.legends[property_], array->GetName(), unit_names);
        realization = view_component(
          array, components ? static_cast<int>(index) : 0, converted_.emplace_back());
      }
    }
    catch (const Error& fault)
    {
      steps_.refuse(index, fault.what());
    }
    realization.hidden = *step.hidden;
    realization.weight = weights_ ? (*weights_)[index] : 1;
    if (steps_.is_fleeting())
      break;
    if (index == first || step.hidden != batch_[index - first - 1].hidden)
      copied_bytes += step.hidden->size();
    if (converted_.size() == batch.size() && converted_.back())
      copied_bytes += converted_.back()->GetActualMemorySize() * 1024;
    if (batch.size() % least_batch == 0 && executor_.ranks().any(copied_bytes > spare_bytes_))
      break;
  }
  const double share = 0.9 / realizations();
  executor_.stage("Reading realizations", share * first, share * (first + batch.size()));
  return batch;
}

} // namespace litho
