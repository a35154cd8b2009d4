import beds
import inputs
import numpy as np
import pytest
import reference
from outputs import assert_refused, cells, columns, output, totals
from paraview import simple as pv
from vtkmodules.util.numpy_support import vtk_to_numpy

VALUES = inputs.related_units(seed=1, realizations=300, cells=8, units=3).astype(float)
VALUES[:40, 3] = np.nan


def image(profile, name):
    """By the cell in question, then by what is known."""
    values = cells(profile, name)
    return values.reshape(-1, round(len(values) ** 0.5))


@pytest.mark.parametrize("kind", inputs.GRID_KINDS)
def test_against_the_definitions(kind):
    ensemble = inputs.components(VALUES, inputs.grid_of(kind, (8, 1, 1), spacing=(2, 1, 1)))
    profile = pv.DrillPathProfile(
        Input=ensemble, PathPoints=[-3, 0.5, 0.5, 15, 0.5, 0.5], Estimator="Plug-in"
    )
    table = columns(profile)
    np.testing.assert_allclose(table["From"], 3 + 2 * np.arange(8))
    np.testing.assert_allclose(table["MeasuredDepth"][-2:], [16, 17.5])
    np.testing.assert_allclose(table["X"][:2], [1, 3])
    np.testing.assert_allclose(table["Entropy"], reference.entropy(VALUES))
    np.testing.assert_allclose(
        table["Probability_2"], (VALUES == 2).sum(0) / np.isfinite(VALUES).sum(0)
    )

    def pairwise(measure):
        both = (VALUES[:, [i, j]] for i in range(8) for j in range(8))
        return np.reshape([measure(*pair[np.isfinite(pair).all(1)].T) for pair in both], (8, 8))

    remaining = [
        [reference.plug_in(cell, VALUES[:, : j + 1]) for j in range(8)] for cell in VALUES.T
    ]
    for name, expected in {
        "JointEntropy": pairwise(reference.joint_entropy),
        "MutualInformation": pairwise(reference.mutual_information),
        "ConditionalEntropy": pairwise(reference.plug_in),
        "RemainingEntropy": remaining,
    }.items():
        np.testing.assert_allclose(image(profile, name), expected, atol=1e-9)
    gains = reference.entropy(VALUES).mean() - np.mean(remaining, 0)
    np.testing.assert_allclose(table["CumulativeGain"], gains)


@pytest.mark.parametrize("bed", [beds.Layers(), beds.Facies()], ids=["layers", "facies"])
def test_entropy_never_rises_and_gain_never_falls(bed):
    stack = pv.RealizationStack(Input=bed.ensemble(bed.sample(200, 2)))
    path = np.ravel(bed.path(bed.holes[0]))
    profile = pv.DrillPathProfile(Input=stack, PathPoints=path)
    table, remaining = columns(profile), image(profile, "RemainingEntropy")
    assert (np.diff(remaining, axis=1, prepend=table["Entropy"][:, None]) <= 0).all()
    assert not np.triu(remaining).any()
    assert (np.diff(table["CumulativeGain"]) >= 0).all()
    for depth in (35, 100):
        drill = pv.DrillPathEntropy(Input=stack, PathPoints=path, DrilledLength=depth)
        expected = totals(drill)["Mean entropy reduction by volume"]
        assert table["CumulativeGain"][depth - 1] == pytest.approx(expected, rel=0.01)


def test_the_papers_planar_model():
    source = pv.LayerEnsembleSource(Model="Planar", Realizations=20_000, Dimensions=[2, 1, 100])
    profile = pv.DrillPathProfile(Input=source, PathPoints=[0.5, 0.5, 0, 0.5, 0.5, -100])
    information = image(profile, "MutualInformation")
    assert information[29, [30, 59]] == pytest.approx([0.67, 0.19], abs=0.015)
    joint = image(profile, "JointEntropy")
    assert sorted(np.unravel_index(joint.argmax(), joint.shape)) == pytest.approx([30, 60], abs=6)
    assert columns(profile)["ShareOfFullGain"][80] > 0.99, "below the layer, drilling stops paying"


def test_gaps_a_path_that_turns_back_and_a_drilled_length():
    grid = inputs.hiding(inputs.image((8, 1, 1)), np.arange(8) == 2)
    there_and_back = [0, 0.5, 0.5, 5, 0.5, 0.5, 3, 0.5, 0.5]
    profile = pv.DrillPathProfile(Input=inputs.components(VALUES, grid), PathPoints=there_and_back)
    np.testing.assert_allclose(columns(profile)["To"], [1, 2, 4, 6, 7])
    edges = vtk_to_numpy(output(profile).GetXCoordinates())
    np.testing.assert_allclose(edges, [0, 1, 2, 3, 4, 6, 7], atol=1e-9)
    assert np.isnan(image(profile, "JointEntropy")).all(0).tolist() == [i == 2 for i in range(6)]
    assert image(profile, "RemainingEntropy")[5, 3] == 0
    profile.DrilledLength = 1.5
    np.testing.assert_allclose(columns(profile)["To"], [1, 1.5])
    profile.DrilledLength = 0
    assert columns(profile) == {}


def test_long_paths(messages):
    values = inputs.related_units(seed=3, realizations=60, cells=4100, units=2)
    profile = pv.DrillPathProfile(Input=inputs.components(values), PathPoints=[0, 0, 0, 4100, 0, 0])
    assert_refused(profile, messages, "4100 cells", "Shorten")
    profile.DrilledLength = 600
    remaining = image(profile, "RemainingEntropy")
    assert remaining.shape == (600, 600)
    assert (np.diff(remaining, axis=1) <= 0).all()
    assert not np.triu(remaining).any()
    profile.PathPoints = [0, 9, 9, 5, 9, 9]
    assert_refused(profile, messages, "outside the model")


def test_the_images_can_be_saved_and_filtered(tmp_path):
    grouped = [inputs.with_arrays(inputs.image((8, 1, 1)), {"facies": row}) for row in VALUES]
    profile = pv.DrillPathProfile(Input=inputs.blocks(grouped), PathPoints=[0, 0, 0, 8, 0, 0])
    smooth = pv.CellDatatoPointData(Input=profile)
    for length in (5, 7):
        profile.DrilledLength = length
        assert output(smooth).GetNumberOfCells() == length**2
        pv.SaveData(str(tmp_path / f"{length}.vtr"), profile, DataMode="Binary")
        saved = pv.OpenDataFile(str(tmp_path / f"{length}.vtr"))
        np.testing.assert_equal(cells(saved, "JointEntropy"), cells(profile, "JointEntropy"))
