#include "measuring/entropy_maps.h"

#include "measuring/update.h"

namespace litho
{

CellEntropyTotals map_entropy(
  Update& update, const Census& census, const CellVolumes& volumes, bool with_probabilities)
{
  const auto& units = update.stored().units;

  ResultArrays arrays = update.pass_grid();
  CellEntropyMaps maps{arrays.add("Entropy"), arrays.add("EntropyError"),
    arrays.add("MostLikelyUnit"), arrays.add<vtkFloatArray>("Cardinality"),
    arrays.add("Variability"), arrays.add<vtkIntArray>("ValidCount"), {}};
  if (with_probabilities)
    for (const std::string& name : probability_names(units))
      maps.probability.push_back(arrays.add(name));
  arrays.show("Entropy");
  update.name_units("MostLikelyUnit");

  update.executor.stage("Cell entropy", 0, 1);
  return cell_entropy(
    census, update.ensemble.weights(), units, update.dependence(), volumes, maps, update.executor);
}

} // namespace litho
