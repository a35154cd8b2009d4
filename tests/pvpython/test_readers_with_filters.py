"""Faults that users of other programs met, from the files through to the entropy."""

import resource

import numpy as np
import pytest
from outputs import cells, totals
from paraview import simple
from reading import box_grid, drillholes, grdecl, realizations, write

CELL = grdecl(*box_grid(1, 1, 1))


def ensemble(tmp_path, texts):
    for index, text in enumerate(texts):
        write(tmp_path / f"r{index}.grdecl", CELL + text)
    return realizations(tmp_path / "r*.grdecl")


def test_blended_ids_are_one_unit(tmp_path):
    np.save(tmp_path / "a.npy", [[1.9999], [2.0], [2.0001], [2.0]])
    reader = realizations(tmp_path / "a.npy", Preset="GemPy", Dimensions=[1, 1, 1])
    assert cells(simple.CellEntropy(reader), "Entropy") == [0]


def test_an_absent_unit_gives_no_nan(tmp_path):
    reader = realizations(write(tmp_path / "a", "3 1 1\n1\nv\n1\n2\n0\n2\n2\n0\n"))
    assert cells(simple.CellEntropy(reader), "Entropy").tolist() == [1, 0, 0]
    shared = simple.MutualInformation(reader, Point=[1.5, 0.5, 0.5])
    assert cells(shared, "MutualInformation")[0] == 0
    assert cells(shared, "ConditionalEntropy")[0] == 1


def test_markers_do_not_count_as_a_unit(tmp_path):
    huge = "999999999999999945575230987042816.00000"
    entropy = simple.CellEntropy(ensemble(tmp_path, [f"FACIES\n{v} /" for v in (1, 2, huge, huge)]))
    assert (cells(entropy, "ValidCount"), cells(entropy, "Entropy")) == (2, 1)


def test_each_realization_has_its_own_active_cells(tmp_path):
    texts = [f"FACIES\n{v} /\nACTNUM\n{active} /" for v, active in [(1, 1), (2, 1), (1, 0)]]
    entropy = simple.CellEntropy(ensemble(tmp_path, texts))
    assert totals(entropy)["Realizations"] == 3
    assert (cells(entropy, "ValidCount"), cells(entropy, "Entropy")) == (2, 1)
    assert cells(entropy, "Probability_1") == 0.5


def test_text_lithology(tmp_path):
    for index, rock in enumerate(["granite", "shale", ""]):
        write(tmp_path / f"{index}.csv", f"x,y,z,Lith\n0,0,0,{rock}\n1,0,0,shale\n")
    entropy = simple.CellEntropy(realizations(tmp_path / "*.csv"))
    assert cells(entropy, "Probability_granite").tolist() == [0.5, 0]


@pytest.mark.parametrize(
    "well",
    [
        "1.0\nUnknown\nA 5 5\n0\n5 5 0\n5 5 1020\n",
        "# WELL TRACE FROM PETREL\nMD X Y Z\n0 5 5 0\n1020 5 5 -1020\n",
    ],
)
def test_wells_in_depth_and_in_elevation_cross_the_same_cell(tmp_path, well):
    reader = ensemble(tmp_path, ["FACIES\n1 /", "FACIES\n2 /"])
    holes = drillholes(write(tmp_path / "well", well))
    assert totals(simple.DrillCampaignEntropy(reader, Paths=holes))["Drilled cells"] == 1
    inside = simple.Clip(holes, ClipType="Box", Invert=1)
    inside.ClipType.Position, inside.ClipType.Length = [0, 0, -1010], [10, 10, 10]
    inside.Exact = 1
    inside.UpdatePipeline()
    assert inside.PointData["MeasuredDepth"].GetRange() == pytest.approx((1000, 1010))


def test_a_curved_hole_drills_the_cells_of_its_arc(tmp_path):
    np.save(tmp_path / "a.npy", np.random.default_rng(0).integers(0, 2, (4, 12, 1, 12)))
    reader = realizations(tmp_path / "a.npy", Preset="ArchPy", Extent=[-3, 117, -5, 5, -119, 1])
    survey = write(tmp_path / "A.csv", f"MD,Inc,Azi\n0,0,0\n{50 * np.pi},90,90\n")
    drilled = simple.DrillCampaignEntropy(reader, Paths=drillholes(survey, UseCollarPosition=1))
    angles = np.linspace(0, np.pi / 2, 100_000)
    i, k = (103 - 100 * np.cos(angles)) // 10, (119 - 100 * np.sin(angles)) // 10
    assert set(np.flatnonzero(cells(drilled, "Drilled"))) == set(12 * k + i)


def test_a_hundred_realizations_of_a_million_cells_fit_in_memory(tmp_path):
    for index in range(100):
        write(tmp_path / f"{index}.grdecl", f"FACIES\n1000000*{index % 4} /\n")
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    entropy = simple.CellEntropy(realizations(tmp_path / "*.grdecl", Dimensions=[100, 100, 100]))
    assert totals(entropy)["Mean entropy"] == pytest.approx(2)
    assert resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before < 300_000  # kB, of 800 MB
