"""Forecasts from values, from other properties and on any grid; and none from chance."""

import beds
import campaigns
import inputs
import numpy as np
import pytest
from outputs import cells, totals
from paraview import simple as pv
from scipy import special
from scipy.spatial.distance import cdist

SHAPE = (14, 14, 5)
CENTRES = np.indices(SHAPE[::-1]).reshape(3, -1)[::-1].T + 0.5
COVARIANCE = np.exp(-cdist(*[CENTRES / (7, 7, 3)] * 2))
COLLARS = [(3.5, 3.5), (10.5, 4.5), (6.5, 10.5)]
DRILLED = (cdist(CENTRES[:, :2], COLLARS) == 0).any(1)


def holes():
    return inputs.polylines([[(x, y, 5), (x, y, 0)] for x, y in COLLARS])


def fields(n, seed):
    noise = np.random.default_rng(seed).standard_normal((n, len(CENTRES)))
    return noise @ np.linalg.cholesky(COVARIANCE).T


def left_by_assays(cuts, link=1):
    """The entropy of a field's classes, given another's values; `link` is their correlation."""
    towards = link * COVARIANCE[DRILLED]
    known = (np.linalg.solve(COVARIANCE[np.ix_(DRILLED, DRILLED)], towards) * towards).sum(0)
    nodes, weights = np.polynomial.hermite_e.hermegauss(31)
    means = nodes[:, None, None] * np.sqrt(known)[:, None]
    below = special.ndtr((cuts - means) / np.sqrt(np.maximum(1 - known, 1e-12))[:, None])
    return weights @ beds.bits_from_cumulative(below) / weights.sum()


def assert_near(drills, expected, entropy, error, ratio):
    found = np.array([cells(drill, "EntropyReduction")[~DRILLED] for drill in drills])
    true = (entropy - expected)[~DRILLED]
    print(np.abs(found - true).mean(), found.mean() / true.mean())
    assert np.abs(found - true).mean() < error
    assert found.mean() / true.mean() == pytest.approx(1, abs=ratio)


@pytest.mark.parametrize(("size", "error", "ratio"), [(50, 0.09, 0.2), (200, 0.06, 0.1)])
@pytest.mark.parametrize("cuts", [[0.3], [-1, -0.3, 0.2, 0.7, 1.4]], ids=["ore", "six classes"])
def test_assays_of_a_lognormal_grade(cuts, size, error, ratio):
    drills = []
    for seed in range(4):
        source = inputs.components(np.exp(fields(size, seed)), inputs.image(SHAPE))
        stack = pv.RealizationStack(Input=source, CutOffs=np.exp(cuts).tolist())
        drills.append(pv.DrillCampaignEntropy(Input=stack, Paths=holes()))
    entropy = beds.bits_from_cumulative(special.ndtr(cuts))
    assert_near(drills, left_by_assays(np.array(cuts)), entropy, error, ratio)


def test_logs_of_another_property():
    porosity = fields(100, 2)
    facies = (0.8 * porosity + 0.6 * fields(100, 3) > 0).astype(int)
    grid = inputs.with_arrays(inputs.image(SHAPE), {"facies": facies.T, "porosity": porosity.T})
    stack = pv.RealizationStack(Input=inputs.source(grid), Array="facies", MoreArrays=["porosity"])
    drill = pv.DrillCampaignEntropy(Input=stack, Paths=holes(), LoggedArrays=["porosity"])
    assert_near([drill], left_by_assays(np.zeros(1), 0.8), 1, 0.04, 0.2)
    at_holes = cells(drill, "ConditionalEntropy")[DRILLED].mean()
    assert at_holes == pytest.approx(left_by_assays(np.zeros(1), 0.8)[DRILLED].mean(), abs=0.08)


@pytest.mark.parametrize("kind", inputs.GRID_KINDS)
def test_every_kind_of_grid_gives_the_same(kind):
    units = np.digitize(fields(40, 4), [-0.5, 0.5])
    found = [
        pv.DrillCampaignEntropy(Input=inputs.components(units, grid), Paths=holes())
        for grid in (inputs.image(SHAPE), inputs.grid_of(kind, SHAPE))
    ]
    np.testing.assert_allclose(*(cells(drill, "ConditionalEntropy") for drill in found), atol=1e-6)


def test_tetrahedra_go_by_their_positions():
    source = inputs.components(np.exp(fields(100, 5)), inputs.image(SHAPE))
    stack = pv.RealizationStack(Input=pv.Tetrahedralize(Input=source), CutOffs=[1])
    paths = pv.Transform(Input=holes())
    paths.Transform.Translate = [0.1, 0.23, 0]
    gain = totals(pv.DrillCampaignEntropy(Input=stack, Paths=paths))["Share of entropy removed"]
    assert gain == pytest.approx(1 - left_by_assays(np.zeros(1)).mean(), rel=0.25)


@pytest.mark.parametrize("size", [5, 10, 20, 50])
@pytest.mark.parametrize("count", [1, 5])
@pytest.mark.parametrize("name", campaigns.HELD_OUT)
def test_unrelated_cells_lose_under_three_percent(name, count, size):
    bed = campaigns.HELD_OUT[name]
    chosen = bed.holes[list(bed.spread(count))]
    drilled = (cdist(bed.centres.T[:, :2], chosen[:, 0, :2]) == 0).any(1)
    paths, lost = inputs.polylines(chosen), []
    for seed in range(12):
        units = np.where(drilled, bed.sample(size, seed), bed.sample(size, 100 + seed))
        source = inputs.components(units, inputs.image(bed.shape))
        drill = pv.DrillCampaignEntropy(Input=source, Paths=paths)
        fall, entropy = (cells(drill, name)[~drilled] for name in ("EntropyReduction", "Entropy"))
        lost.append(fall.sum() / entropy.sum())
    print(name, count, size, np.mean(lost))
    assert np.mean(lost) < 0.03
