"""The results of Wellmann (2013), section 3."""

import numpy as np
import pytest
from outputs import cells
from paraview import simple as pv

DEPTHS = np.arange(100) + 0.5


def by_depth(proxy, name):
    return cells(proxy, name).reshape(100, -1)[::-1]


def model(name, realizations, columns):
    return pv.LayerEnsembleSource(
        Model=name, Realizations=realizations, Dimensions=[columns, 1, 100]
    )


def test_planar_entropy_and_mutual_information():
    stack = pv.RealizationStack(Input=model("Planar", 20_000, 1))
    entropy = by_depth(pv.CellEntropy(Input=stack), "Entropy")[:, 0]
    assert entropy[[29, 30, 59, 60]] == pytest.approx(1, abs=0.015)
    assert entropy[5] == 0
    assert DEPTHS[30 + entropy[30:60].argmin()] == pytest.approx(43, abs=1)

    pick = pv.MutualInformation(Input=stack, Point=[0.5, 0.5, -29.5])
    shared = by_depth(pick, "MutualInformation")[:, 0]
    assert shared[30] == pytest.approx(0.67, abs=0.015)
    assert shared[59] == pytest.approx(0.19, abs=0.015)


@pytest.mark.parametrize("estimator", ["Forecast", "Plug-in"])
def test_drilling_through_the_planar_model_leaves_nothing(estimator):
    drill = pv.DrillPathEntropy(
        Input=model("Planar", 1000, 200),
        PathPoints=[50, 0.5, 0, 50, 0.5, -100],
        Estimator=estimator,
    )
    assert cells(drill, "Entropy").max() > 0.99
    assert not cells(drill, "ConditionalEntropy").any()

    drill.DrilledLength = 30
    remaining, entropy = by_depth(drill, "ConditionalEntropy"), by_depth(drill, "Entropy")
    assert not remaining[:30].any()
    assert 0.5 < remaining[60, 150] < entropy[60, 150] - 0.1


def test_the_fold_leaves_most_half_a_period_from_the_hole():
    drill = pv.DrillPathEntropy(
        Input=model("Folded", 1000, 200), PathPoints=[50, 0.5, 0, 50, 0.5, -100]
    )
    remaining = by_depth(drill, "ConditionalEntropy").sum(0)[50:]
    assert remaining[0] == 0
    assert remaining[:80].argmax() == pytest.approx(40, abs=8)
    assert 0 < remaining[80] < 0.7 * remaining[40]
