"""Cell Entropy and Mutual Information."""

import inputs
import numpy as np
import pytest
import reference
from outputs import assert_refused, cells, totals
from paraview import simple as pv
from scipy import special

VALUES = inputs.related_units(seed=5, realizations=130, cells=40, units=5).astype(float)
GAPPY = np.where(np.random.default_rng(6).random(VALUES.shape) < 0.2, np.nan, VALUES)


def test_each_array_of_one_cell_by_hand():
    entropy = pv.CellEntropy(Input=inputs.components([[7], [7], [3], [9]]))
    expected = {
        "Entropy": 1.5,
        "EntropyError": np.sqrt((2.5 - 1.5**2) / 4 + 2 / (2 * 16 * np.log(2) ** 2)),
        "MostLikelyUnit": 7,
        "Cardinality": 3,
        "Variability": 0.5,
        "ValidCount": 4,
        "Probability_3": 0.25,
    }
    assert {name: cells(entropy, name)[0] for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize("kind", ["rectilinear", "structured", "explicit", "unstructured"])
def test_totals_weigh_cells_by_volume(kind):
    lines = np.arange(41) ** 2
    grid = (
        inputs.rectilinear(lines, [0, 2], [0, -3])
        if kind == "rectilinear"
        else inputs.grid_of(kind, (40, 1, 1), spacing=(1, 2, -3), warp=lambda p: p ** [2, 1, 1])
    )
    volumes = 6 * np.diff(lines)
    found = totals(pv.CellEntropy(Input=inputs.components(VALUES, grid)))
    entropy, share = reference.entropy(VALUES), (VALUES == 2).mean(0)
    fuzziness = (special.entr(share) + special.entr(1 - share)) / np.log(2)
    assert found["Mean entropy"] == pytest.approx(entropy.mean())
    assert found["Mean entropy by volume"] == pytest.approx(np.average(entropy, weights=volumes))
    assert found["Expected volume of 2"] == pytest.approx(share @ volumes)
    assert found["Fuzziness of 2"] == pytest.approx(fuzziness.mean())


@pytest.mark.parametrize("kind", ["explicit", "unstructured"])
@pytest.mark.parametrize("bits", [32, 64])
def test_threads_share_no_cell_while_they_find_volumes(kind, bits):
    grid = inputs.grid_of(kind, (50, 50, 50), warp=lambda p: p**2)
    getattr(grid.GetCells(), f"ConvertTo{bits}BitStorage")()
    values = np.random.default_rng(7).integers(0, 2, (4, 50**3), np.uint8)
    widths = np.diff(np.arange(51) ** 2)
    volumes = np.einsum("i,j,k", widths, widths, widths).ravel()
    found = totals(pv.CellEntropy(Input=inputs.components(values, grid)))
    assert found["Volume with data"] == pytest.approx(2500**3, rel=1e-9)
    assert found["Expected volume of 1"] == pytest.approx(values.mean(0) @ volumes, rel=1e-9)


def test_ghost_cells_are_not_counted():
    grid = inputs.with_arrays(
        inputs.image((40, 1, 1)), {"vtkGhostType": np.uint8([0] * 30 + [1] * 10)}
    )
    found = totals(pv.CellEntropy(Input=inputs.components(VALUES, grid)))
    assert found["Total entropy"] == pytest.approx(reference.entropy(VALUES)[:30].sum())


@pytest.mark.parametrize("values", [VALUES, GAPPY], ids=["complete", "with gaps"])
def test_mutual_information_by_its_definition(values):
    pick = pv.MutualInformation(
        Input=inputs.components(values), Point=[17.5, 0.5, 0.5], Estimator="Plug-in"
    )
    assert list(np.flatnonzero(cells(pick, "Picked"))) == [17] == [totals(pick)["Picked index"]]
    expected = [reference.mutual_information(cell, values[:, 17]) for cell in values.T]
    assert cells(pick, "MutualInformation") == pytest.approx(expected, abs=1e-12)

    both = ~np.isnan(values[:, 20] + values[:, 17])
    other, picked = values[both, 20], values[both, 17]
    joint = reference.joint_entropy(other, picked)
    assert cells(pick, "JointEntropy")[20] == pytest.approx(joint)
    conditional = joint - reference.joint_entropy(picked)
    assert cells(pick, "ConditionalEntropy")[20] == pytest.approx(conditional)
    assert cells(pick, "NoiseFloor")[20] == pytest.approx(4 * 4 / (2 * both.sum() * np.log(2)))


def test_the_first_pick_is_the_most_uncertain_cell_unless_one_is_given():
    ensemble = inputs.components([[1, 1, 1, 1], [1, 1, 2, 1], [1, 2, 3, 1]])
    assert totals(pv.MutualInformation(Input=ensemble))["Picked index"] == 2
    assert totals(pv.MutualInformation(Input=ensemble, Point=[0, 0, 0]))["Picked index"] == 0


@pytest.mark.parametrize("kind", inputs.GRID_KINDS)
def test_picks_on_faces_and_at_map_coordinates(kind):
    origin = np.array([615850, 5846925, 758])
    grid = inputs.grid_of(kind, (5, 4, 2), origin, (0.1, 0.1, 0.1))
    pick = pv.MutualInformation(Input=inputs.components(VALUES, grid))
    for offset, index in [((0.25, 0.299, 0.05), 12), ((0.2, 0.3, 0.1), 37), ((0.5, 0.4, 0.2), 39)]:
        pick.Point = origin + offset
        assert totals(pick)["Picked index"] == index


def test_a_selection_picks_its_cell(messages):
    pick = pv.MutualInformation(Input=inputs.components(VALUES), Point=[0.5, 0.5, 0.5])
    pick.Selection = pv.servermanager.sources.IDSelectionSource(FieldType="CELL", IDs=[0, 23])
    assert totals(pick)["Picked index"] == 23
    pick.Selection.IDs = [0, 23, 0, 24]
    assert_refused(pick, messages, "holds 2 cells")
    pick.UseSelection = 0
    assert totals(pick)["Picked index"] == 0


@pytest.mark.parametrize(
    "point, words",
    [((41, 0.5, 0.5), "x 0 to 40"), ((3.5, 0.5, 0.5), "hidden"), ((np.inf, 0, 0), "not a finite")],
)
def test_a_pick_outside_the_model_leaves_no_old_result(point, words, messages):
    grid = inputs.hiding(inputs.image((40, 1, 1)), np.arange(40) == 3)
    pick = pv.MutualInformation(Input=inputs.components(VALUES, grid))
    pick.UpdatePipeline()
    pick.Point = point
    assert_refused(pick, messages, words)


@pytest.mark.parametrize("kind", ["structured", "explicit", "unstructured"])
def test_the_volume_of_warped_cells(kind):
    """Under z(1 + xy), a column over [0, 3] x [0, 2] holds its height times 6 + 9."""
    grid = inputs.grid_of(
        kind, (3, 2, 4), warp=lambda p: p * np.c_[np.ones((len(p), 2)), 1 + p[:, 0] * p[:, 1]]
    )
    measure = pv.CellEntropy(Input=inputs.components(np.eye(2, 24, dtype=int), grid))
    assert totals(measure)["Volume with data"] == pytest.approx(4 * 15)


@pytest.mark.parametrize("hide", [False, True])
@pytest.mark.parametrize("kind", ["CellEntropy", "MutualInformation", "DrillPathEntropy"])
def test_paraview_is_given_the_true_ranges(kind, hide):
    values = inputs.related_units(seed=9, realizations=50, cells=9000, units=3).astype(float)
    values[:, 17] = np.nan
    grid = inputs.image((9000, 1, 1))
    grid = inputs.hiding(grid, np.arange(9000) % 5 == 0) if hide else grid
    measure = getattr(pv, kind)(Input=inputs.components(values, grid))
    measure.UpdatePipeline()
    shown = (np.arange(9000) % 5 > 0) | (not hide)
    for array in measure.CellData:
        if not array.Name.startswith(("Stack", "vtk")):
            found = cells(measure, array.Name)[shown]
            assert array.GetRange() == (np.nanmin(found), np.nanmax(found)), array.Name
