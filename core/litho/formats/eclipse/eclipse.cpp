#include "litho/formats/eclipse/eclipse.h"

#include "litho/formats/eclipse/deck.h"
#include "litho/formats/eclipse/geometry.h"
#include "litho/formats/eclipse/records.h"

namespace litho::formats
{
namespace
{

Cells grid_size(const InputFile& file, const Keywords& keywords, const ReadContext& context)
{
  std::optional<Cells> cells;
  for (const auto& [name, first] :
    {std::pair{"DIMENS", 0}, {"SPECGRID", 0}, {"GRIDHEAD", 1}, {"INTEHEAD", 8}})
    if (const Keyword* keyword = find_keyword(keywords, name))
    {
      const Cells stated = checked_cells(keyword->numbers(first, 3), keyword->where());
      if (cells && stated != *cells)
        throw keyword->error(
          "gives ", describe(stated), " cells, but DIMENS ", describe(*cells), ".");
      if (context.cells && stated != *context.cells)
        throw keyword->error("gives ", describe(stated), " cells, but ",
          context.base ? "GridFile" : "Dimensions", " has ", describe(*context.cells), ".");
      cells = stated;
    }
  if (!cells)
    cells = context.cells;
  if (!cells)
    throw context.grid_only
      ? file.error("the file has no SPECGRID or DIMENS, so it cannot be the GridFile.")
      : lacks_grid(file.path());
  return *cells;
}

} // namespace

Realization read_eclipse(const std::string& path, const ReadContext& context)
{
  const auto file = std::make_shared<const InputFile>(path);
  const bool records = is_eclipse_binary(*file) || is_eclipse_formatted(*file);
  const Keywords keywords = (records ? read_records : read_deck)(file, context.executor);
  Realization result{.cells = grid_size(*file, keywords, context), .layers = Layers::TopFirst};
  CellArrays arrays(keywords, result.cells, context);
  if (!context.base)
    result.grid = eclipse_geometry(*file, keywords, result.cells, arrays, context);
  if (!result.grid && !context.cells && !context.grid_only)
    throw lacks_grid(path);
  if (arrays.contains("ACTNUM"))
    result.active = active_cells(arrays.take("ACTNUM"));

  std::vector<std::string> names = arrays.names();
  std::erase_if(
    names, [](const std::string& name) { return name == "ACTNUM" || is_cell_size(name); });
  context.check_array(*file, names);
  for (const std::string& name : names)
    if (context.wants(name))
    {
      Values values = arrays.take(name);
      if (!is_real_property(name))
        values = narrow_to_integers(std::move(values), context.executor);
      result.properties.push_back({name, std::move(values)});
    }
  return result;
}

} // namespace litho::formats
