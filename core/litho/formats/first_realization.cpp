#include "litho/formats/first_realization.h"

#include "litho/letters.h"

#include <cmath>

namespace litho::formats
{
namespace
{

/// Whether regular grids differ by more than the rounding of their headers.
bool differ(const RegularGrid& a, const RegularGrid& b)
{
  for (int axis = 0; axis < 3; ++axis)
  {
    double size = 0;
    double shift = std::abs(a.origin[axis] - b.origin[axis]);
    for (int edge = 0; edge < 3; ++edge)
    {
      size += std::abs(a.steps[edge][axis]);
      shift += std::abs(a.steps[edge][axis] - b.steps[edge][axis]) * a.cells[edge];
    }
    if (shift > 1e-3 * size)
      return true;
  }
  return false;
}

} // namespace

Error lacking(const std::string& path, const std::string& property, const std::string& other_path)
{
  return Error(path, ": the file lacks ", property, ", which ", other_path,
    " has. To read a property that they all have, set Array.");
}

void FirstRealization::match(Realization& realization, const std::string& path)
{
  if (!first_)
  {
    first_ = Realization{realization.cells, realization.layers, realization.grid};
    for (const Property& property : realization.properties)
      first_->properties.push_back({property.name, {}, property.unit_names});
    first_path_ = path;
    return;
  }
  const auto* regular = std::get_if<RegularGrid>(realization.grid.get());
  const auto* first_regular = std::get_if<RegularGrid>(first_->grid.get());
  if (realization.cells != first_->cells)
    throw Error(path, ": the file has ", describe(realization.cells), " cells, but ", first_path_,
      " has ", describe(first_->cells), ".");
  if (!regular != !first_regular || (regular && differ(*regular, *first_regular)))
    throw Error(path, ": the grid lies elsewhere than that of ", first_path_,
      ". To compare them cell by cell, set GridFile or Extent.");
  if (regular || realization.grid == first_->grid || *realization.grid == *first_->grid)
    realization.grid = first_->grid;

  std::vector<Property>& properties = realization.properties;
  for (Property& expected : first_->properties)
  {
    // Exports often number a file's one property: FACIES_1, FACIES_2.
    const bool single = properties.size() == 1 && first_->properties.size() == 1;
    const auto found = std::ranges::find_if(properties, [&](const Property& property) {
      return single ? folded(without_number(property.name)) == folded(without_number(expected.name))
                    : folded(property.name) == folded(expected.name);
    });
    if (found == properties.end())
      throw lacking(path, expected.name, first_path_);
    found->name = expected.name;
    for (const auto& [code, name] : found->unit_names)
      if (const std::string& known = expected.unit_names.emplace(code, name).first->second;
          folded(known) != folded(name))
        throw Error(path, ": code ", code, " of ", expected.name, " is named ", name,
          ", but in another realization ", known, ".");
  }
  for (const Property& property : properties)
    if (std::ranges::count(first_->properties, property.name, &Property::name) == 0)
      throw lacking(first_path_, property.name, path);
}

} // namespace litho::formats
