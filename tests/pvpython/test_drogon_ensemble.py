"""Drogon (Equinor, CC BY-SA 4.0): two properties in separate files, and a grid that moves."""

import re
from pathlib import Path

import inputs
import numpy as np
import pytest
import reference
from numpy.testing import assert_allclose
from outputs import cells, columns, notes, output, totals
from paraview import simple as pv
from reading import corners, hidden, realizations
from vtkmodules.util.numpy_support import vtk_to_numpy

INCLUDE = "ensembles/drogon/realization-{}/iter-0/eclipse/include/"
SATNUM = INCLUDE + "regions/drogon.satnum"
PORO = "ensembles/drogon_oil/realization-{}/drogon.poro"
# Which side of a hexahedron each of VTK's corners is on.
SIDES = np.array([[x, y, z] for z in (0, 1) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))])


@pytest.fixture
def reader(public_data, monkeypatch):
    monkeypatch.chdir(public_data)
    grid = INCLUDE.format(0) + "grid/drogon.grid"
    return realizations(SATNUM.format("*"), GridFile=grid, MoreFiles=[PORO.format("*")])


def satnum_of(realization):
    text = re.sub("--.*", "", Path(SATNUM.format(realization)).read_text())
    runs = np.array(re.findall(r"(?:(\d+)\*)?(\d+)", text))
    return runs[:, 1].astype(int).repeat(np.where(runs[:, 0] == "", "1", runs[:, 0]).astype(int))


def poro_of(realization):
    """A header, and then records of 1,000 values."""
    words = np.fromfile(PORO.format(realization), ">f4")[6:]
    return np.concatenate([words[at : at + 1002][1:-1] for at in range(0, len(words), 1002)])


def test_satnum_tells_about_porosity(reader):
    active = ~hidden(reader)
    satnum = np.array([satnum_of(r) for r in range(100)])
    poro = np.array([poro_of(r) for r in range(100)])
    stack = pv.RealizationStack(Input=reader, Array="SATNUM", MoreArrays=["PORO"])
    assert columns(stack, 2)["Name"][7] == "realization-7"
    assert notes(stack)["Lattice"] == "i, j and k run to 46, 73 and 32"
    edges = [totals(stack)[f"Bin edge {edge} in PORO"] for edge in range(1, 8)]
    assert_allclose(edges, np.quantile(poro[:, active], np.arange(1, 8) / 8), atol=1e-4)
    classes = np.searchsorted(edges, poro, side="right")

    picked = 61 * 46 + 35
    centre = corners(reader)[picked].mean(0).tolist()
    sample = [picked, *np.random.default_rng(1).choice(np.flatnonzero(active), 1500)]
    pick = pv.MutualInformation(Input=stack, Point=centre, Estimator="Plug-in")
    values = {"SATNUM": satnum, "PORO": classes}
    for asked, seen in (("PORO", "SATNUM"), ("SATNUM", "PORO")):
        pick.Array, pick.PickedArray = asked, seen
        expected = [
            reference.mutual_information(values[asked][:, cell], values[seen][:, picked])
            for cell in sample
        ]
        assert expected[0] > 0.5
        assert_allclose(cells(pick, "MutualInformation")[sample], expected, atol=1e-9)


def cells_holding(point, hexahedra, low, high):
    """Inverts each nearby cell's trilinear map by Newton's method."""
    near = np.flatnonzero(((low <= point) & (point <= high)).all(1))
    offsets = hexahedra[near] - point
    at = np.full((len(near), 3), 0.5)

    def place(at):
        weights = np.where(SIDES, at[:, None], 1 - at[:, None]).prod(2)
        return np.einsum("nc,ncx->nx", weights, offsets)

    for _ in range(12):
        slopes = np.stack([place(at + step) - place(at) for step in np.eye(3)], axis=2)
        at = np.clip(at - (np.linalg.pinv(slopes) @ place(at)[..., None])[..., 0], -3, 4)
    return near[((at >= 0) & (at <= 1)).all(1) & (np.abs(place(at)).max(1, initial=0) < 1e-6)]


def test_a_grid_that_moves_by_known_amounts(reader):
    shifts = np.array([[0, 0, 0], [0, 0, 3.7], [0, 0, -11.3], [60, -45, 1.9], [-130, 0, -0.6]])
    active, hexahedra = ~hidden(reader), corners(reader)
    satnum = [satnum_of(r) for r in range(len(shifts))]
    moved = []
    for shift, values in zip(shifts, satnum, strict=True):
        grid = inputs.with_arrays(output(reader), {"SATNUM": values})
        grid.SetPoints(inputs.points_of(vtk_to_numpy(grid.GetPoints().GetData()) + shift))
        moved.append(grid)
    stack = pv.RealizationStack(Input=inputs.blocks(moved), Array="SATNUM")
    measure = pv.CellEntropy(Input=stack)

    sample = np.random.default_rng(2).choice(len(active), 400, replace=False)
    low, high = hexahedra.min(1), hexahedra.max(1)
    expected = np.full((len(shifts), len(sample)), -1.0)
    expected[0] = np.where(active, satnum[0], np.nan)[sample]
    for r in range(1, len(shifts)):
        for place, centre in enumerate(hexahedra[sample].mean(1)):
            for cell in cells_holding(centre - shifts[r], hexahedra, low, high)[:1]:
                expected[r, place] = satnum[r][cell] if active[cell] else np.nan
    expected[:, ~(expected > 0).any(0)] = np.nan
    assert 0.02 < (expected == -1).mean() < 0.3
    assert_allclose(cells(measure, "Entropy")[sample], reference.entropy(expected), atol=1e-9)

    stack.MatchBy = "Index"
    by_index = reference.entropy(np.where(active, satnum, np.nan)[:, sample])
    assert_allclose(cells(measure, "Entropy")[sample], by_index, atol=1e-9)


def test_pore_oil_and_facies_volumes_are_the_manifests(reader):
    reader.MoreFiles = [PORO.format("*"), PORO.format("*").replace(".poro", ".swatinit")]
    oil = pv.Calculator(
        Input=reader, AttributeType="Cell Data", Function="1 - SWATINIT", ResultArrayName="SOIL"
    )
    stack = pv.RealizationStack(Input=oil, Array="SOIL", MoreArrays=["PORO", "SATNUM"])
    fluids = pv.EnsembleTotals(Input=stack, DensityArray="PORO")
    facies = pv.EnsembleTotals(Input=stack, Array="SATNUM", Units=list("123789"))

    rows = Path("MANIFEST.tsv").read_text().splitlines()
    [row] = [row for row in rows if row.startswith("ensembles/drogon_oil/\t")]
    bulk, *stated = map(float, re.findall(r"\d\.\d+e\d", row))
    assert totals(fluids)["Mean volume"] == pytest.approx(bulk, 1e-5)
    cases = [(fluids, "mass"), (fluids, "amount"), (facies, "volume")]
    labels = ["Mean {}", "Low {} (10th percentile)", "Median {}", "High {} (90th percentile)"]
    for (measure, name), expected in zip(cases, np.reshape(stated, (3, 5)), strict=True):
        first = columns(measure, 2)[name.title()][0]
        found = [first, *(totals(measure)[label.format(name)] for label in labels)]
        assert_allclose(found, expected, rtol=1e-6)
