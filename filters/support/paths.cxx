#include "support/paths.h"

#include "litho/error.h"

#include <vtkCellData.h>
#include <vtkCellType.h>
#include <vtkCompositeDataSet.h>
#include <vtkDataSet.h>
#include <vtkIdList.h>
#include <vtkNew.h>

#include <set>

namespace litho
{
namespace
{

void add_paths(vtkDataSet* data, std::vector<Path>& paths)
{
  vtkAbstractArray* names = data->GetCellData()->GetAbstractArray("HoleId");
  vtkNew<vtkIdList> ids;
  vtkIdType open_end = -1;
  for (vtkIdType cell = 0; cell < data->GetNumberOfCells(); ++cell)
  {
    const int type = data->GetCellType(cell);
    if (type != VTK_LINE && type != VTK_POLY_LINE)
      continue;
    data->GetCellPoints(cell, ids);
    if (ids->GetNumberOfIds() < 2)
      continue;
    const bool segment = ids->GetNumberOfIds() == 2;
    const bool follows_on = segment && ids->GetId(0) == open_end;
    if (!follows_on)
      paths.push_back({names ? names->GetVariantValue(cell).ToString() : text(paths.size()), {}});
    for (vtkIdType i = follows_on ? 1 : 0; i < ids->GetNumberOfIds(); ++i)
      data->GetPoint(ids->GetId(i), paths.back().points.emplace_back().data());
    open_end = segment ? ids->GetId(1) : -1;
  }
}

} // namespace

std::vector<Path> paths_in(vtkDataObject* data, Ranks& ranks)
{
  std::vector<Path> own;
  for (vtkDataSet* block : vtkCompositeDataSet::GetDataSets(data))
    add_paths(block, own);
  Message mine;
  mine.put(own.size());
  for (const Path& path : own)
    mine.put(path.name).put(path.points);

  std::vector<Path> paths;
  // Some sources make the same lines on every rank.
  std::set<std::string> seen;
  for (Message& message : ranks.exchange(std::move(mine)))
    if (seen.insert(message.bytes()).second)
      for (auto left = message.take<std::size_t>(); left > 0; --left)
        paths.push_back({message.take<std::string>(), message.take<Polyline>()});
  if (paths.empty())
    throw Error("The paths input holds no line or polyline. Choose a source of polylines, such as "
                "Drillhole Reader or Poly Line Source.");
  return paths;
}

Path path_through(std::span<const double> coordinates)
{
  if (coordinates.size() < 6 || coordinates.size() % 3 != 0)
    throw Error("Path Points holds ", coordinates.size(),
      " numbers; it needs x, y and z for each of two points or more.");
  Path path{"0", {}};
  for (std::size_t i = 0; i < coordinates.size(); i += 3)
    path.points.emplace_back(&coordinates[i]);
  return path;
}

} // namespace litho
