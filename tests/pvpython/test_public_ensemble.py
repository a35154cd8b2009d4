"""500 multiple-point simulations from GeoDataSets (Michael Pyrcz, MIT licence)."""

import inputs
import numpy as np
import pytest
from outputs import cells, totals
from paraview import simple as pv


@pytest.fixture
def ensemble(public_data):
    file = public_data / "ensembles/mps500_npz/MPS_Training_image_and_Realizations_500.npz"
    # The array's second axis is x here, and its first is y.
    values = np.load(file)["array2"].reshape(-1, 500).T
    return inputs.components(values, inputs.image((128, 128, 1)))


def test_entropy_and_mutual_information(ensemble):
    entropy = pv.CellEntropy(Input=ensemble)
    assert totals(entropy)["Mean entropy"] == pytest.approx(0.914954, abs=1e-6)
    assert cells(entropy, "Entropy").max() == pytest.approx(0.969769, abs=1e-6)

    pick = pv.MutualInformation(Input=ensemble, Estimator="Plug-in")
    assert list(pick.Point) == [70.5, 82.5, 0.5]
    expected = {
        "MutualInformation": 0.740335,
        "JointEntropy": 1.184601,
        "ConditionalEntropy": 0.214833,
    }
    for name, value in expected.items():
        assert cells(pick, name)[82 * 128 + 71] == pytest.approx(value, abs=1e-6)


def test_a_hole_resolves_only_its_surroundings(ensemble, messages):
    drill = pv.DrillPathEntropy(Input=ensemble, PathPoints=[64.5, 0, 0.5, 64.5, 128, 0.5])

    def columns(name):
        return cells(drill, name).reshape(128, 128).sum(0)[[65, 112]]

    assert columns("Entropy") == pytest.approx([117.4, 116.9], abs=0.05)
    beside, far = columns("ConditionalEntropy")
    assert beside < 0.25 * 117.4
    assert far > 0.98 * 116.9

    drill.Estimator = "Plug-in"
    assert list(columns("ConditionalEntropy")) == [0, 0]
    assert "500 of 500 realizations have a unique log" in messages.take()
