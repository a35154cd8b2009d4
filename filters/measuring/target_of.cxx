#include "measuring/target_of.h"

#include "litho/base/error.h"
#include "measuring/update.h"

namespace litho
{
namespace
{

void weigh_by_array(Update& update, const std::string& name, std::vector<double>& weights)
{
  vtkDataSetAttributes* arrays = update.input_arrays();
  vtkDataArray* array = arrays->GetArray(name.c_str());
  if (weights.empty())
    return;
  if (!array)
    throw Error("The Target Array '", name, "' is not a numeric ", update.element(),
      " array that is the same in every realization. Make one with Calculator after Realization "
      "Stack; to aim at one unit, use Merge Units there.");
  if (array->GetNumberOfComponents() != 1)
    throw Error("The Target Array '", name, "' has ", array->GetNumberOfComponents(),
      " components, and must have one.");
  const Census& census = update.census();
  for (std::size_t cell = 0; cell < weights.size(); ++cell)
  {
    const double value = array->GetComponent(static_cast<vtkIdType>(cell), 0);
    if (census[cell].valid > 0 && (value < 0 || std::isinf(value)))
      throw Error("The Target Array '", name, "' is ", value, " at index ", cell,
        ". Weights must be finite and 0 or more.");
    weights[cell] *= std::isnan(value) ? 0 : value;
  }
}

} // namespace

Target target_of(Update& update, const std::string& array)
{
  const Census& census = update.census();
  const CellVolumes volumes = update.volumes();
  std::vector<double> weights(census.cells());
  for (std::size_t cell = 0; cell < weights.size(); ++cell)
    weights[cell] = volumes.counts(cell) ? volumes.volume(cell) : 0;
  if (!array.empty())
    weigh_by_array(update, array, weights);
  return {census, std::move(weights), update.ranks()};
}

} // namespace litho
