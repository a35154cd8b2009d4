#pragma once

#include <string>
#include <vector>

class vtkPVDataInformation;

/// What the menus of the Properties panel offer.
namespace litho
{

/// Of a stack, or of realizations. A series such as AU_1, AU_2 is offered once, as AU_*.
[[nodiscard]] std::vector<std::string> property_menu(vtkPVDataInformation* data);

/// The columns of the realizations' table.
[[nodiscard]] std::vector<std::string> column_menu(vtkPVDataInformation* data);

/// A stack's arrays that all realizations share.
[[nodiscard]] std::vector<std::string> shared_array_menu(vtkPVDataInformation* data);

} // namespace litho
