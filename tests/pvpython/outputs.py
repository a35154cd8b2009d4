"""A filter's outputs as NumPy arrays and dictionaries."""

import numpy as np
from vtkmodules.util.numpy_support import vtk_to_numpy


def output(proxy, port=0, time=None):
    proxy.UpdatePipeline(time)
    return proxy.GetClientSideObject().GetOutputDataObject(port)


def cells(proxy, name, port=0, time=None):
    return vtk_to_numpy(output(proxy, port, time).GetCellData().GetArray(name)).copy()


def points(proxy, name, port=0, time=None):
    return vtk_to_numpy(output(proxy, port, time).GetPointData().GetArray(name)).copy()


def _report_column(proxy, column, port):
    table = output(proxy, port)
    names, values = table.GetColumnByName("Quantity"), table.GetColumnByName(column)
    return {names.GetValue(row): values.GetValue(row) for row in range(table.GetNumberOfRows())}


def totals(proxy, port=1):
    return _report_column(proxy, "Value", port)


def notes(proxy, port=1):
    return _report_column(proxy, "What it is", port)


def assert_refused(proxy, messages, *words):
    """The update gives an error holding the words, and leaves every output empty."""
    proxy.UpdatePipeline()
    shown = messages.take()
    assert "ERROR" in shown
    for word in words:
        assert word in shown
    algorithm = proxy.GetClientSideObject()
    for port in range(algorithm.GetNumberOfOutputPorts()):
        data = algorithm.GetOutputDataObject(port)
        if data is not None:
            assert [data.GetNumberOfElements(kind) for kind in (data.CELL, data.ROW)] == [0, 0]


def columns(proxy, port=1):
    """A table, or a data set's cell data."""
    data = output(proxy, port)
    arrays = data.GetAttributes(data.ROW if data.IsA("vtkTable") else data.CELL)
    return {
        array.GetName(): np.array([array.GetValue(i) for i in range(array.GetNumberOfValues())])
        for array in map(arrays.GetAbstractArray, range(arrays.GetNumberOfArrays()))
    }
