"""Ensembles from NumPy arrays of shape (realizations, cells), in each form and on each grid."""

import numpy as np
from paraview import simple as pv
from vtkmodules import vtkCommonDataModel as model
from vtkmodules.util.numpy_support import numpy_to_vtk, vtk_to_numpy
from vtkmodules.vtkCommonCore import vtkPoints, vtkStringArray
from vtkmodules.vtkFiltersCore import vtkAppendFilter, vtkCellCenters
from vtkmodules.vtkIOLegacy import vtkDataSetWriter
from vtkmodules.vtkIOXML import vtkXMLDataSetWriter, vtkXMLMultiBlockDataWriter

GRID_KINDS = ["image", "rectilinear", "structured", "explicit", "unstructured"]


def image(cells, origin=(0, 0, 0), spacing=(1, 1, 1)):
    """A count of 0 makes the grid flat along that axis."""
    grid = model.vtkImageData()
    grid.SetDimensions([count + 1 for count in cells])
    grid.SetOrigin(origin)
    grid.SetSpacing(spacing)
    return grid


def rectilinear(x, y, z):
    grid = model.vtkRectilinearGrid()
    grid.SetDimensions(len(x), len(y), len(z))
    for name, lines in zip("XYZ", (x, y, z), strict=True):
        getattr(grid, f"Set{name}Coordinates")(numpy_to_vtk(np.array(lines, float), deep=True))
    return grid


def points_of(coordinates):
    points = vtkPoints()
    points.SetData(numpy_to_vtk(np.array(coordinates, float).reshape(-1, 3), deep=True))
    return points


def grid_of(kind, cells, origin=(0, 0, 0), spacing=(1, 1, 1), warp=lambda xyz: xyz):
    """The same box of cells, in the same order, as any kind of grid."""
    box = image(cells, origin, spacing)
    if kind == "image":
        return box
    if kind == "rectilinear":
        axes = zip(cells, origin, spacing, strict=True)
        return rectilinear(*(start + step * np.arange(count + 1) for count, start, step in axes))
    points = points_of(warp(np.array([box.GetPoint(i) for i in range(box.GetNumberOfPoints())])))
    grid = model.vtkStructuredGrid()
    grid.SetDimensions(box.GetDimensions())
    grid.SetPoints(points)
    if kind == "structured":
        return grid
    append = vtkAppendFilter()
    append.AddInputData(grid)
    append.Update()
    if kind == "unstructured":
        return append.GetOutput()
    explicit = model.vtkExplicitStructuredGrid()
    explicit.SetDimensions(box.GetDimensions())
    explicit.SetPoints(points)
    explicit.SetCells(append.GetOutput().GetCells())
    explicit.ComputeFacesConnectivityFlagsArray()
    return explicit


def with_arrays(grid, arrays, on="cells"):
    copy = grid.NewInstance()
    copy.ShallowCopy(grid)
    for name, values in arrays.items():
        values = np.asarray(values)
        if values.dtype.kind == "U":
            array = vtkStringArray()
            array.SetNumberOfComponents(values.shape[1] if values.ndim > 1 else 1)
            for label in values.ravel():
                array.InsertNextValue(str(label))
        else:
            array = numpy_to_vtk(np.ascontiguousarray(values), deep=True)
        array.SetName(name)
        (copy.GetCellData() if on == "cells" else copy.GetPointData()).AddArray(array)
    return copy


def hiding(grid, hidden):
    flags = np.asarray(hidden, np.uint8) * np.uint8(model.vtkDataSetAttributes.HIDDENCELL)
    return with_arrays(grid, {"vtkGhostType": flags})


def source(data):
    producer = pv.TrivialProducer()
    producer.GetClientSideObject().SetOutput(data)
    return producer


def table(**given):
    rows = model.vtkTable()
    arrays = with_arrays(image((1, 1, 1)), given).GetCellData()
    for name in given:
        rows.AddColumn(arrays.GetAbstractArray(name))
    return source(rows)


def group(data_sets):
    data = model.vtkMultiBlockDataSet()
    for index, block in enumerate(data_sets):
        data.SetBlock(index, block)
    return data


def blocks(data_sets):
    return source(group(data_sets))


def with_unit_names(data, array, names):
    """Adds the field data in which the readers name an array's codes."""
    legend = vtkStringArray()
    legend.SetName(f"{array}_UnitNames")
    legend.SetNumberOfComponents(2)
    for code, name in names.items():
        legend.InsertNextValue(str(code))
        legend.InsertNextValue(name)
    data.GetFieldData().AddArray(legend)
    return data


def write(data, path):
    writers = {".vtk": vtkDataSetWriter, ".vtm": vtkXMLMultiBlockDataWriter}
    writer = writers.get(path.suffix, vtkXMLDataSetWriter)()
    writer.SetFileName(str(path))
    writer.SetInputData(data)
    # With Debian 12's current Expat, ParaView 5.11 cannot read appended data.
    if path.suffix != ".vtk":
        writer.SetDataModeToBinary()
    writer.Write()
    return str(path)


def series(data_sets, folder, suffix="vti"):
    names = [write(data, folder / f"real_{i}.{suffix}") for i, data in enumerate(data_sets)]
    return pv.OpenDataFile(names)


def components(values, grid=None, on="cells"):
    values = np.asarray(values)
    grid = grid or image((values.shape[1], 1, 1))
    return source(with_arrays(grid, {"facies": values.T}, on))


def polylines(paths, names=None):
    data = model.vtkPolyData()
    data.SetPoints(points_of(np.concatenate(paths)))
    data.SetLines(model.vtkCellArray())
    first = 0
    for path in paths:
        data.GetLines().InsertNextCell(len(path), range(first, first + len(path)))
        first += len(path)
    return source(with_arrays(data, {"HoleId": names} if names else {}))


def with_cell_function(proxy, name, function):
    """A copy of a filter's output, with an array worked out from the cells' centres."""
    proxy.UpdatePipeline()
    data = proxy.GetClientSideObject().GetOutputDataObject(0)
    centres = vtkCellCenters()
    centres.SetInputData(data)
    centres.Update()
    values = function(*vtk_to_numpy(centres.GetOutput().GetPoints().GetData()).T)
    return source(with_arrays(data, {name: np.asarray(values, float)}))


def related_units(seed, realizations, cells, units):
    """Each cell mostly copies the one before it."""
    random = np.random.default_rng(seed)
    values = random.integers(0, units, (realizations, cells))
    for cell in range(1, cells):
        copied = random.random(realizations) < 0.8
        values[copied, cell] = values[copied, cell - 1]
    return values
