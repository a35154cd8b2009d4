#pragma once

#include "litho/parallel/ranks.h"

#include <string>

class vtkAbstractArray;
class vtkInformation;

/// Settings that name either a property, or an array that all realizations share.
namespace litho
{

struct StackSettings;
struct Update;

/// Has these stacked beside the property in question, if the input is not a stack yet and they can
/// differ between its realizations. Names may be empty. Collective.
void stack_as_well(const std::vector<std::string>& names, vtkInformation* input,
  StackSettings& settings, Ranks& ranks);

/// Null on a rank without cells. Throws, naming the setting, unless it has one value a cell.
[[nodiscard]] vtkAbstractArray* shared_array(
  const Update& update, const std::string& name, const char* setting);

} // namespace litho
