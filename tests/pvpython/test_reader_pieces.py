"""What each MPI rank gets from the readers, asked for piece by piece on one rank."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from outputs import output
from paraview import simple
from reading import MODEL, box_grid, drillholes, grdecl, realizations, words, write
from vtkmodules.util.numpy_support import vtk_to_numpy
from vtkmodules.vtkCommonDataModel import vtkDataSetAttributes

DUPLICATE, HIDDEN = vtkDataSetAttributes.DUPLICATECELL, vtkDataSetAttributes.HIDDENCELL


def gslib(folder):
    return write(folder / "a", "4 3 2 10 10 5 5e5 6e6 0\n1\nv\n" + words([MODEL, MODEL + 50], "\n"))


def corner_point(folder):
    for step in (0, 1):
        properties = f"ACTNUM\n0 22*1 0 /\nV\n{words(MODEL + 50 * step)} /\n"
        write(folder / f"{step}.grdecl", grdecl(*box_grid()) + properties)
    return folder / "*.grdecl"


def turned_voxet(folder):
    write(folder / "data", MODEL.astype(">f4").tobytes())
    axes = "AXIS_O 5e5 0 0\nAXIS_U 30 3 0\nAXIS_V -2 20 0\nAXIS_W 0 0 5\nAXIS_N 4 3 2\n"
    return write(folder / "a.vo", f"GOCAD Voxet\n{axes}PROPERTY 1 v\nPROP_FILE 1 data\nEND\n")


def sparse_labels(folder):
    rows = [f"{x},{y},{z},rock{v},{v}\n" for (z, y, x), v in np.ndenumerate(MODEL) if v % 7]
    return write(folder / "a.csv", "x,y,z,Lith,v\n" + "".join(rows))


def saved_as(ending, flat=False):
    def save(folder):
        source = simple.Wavelet(WholeExtent=[-2, 3, 0, 3, 1, 1 if flat else 3])
        data = simple.PointDatatoCellData(source, PassPointData=1)
        simple.SaveData(
            str(folder / f"a.{ending}"), simple.AppendDatasets(data) if ending == "vtu" else data
        )
        return folder / f"a.{ending}"

    return save


def own_cells(data):
    """For each cell that is not a copy: its bounds, whether it is hidden, and all its values."""
    arrays = data.GetCellData()
    found = []
    for cell in range(data.GetNumberOfCells()):
        flags = data.GetCellGhostArray().GetValue(cell) if data.GetCellGhostArray() else 0
        values = [
            arrays.GetAbstractArray(index).GetVariantValue(cell).ToString()
            for index in range(arrays.GetNumberOfArrays())
            if not arrays.GetArrayName(index).startswith("vtk")
        ]
        corners = data.GetCell(cell).GetPointIds()
        ids = [corners.GetId(index) for index in range(corners.GetNumberOfIds())]
        if on_points := data.GetPointData().GetScalars():
            values += [on_points.GetValue(point) for point in ids]
        if not flags & DUPLICATE:
            found.append(([data.GetPoint(point) for point in ids], flags & HIDDEN, values))
    return sorted(found)


@pytest.mark.parametrize(("count", "ghosts"), [(2, 0), (3, 1), (40, 0)])
@pytest.mark.parametrize(
    "save",
    [gslib, corner_point, turned_voxet, sparse_labels, saved_as("vti", True), saved_as("vtu")],
)
def test_pieces_hold_every_cell_once(tmp_path, save, count, ghosts):
    path = save(tmp_path)
    whole = own_cells(output(realizations(path), time=1))
    pieces = []
    for piece in range(count):
        reader = realizations(path).GetClientSideObject()
        reader.UpdateTimeStep(1, piece, count, ghosts)
        pieces.append(own_cells(reader.GetOutputDataObject(0)))
    assert sorted(sum(pieces, [])) == whole
    assert max(len(piece) for piece in pieces) <= 0.7 * len(whole)


def test_the_steps_of_a_piece_share_its_geometry(tmp_path):
    reader = realizations(corner_point(tmp_path)).GetClientSideObject()
    geometry = []
    for step in (0, 1):
        reader.UpdateTimeStep(step, 1, 2, 0)
        data = reader.GetOutputDataObject(0)
        assert_array_equal(
            vtk_to_numpy(data.GetCellData().GetScalars()), MODEL[1].ravel() + 50 * step
        )
        geometry.append(data.GetPoints())
    assert geometry[0] is geometry[1]


def test_a_subset_reads_only_its_extent(tmp_path):
    subset = output(simple.ExtractSubset(realizations(gslib(tmp_path)), VOI=[1, 3, 0, 3, 1, 2]))
    assert_array_equal(vtk_to_numpy(subset.GetCellData().GetScalars()), MODEL[1, :, 1:3].ravel())


def test_holes_are_on_the_first_piece(tmp_path):
    reader = drillholes(write(tmp_path / "a.dev", "0 0 0 0\n0 0 9 9\n")).GetClientSideObject()
    for piece, lines in [(0, 1), (1, 0)]:
        reader.UpdatePiece(piece, 2, 0)
        assert reader.GetOutputDataObject(0).GetNumberOfLines() == lines


@pytest.mark.parametrize("read", [realizations, drillholes])
@pytest.mark.parametrize("piece", [0, 1])
def test_every_piece_gets_the_error(tmp_path, messages, read, piece):
    path = write(tmp_path / "a", "4 3 2\n1\nv\n1\n")
    read(path).GetClientSideObject().UpdatePiece(piece, 2, 0)
    assert str(path) in messages.take()
