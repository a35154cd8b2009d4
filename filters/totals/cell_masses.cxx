#include "totals/cell_masses.h"

#include "litho/base/constants.h"
#include "litho/base/error.h"
#include "litho/stack/code.h"
#include "measuring/update.h"
#include "totals/named_arrays.h"

namespace litho
{
namespace
{

Density density_in(Update& update, std::size_t property)
{
  const StoredProperty& stored = update.ensemble.stack().properties[property];
  if (stored.continuous)
    return update.ensemble.values(property, update.executor);
  UnitDensities found{update.ensemble.census(property, update.executor).stack(), {}};
  for (const Unit& unit : stored.units)
    if (const auto number = parse_code(unit.name); number || unit.name == outside_unit)
      found.densities.push_back(number ? number->nearest : not_a_number);
    else
      throw Error("The Density Array '", stored.name, "' holds units such as '", unit.name,
        "', and not numbers.");
  found.densities.push_back(not_a_number);
  return found;
}

} // namespace

CellMasses cell_masses(Update& update, double density, const std::string& array)
{
  CellMasses masses{update.volumes(), density, text("The Density Array '", array, "'")};
  if (array.empty())
  {
    if (!(density > 0 && std::isfinite(density)))
      throw Error("Density is ", density, ", and must be above 0.");
  }
  else if (const auto property = update.ensemble.stack().find(array))
    masses.density = density_in(update, *property);
  else if (vtkAbstractArray* shared = shared_array(update, array, "Density Array"))
  {
    auto* numbers = vtkDataArray::SafeDownCast(shared);
    if (!numbers)
      throw Error(masses.name, " holds text, and not numbers.");
    std::vector<double> each(numbers->GetNumberOfTuples());
    for (std::size_t cell = 0; cell < each.size(); ++cell)
      each[cell] = numbers->GetComponent(static_cast<vtkIdType>(cell), 0);
    masses.density = std::move(each);
  }
  return masses;
}

} // namespace litho
