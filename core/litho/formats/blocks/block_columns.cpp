#include "litho/formats/blocks/block_columns.h"

#include "litho/formats/gslib/header.h"

namespace litho::formats
{
namespace
{

/// Keys with # for the letter of the axis.
std::string keys_along(std::string keys, int axis)
{
  std::ranges::replace(keys, '#', "xyz"[axis]);
  return keys;
}

std::string centre_keys(int axis)
{
  constexpr const char* others[] = {
    "easting east xutme", "northing north yutmn", "elevation elev rl"};
  return keys_along("#world world# #c #centre #center centre# center# centroid# #centroid #cen "
                    "#cent mid# #mid # #coord coord# #loc #location ",
           axis) +
         others[axis];
}

} // namespace

std::optional<int> coordinate_axis(std::string_view name)
{
  for (int axis = 0; axis < 3; ++axis)
    if (is_listed(heading_of(name).key, centre_keys(axis)))
      return axis;
  return std::nullopt;
}

std::optional<Table> find_block_table(const InputFile& file)
{
  const auto has_centres = [](const Table& table) {
    return table.find(centre_keys(0)) && table.find(centre_keys(1));
  };
  if (!is_gslib(file))
    return find_table(file, has_centres);
  const GslibHeader header = read_gslib_header(file);
  Table table{.separator = ' ', .body = header.body};
  std::ranges::transform(header.names, std::back_inserter(table.headings), heading_of);
  return !header.cells && has_centres(table) ? std::optional(table) : std::nullopt;
}

BlockColumns block_columns(const InputFile& file, const Table& table)
{
  if (table.find("sidx"))
    throw file.error("the model has sub-blocks. Regularise it to blocks of one size.");
  BlockColumns columns;
  for (int axis = 0; axis < 3; ++axis)
  {
    columns.centres[axis] = table.find(centre_keys(axis));
    columns.sizes[axis] = table.find(keys_along("#inc d# dim# #dim size# #size #length", axis));
    // Micromine has the size of EAST in _EAST, and Surpac that of X in size(X).
    if (const auto centre = columns.centres[axis])
      for (std::size_t column = 0; column < table.headings.size(); ++column)
        if (const std::string name = lower(table.headings[*centre].name);
            is_one_of(lower(table.headings[column].name), {'_' + name, "size(" + name + ')'}))
          columns.sizes[axis] = column;
  }
  if (!columns.centres[2])
  {
    columns.centres[2] = table.find("tvdss ztvdss tvd depth");
    columns.z_is_depth = columns.centres[2].has_value();
  }
  for (std::size_t column = 0; column < table.headings.size(); ++column)
  {
    const Heading& heading = table.headings[column];
    // A lone K may be potassium or permeability.
    const bool index =
      is_listed(heading.key, "ijk ix iy iz jy kz iindex jindex kindex xmorig ymorig "
                             "zmorig nx ny nz") ||
      (is_listed(heading.key, "i j k") && table.find("i") && table.find("j"));
    const bool places =
      std::ranges::count(columns.centres, column) + std::ranges::count(columns.sizes, column) > 0;
    columns.properties.push_back(index || places ? "" : heading.name);
  }
  return columns;
}

} // namespace litho::formats
