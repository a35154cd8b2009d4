#include "litho/formats/ensemble.h"

#include "litho/formats/blocks/block_model.h"
#include "litho/formats/file_pattern.h"
#include "litho/formats/reorder.h"
#include "litho/formats/text/words.h"
#include "litho/limits.h"

#include <cmath>

namespace litho::formats
{
namespace
{

Layers layers_of(const Grid& grid)
{
  return std::holds_alternative<RegularGrid>(grid) ? Layers::BottomFirst : Layers::TopFirst;
}

void flip_layers(Realization& realization, Executor& executor)
{
  const Cells& cells = realization.cells;
  const auto flipped = [&](const void* values, Scalar type) {
    return reorder(static_cast<const char*>(values),
      {type, std::endian::native, cells, strides_of(cells, {0, 1, 2}, {false, false, true})},
      executor);
  };
  for (Property& property : realization.properties)
    property.values = flipped(property.values.bytes(), property.values.type());
  if (realization.active)
    realization.active = active_cells(flipped(realization.active->data(), Scalar::UInt8));
}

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

std::string_view stem(std::string_view name)
{
  return name.substr(0, name.find_last_not_of("0123456789") + 1);
}

/// What a path's folders and file are numbered.
std::vector<std::string> numbers_in(const std::string& path)
{
  std::string digits = path;
  std::ranges::replace_if(
    digits, [](char c) { return !is_digit(c); }, ' ');
  const std::vector<std::string_view> words = split_words(digits);
  return {words.begin(), words.end()};
}

/// The numbers that tell a path from the others of its list.
std::vector<std::string> own_numbers(const std::vector<std::string>& paths, std::size_t index)
{
  const std::vector<std::string> own = numbers_in(paths[index]);
  const std::vector<std::string> other = numbers_in(paths[index == 0 ? 1 : 0]);
  std::vector<std::string> result;
  for (std::size_t at = 0; at < std::min(own.size(), other.size()); ++at)
    if (own[at] != other[at])
      result.push_back(own[at].substr(std::min(own[at].find_first_not_of('0'), own[at].size())));
  result.erase(std::unique(result.begin(), result.end()), result.end());
  return result;
}

void check_names(const Property& property, const std::string& path)
{
  require_utf8(property.name, path);
  for (const std::string& label : property.labels)
    require_utf8(label, path);
  for (const auto& [code, name] : property.unit_names)
    require_utf8(name, path);
}

void check_pairs(const std::vector<std::string>& paths, const std::vector<std::string>& grids)
{
  if (grids.size() != paths.size())
    throw Error("GridFile matches ", grids.size(), " files and FileName ", paths.size(),
      ". Give one grid, or one for each file.");
  for (std::size_t index = 0; index < paths.size(); ++index)
    if (own_numbers(paths, index) != own_numbers(grids, index))
      throw Error(paths[index], ": its number is not that of its grid, ", grids[index], ".");
}

} // namespace

Error lacking(const std::string& path, const std::string& property, const std::string& other_path)
{
  return Error(path, ": the file lacks ", property, ", which ", other_path,
    " has. To read a property that they all have, set Array.");
}

Ensemble::Ensemble(std::vector<std::string> paths, ReadSettings settings, Executor& executor)
    : paths_(std::move(paths))
    , settings_(std::move(settings))
{
  if (!settings_.grid_file.empty())
    grid_paths_ = find_files({settings_.grid_file}).paths;
  if (grid_paths_.size() > 1)
    check_pairs(paths_, grid_paths_);
  const ReadContext context = context_for(0, executor);
  format_ = format_of(InputFile(paths_.at(0)), context);
  if (format_ == Format::BlockModel)
    files_ = open_block_models(paths_, context);
  for (std::size_t index = files_.size(); index < paths_.size(); ++index)
  {
    const InputFile file(paths_[index]);
    const Format format = format_of(file, context);
    files_.push_back(open_file(file, format, context));
    const auto is_corner_point = [](Format kind) {
      return kind == Format::Eclipse || kind == Format::Roff;
    };
    if (format != format_ && !(is_corner_point(format) && is_corner_point(format_)))
      throw file.error("the format is ", name_of(format), ", but that of ", paths_[0], " is ",
        name_of(format_), ".");
  }
  for (const auto& file : files_)
    if (starts_.emplace_back(size() + file->size()) > max_realizations)
      throw Error(paths_[starts_.size() - 2], ": the realizations go past the limit of ",
        max_realizations, ". Check Dimensions.");
}

ReadContext Ensemble::context_for(std::size_t file, Executor& executor)
{
  ReadContext context{settings_, executor, notes_};
  if (const auto& given = settings_.dimensions; given != std::array<int, 3>{})
    context.cells = checked_cells(std::vector<double>(given.begin(), given.end()), "Dimensions");
  if (grid_paths_.empty())
    return context;
  const std::size_t index = grid_paths_.size() > 1 ? file : 0;
  if (!base_ || index != base_index_)
  {
    ReadContext grid_context = context;
    grid_context.grid_only = true;
    const InputFile grid(grid_paths_[index]);
    base_.reset();
    Realization base = open_file(grid, format_of(grid), grid_context)->read(0, grid_context);
    if (!base.grid)
      throw grid.error("the GridFile holds no geometry.");
    if (context.cells && *context.cells != base.cells)
      throw grid.error("the grid has ", describe(base.cells), " cells, but Dimensions is ",
        describe(*context.cells), ".");
    base_ = std::move(base);
    base_index_ = index;
  }
  context.base = &*base_;
  context.cells = base_->cells;
  return context;
}

void Ensemble::give_grid(
  Realization& realization, std::size_t file, const ReadContext& context) const
{
  const std::string& path = paths_[file];
  if (context.cells && *context.cells != realization.cells)
    throw Error(path, ": the file has ", describe(realization.cells), " cells, but ",
      context.base ? "GridFile" : "Dimensions", " has ", describe(*context.cells), ".");
  if (context.base)
    realization.grid = context.base->grid;
  if (settings_.has_extent())
  {
    if (realization.grid && layers_of(*realization.grid) == Layers::TopFirst)
      throw Error(path, ": a corner-point grid has its own coordinates. Clear Extent.");
    realization.grid =
      std::make_shared<Grid>(grid_in_box(realization.cells, settings_.extent, "Extent"));
  }
  if (!realization.grid)
  {
    if (realization.layers == Layers::TopFirst && !context.cells)
      throw lacks_grid(path);
    context.note("The file has no coordinates, so cells are 1 wide from the origin (Extent).");
    realization.grid = std::make_shared<Grid>(upright_grid(realization.cells, {}, {1, 1, 1}, path));
  }

  const Layers layers = layers_of(*realization.grid);
  if (format_ != Format::Gslib && format_ != Format::Numpy)
  {
    if (settings_.first_layer != FirstLayer::Automatic)
      throw Error(path, ": the format fixes which layer is first. Set FirstLayer to Automatic.");
  }
  else if (settings_.first_layer != FirstLayer::Automatic)
    realization.layers =
      settings_.first_layer == FirstLayer::Top ? Layers::TopFirst : Layers::BottomFirst;
  else if (layers == Layers::TopFirst && realization.cells[2] > 1)
    throw Error(path, ": the file does not say whether its first layer is the top or the bottom of "
                      "the corner-point grid. Set FirstLayer.");
  if (realization.layers != layers && realization.cells[2] > 1)
    flip_layers(realization, context.executor);
  realization.layers = layers;
  if (context.base && !realization.active)
    realization.active = context.base->active;
}

void Ensemble::match_first(Realization& realization, const std::string& path)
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
      return single ? lower(stem(property.name)) == lower(stem(expected.name))
                    : lower(property.name) == lower(expected.name);
    });
    if (found == properties.end())
      throw lacking(path, expected.name, first_path_);
    found->name = expected.name;
    for (const auto& [code, name] : found->unit_names)
      if (const std::string& known = expected.unit_names.emplace(code, name).first->second;
          lower(known) != lower(name))
        throw Error(path, ": code ", code, " of ", expected.name, " is named ", name,
          ", but in another realization ", known, ".");
  }
  for (const Property& property : properties)
    if (std::ranges::count(first_->properties, property.name, &Property::name) == 0)
      throw lacking(first_path_, property.name, path);
}

Realization Ensemble::read(std::size_t index, Executor& executor)
{
  const std::size_t file = std::ranges::upper_bound(starts_, index) - starts_.begin() - 1;
  if (file != current_)
    files_[current_]->rest();
  current_ = file;
  const ReadContext context = context_for(file, executor);
  Realization realization = files_.at(file)->read(index - starts_[file], context);
  for (const Property& property : realization.properties)
    check_names(property, paths_[file]);
  give_grid(realization, file, context);
  match_first(realization, paths_[file]);
  return realization;
}

} // namespace litho::formats
