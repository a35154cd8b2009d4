"""Sub-blocked models, and rotations that a block model states."""

import itertools

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from outputs import assert_refused, cells, output, totals
from paraview import simple
from reading import array_names, hidden, realizations, write
from vtkmodules.util.numpy_support import vtk_to_numpy

PARENT = np.array([10, 20, 6])
PLACE = np.array([445000, 7493000, 300])
# VTK's order of a hexahedron's corners.
CORNERS = np.array([(x, y, z) for z in (0, 1) for x, y in [(0, 0), (1, 0), (1, 1), (0, 1)]]) - 0.5
SIZED = "x,y,z,dx,dy,dz,rock\n1005,2005,305,10,10,10,1\n1015,2005,305,10,10,10,1\n" + "".join(
    f"{x},{y},{z},5,5,5,2\n"
    for x, y, z in itertools.product((1022.5, 1027.5), (2002.5, 2007.5), (302.5, 307.5))
)


def split_model(splits, parents=(9, 7, 3), size=PARENT):
    """The centres and sizes of blocks, with each parent cut in one of the ways given."""
    random = np.random.default_rng(0)
    centres, sizes = [], []
    for parent in np.ndindex(parents):
        split = splits[random.integers(len(splits))]
        for child in np.ndindex(split):
            sizes.append(size / split)
            centres.append(parent * size + np.add(child, 0.5) * sizes[-1])
    return np.array(centres), np.array(sizes)


REGULAR = split_model([(1, 1, 1)])
SUB_BLOCKED = split_model([(1, 1, 1), (1, 1, 1), (2, 2, 2), (3, 1, 4), (1, 3, 1)])


def rotation(*turns):
    """By Rodrigues' formula, from turns that are clockwise about axes that turn along."""
    matrix = np.eye(3)
    for axis, degrees in turns:
        cross = np.cross(np.eye(3), matrix[:, "xyz".index(axis)])
        angle = -np.radians(degrees)
        matrix = (np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross) @ matrix
    return matrix


def rows(centres, sizes, more="", order=None, digits=2):
    order = range(len(centres)) if order is None else order
    return "".join(
        ",".join(f"{value:.{digits}f}" for value in (*centres[n], *sizes[n])) + f",{n}{more}\n"
        for n in order
    )


def assert_blocks(reader, centres, sizes, turn=None, atol=0.03, time=None):
    """Each cell that is shown has the eight corners of the row whose number it holds."""
    data = output(reader, time=time)
    shown = np.flatnonzero(~hidden(reader, time=time))
    row = cells(reader, "row", time=time)[shown].astype(int)
    expected = centres[row, None] + CORNERS * sizes[row, None] @ rotation(*turn or ()).T
    found = np.array(
        [vtk_to_numpy(data.GetCell(cell).GetPoints().GetData()).copy() for cell in shown]
    )
    assert np.linalg.norm(found[:, :, None] - expected[:, None], axis=3).min(axis=1).max() < atol
    volumes = cells(simple.CellSize(reader), "Volume", time=time)[shown]
    assert (volumes > 0).all()
    return row


def test_the_rotation_of_these_tests_is_seequents():
    turn = rotation(("z", 124), ("x", 63.5), ("z", 22.1))
    assert_allclose(turn @ (2, 5, 2.5), (1.2020506, -5.31502659, -2.35702497))


def test_each_block_has_its_own_size(tmp_path):
    reader = realizations(write(tmp_path / "m.csv", SIZED))
    assert output(reader).GetBounds() == (1000, 1030, 2000, 2010, 300, 310)
    volumes = cells(simple.CellSize(reader), "Volume")
    assert_allclose(volumes, np.where(cells(reader, "rock") == 1, 1000, 125))
    assert len(volumes) == 10
    assert output(reader).GetNumberOfPoints() == 8 + 27
    assert array_names(reader) == ["rock"]
    assert "10 blocks" in str(reader.Summary)


@pytest.mark.parametrize("azimuth", [0, 0.5, 30, 72, 200])
@pytest.mark.parametrize("parent", [PARENT, np.array([10, 10, 6])])
def test_a_turn_is_found_from_rounded_centres(tmp_path, azimuth, parent):
    centres, sizes = split_model([(1, 1, 1), (1, 1, 1), (2, 2, 2), (3, 1, 4)], size=parent)
    turn = [("z", azimuth)]
    centres = PLACE + centres @ rotation(*turn).T
    order = np.random.default_rng(1).permutation(len(centres))
    path = write(tmp_path / "m.csv", "x,y,z,dx,dy,dz,row\n" + rows(centres, sizes, order=order))
    assert len(assert_blocks(realizations(path), centres, sizes, turn)) == len(centres)


def test_freely_split_blocks_keep_their_sizes(tmp_path):
    centres, sizes = REGULAR
    below = sizes * [1, 1, 0] + np.outer(np.linspace(0.004, 5.9, len(sizes)), [0, 0, 1])
    above = sizes - below * [0, 0, 1]
    centres = np.vstack([centres - (sizes - below) / 2, centres + (sizes - above) / 2]) + PLACE
    sizes = np.vstack([below, above])
    path = write(tmp_path / "m.csv", "x,y,z,dx,dy,dz,row\n" + rows(centres, sizes, digits=6))
    assert len(assert_blocks(realizations(path), centres, sizes, atol=1e-5)) == len(centres)


@pytest.mark.parametrize("shrink", [0, 0.01])
def test_a_chance_pattern_of_small_blocks_is_no_turn(tmp_path, shrink):
    centres, sizes = split_model([(1, 1, 1)], (9, 9, 1), np.array([10, 10, 10]))
    sizes -= shrink * np.arange(81)[:, None]
    small = [np.ravel_multi_index(at, (9, 9)) for at in [(4, 0), (8, 3), (1, 4), (5, 7)]]
    sizes[small] = 6.25
    order = np.random.default_rng(0).permutation(len(centres))
    path = write(tmp_path / "m.csv", "x,y,z,dx,dy,dz,row\n" + rows(centres, sizes, order=order))
    assert_blocks(realizations(path), centres, sizes)


def test_sizes_along_one_axis_only(tmp_path, messages):
    text = "x,y,z,dz,v\n5,2,1,2,1\n5,2,4,4,2\n15,2,3,6,3\n5,6,3,6,4\n"
    reader = realizations(write(tmp_path / "a", text))
    assert output(reader).GetBounds() == (0, 20, 0, 8, 0, 6)
    uneven = realizations(write(tmp_path / "b", text + "22.5,2,3,6,5\n"))
    assert_refused(uneven, messages, "sizes along x")


def test_files_list_other_blocks_in_other_orders(tmp_path):
    centres, sizes = SUB_BLOCKED
    random = np.random.default_rng(2)
    parents = np.flatnonzero((sizes == PARENT).all(axis=1))
    orders = [parents, random.permutation(len(centres))[:400], random.permutation(len(centres))]
    for number, order in enumerate(orders):
        text = rows(centres, sizes, order=order, digits=2 + 2 * number)
        write(tmp_path / f"{number}.csv", "x,y,z,dx,dy,dz,row\n" + text)
    reader = realizations(tmp_path / "*.csv")
    for time, order in enumerate(orders):
        assert sorted(assert_blocks(reader, centres, sizes, time=time)) == sorted(order)
        assert output(reader, time=time).GetNumberOfCells() == len(centres)


def test_the_three_measures(tmp_path):
    """The first parent and the small blocks of one column are a coin toss, and go together."""
    header, *lines = SIZED.splitlines()
    for number in range(8):
        tossed = [
            line[:-1] + str(number % 2) if line.startswith(("1005", "1022.5,2002.5")) else line
            for line in lines
        ]
        order = np.random.default_rng(number).permutation(10)
        write(tmp_path / f"{number}.csv", "\n".join([header] + [tossed[n] for n in order]))
    reader = realizations(tmp_path / "*.csv")
    x, y, _ = vtk_to_numpy(output(simple.CellCenters(reader)).GetPoints().GetData()).T
    tossed = (x == 1005) | ((x == 1022.5) & (y == 2002.5))
    entropy = simple.CellEntropy(Input=reader)
    assert_array_equal(cells(entropy, "Entropy"), tossed)
    means = [value for name, value in totals(entropy).items() if "by volume" in name]
    assert means[0] == pytest.approx((1000 + 2 * 125) / 3000)
    information = simple.MutualInformation(
        Input=reader, Point=[1022, 2002, 308], Estimator="Plug-in"
    )
    assert_allclose(cells(information, "MutualInformation"), tossed, atol=1e-6)
    hole = [1001, 2002, 308, 1024, 2002, 308]
    drilled = simple.DrillPathEntropy(Input=reader, PathPoints=hole, Estimator="Plug-in")
    assert cells(drilled, "Drilled").sum() == 3
    assert_allclose(cells(drilled, "EntropyReduction"), tossed, atol=1e-6)


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("1012.5,2002.5,302.5,5,5,5,3", ["line 12", "overlaps", "line 3"]),
        ("1025,2005,305,10,10,10,3", ["line 12", "overlaps"]),
        ("1005,2005,305,10,10,10,3", ["line 12", "line 2", "same centre"]),
        ("1035,2005,305,10,0,10,3", ["line 12", "above 0"]),
    ],
)
def test_bad_blocks(tmp_path, messages, row, expected):
    reader = realizations(write(tmp_path / "m.csv", SIZED + row))
    assert_refused(reader, messages, "m.csv", *expected)


@pytest.mark.parametrize("row", range(0, len(SUB_BLOCKED[0]), 97))
def test_one_overlap_among_many_blocks(tmp_path, messages, row):
    centres, sizes = SUB_BLOCKED
    text = "x,y,z,dx,dy,dz,row\n" + rows(centres, sizes) + rows(centres, sizes / 2, order=[row])
    reader = realizations(write(tmp_path / "m.csv", text))
    assert_refused(reader, messages, f"line {len(centres) + 2}:", f"line {row + 2}.")


def test_sub_blocks_that_do_not_fit_other_grids(tmp_path, messages):
    path = write(tmp_path / "1.csv", SIZED)
    given = realizations(path, Dimensions=[3, 1, 1], Extent=[1000, 1030, 2000, 2010, 300, 310])
    assert_refused(given, messages, "sub-blocked", "Extent")
    values = write(tmp_path / "values", "t\n1\nv\n" + "1\n" * 10)
    assert_refused(realizations(values, GridFile=path), messages, "sub-blocked", "GridFile")


DATAMINE = (
    "XC,YC,ZC,XINC,YINC,ZINC,row,XMORIG,YMORIG,ZMORIG,NX,NY,NZ,X0,Y0,Z0,"
    "ANGLE1,ANGLE2,ANGLE3,ROTAXIS1,ROTAXIS2,ROTAXIS3\n"
)


def test_datamines_rotation_about_z(tmp_path):
    constants = ",0,0,0,3,2,2,445000,7493000,300,35,0,0,3,0,0"
    text = DATAMINE + rows(*split_model([(1, 1, 1)], (3, 2, 2), np.array([10, 20, 5])), constants)
    reader = realizations(write(tmp_path / "m.csv", text))
    centres = vtk_to_numpy(output(simple.CellCenters(reader)).GetPoints().GetData())
    assert_allclose(centres.mean(axis=0), (445023.759, 7493007.779, 305), rtol=0, atol=1e-3)
    assert array_names(reader) == ["row"]


@pytest.mark.parametrize("model", [REGULAR, SUB_BLOCKED])
@pytest.mark.parametrize(
    "turn", [[("z", 35), ("x", 20), ("y", -70)], [("y", 90), ("z", 10), ("z", 0)], [("z", 0)] * 3]
)
def test_datamines_three_rotations(tmp_path, model, turn):
    centres, sizes = model
    corner = (100, -40, 7)
    stated = [*corner, 9, 7, 3, *PLACE, *(a for _, a in turn), *(" xyz".index(a) for a, _ in turn)]
    text = DATAMINE + rows(centres + corner, sizes, "".join(f",{value}" for value in stated))
    reader = realizations(write(tmp_path / "m.csv", text))
    assert_blocks(reader, PLACE + centres @ rotation(*turn).T, sizes, turn)


def test_datamines_columns_without_a_rotation(tmp_path):
    text = DATAMINE + "105,210,3,10,20,6,0,100,200,0,1,1,1,0,0,0,0,0,0,0,0,0"
    reader = realizations(write(tmp_path / "m.csv", text))
    assert output(reader).GetBounds() == (100, 110, 200, 220, 0, 6)


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("1,2,3,35,0,0,3,0,0", "1,2,3,36,0,0,3,0,0", ["line 3", "ANGLE1"]),
        ("1,2,3,35,0,0,4,0,0", "1,2,3,35,0,0,4,0,0", ["line 2", "ROTAXIS1"]),
        ("1,,3,35,0,0,3,0,0", "1,,3,35,0,0,3,0,0", ["line 2", "Y0"]),
    ],
)
def test_bad_datamine_rotations(tmp_path, messages, first, second, expected):
    text = f"5,5,5,10,10,10,0,0,0,0,2,1,1,{first}\n15,5,5,10,10,10,1,0,0,0,2,1,1,{second}\n"
    assert_refused(realizations(write(tmp_path / "m.csv", DATAMINE + text)), messages, *expected)


def leapfrog(azimuth, dip, pitch):
    return (
        f"# m.csv\n#   rotation type: Leapfrog\n#   azimuth: {azimuth} degrees (about Z)\n"
        f"#   dip: {dip} degrees\n#   pitch: {pitch} degrees\n#   parent block size: 10 20 6\n"
        "#   size in parent blocks: 9 7 3 = 189\n#   minimum corner: 445000 7493000 300\n"
    )


@pytest.mark.parametrize("model", [REGULAR, SUB_BLOCKED])
@pytest.mark.parametrize("angles", [(0, 0, 0), (72, 0, 0), (90, 0, 0), (124, 63.5, 22.1)])
def test_leapfrogs_header(tmp_path, model, angles):
    centres, sizes = model
    turn = list(zip("zxz", angles, strict=True))
    centres = PLACE + centres @ rotation(*turn).T
    table = "X,Y,Z,dX,dY,dZ,row\n" + rows(centres, sizes)
    embedded = realizations(write(tmp_path / "a.csv", leapfrog(*angles) + table))
    assert_blocks(embedded, centres, sizes, turn)
    write(tmp_path / "beside/b.csv", table)
    write(tmp_path / "beside/b.csv.txt", leapfrog(*angles).replace("#", ""))
    assert_blocks(realizations(tmp_path / "beside/*"), centres, sizes, turn)


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        (leapfrog(30, 0, 0), ["line 11", "rotated"]),
        ("Bearing: 30\u00b0\n", ["line 1:", "rotation"]),
    ],
)
def test_a_rotation_that_the_centres_lack(tmp_path, messages, title, expected):
    text = title + "x,y,z,dx,dy,dz,row\n" + rows(*split_model([(1, 1, 1)], (4, 3, 1)))
    assert_refused(realizations(write(tmp_path / "m.csv", text)), messages, *expected)


@pytest.mark.parametrize("model", [REGULAR, SUB_BLOCKED])
@pytest.mark.parametrize(
    ("setting", "word", "side"),
    [("Lower Corners", "BOTTOM-LEFT", -0.5), ("Upper Corners", "Top-Right", 0.5)],
)
def test_rows_that_give_corners(tmp_path, model, setting, word, side):
    centres, sizes = model
    names, table = "EAST,NORTH,RL,_EAST,_NORTH,_RL,row\n", rows(centres + side * sizes, sizes)
    path = write(tmp_path / "a.csv", names + table)
    assert_blocks(realizations(path, CoordinatesAre=setting), centres, sizes)
    stated = write(tmp_path / "b.csv", f"{names}R,R,R,R,R,R,L\n0,10,0,20,0,6,{word}\n{table}")
    assert_blocks(realizations(stated), centres, sizes)
