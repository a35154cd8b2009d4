"""The limits that docs/measures.md states for layers and facies."""

from functools import cache

import beds
import numpy as np
import pytest
from paraview import simple as pv
from scipy import stats

BEDS = {"folded": beds.Folded(), "layers": beds.Layers(), "facies": beds.Facies()}
# Realizations: mean error a cell, error of the total, and how many ensembles.
LIMITS = {50: (0.085, 0.2, 6), 200: (0.045, 0.12, 4), 1000: (0.03, 0.1, 1)}
CAMPAIGN_BEDS = {
    "section": beds.Layers(depths=(25, 40, 70, 82), shared=3, own=3.5, reach=75, wells=(15,)),
    "block": beds.Layers(depths=(30, 55, 75), reach=45, wells=(8, 40), shape=(7, 7)),
}


@cache
def truth(name, *holes):
    return (BEDS | CAMPAIGN_BEDS)[name].remaining(holes)


def gain(name, *holes):
    return (truth(name) - truth(name, *holes)).sum()


def samples(bed, realizations):
    return (bed.sample(realizations, 11 + seed) for seed in range(LIMITS[realizations][2]))


def assert_accurate(name, realizations, holes):
    bed, errors, ratios = (BEDS | CAMPAIGN_BEDS)[name], [], []
    for units in samples(bed, realizations):
        entropy, remaining, drilled = bed.estimate(bed.ensemble(units), holes)
        error = np.abs(remaining - truth(name, *holes))[~drilled & (truth(name) > 0.05)]
        errors.append(error.mean())
        ratios.append((entropy - remaining).sum() / gain(name, *holes))
    print(name, realizations, len(holes), np.mean(errors), np.mean(ratios))
    assert np.mean(errors) < LIMITS[realizations][0]
    assert np.mean(ratios) == pytest.approx(1, abs=LIMITS[realizations][1])


@pytest.mark.parametrize("realizations", LIMITS)
@pytest.mark.parametrize("name", BEDS)
def test_single_holes(name, realizations):
    assert_accurate(name, realizations, BEDS[name].holes[:1])


@pytest.mark.parametrize("name", BEDS)
def test_single_holes_are_ranked_well_from_fifty_realizations(name):
    bed, ranks = BEDS[name], []
    for units in samples(bed, 50):
        stack = pv.RealizationStack(Input=bed.ensemble(units))
        gains = [np.subtract(*bed.estimate(stack, [hole])[:2]).sum() for hole in bed.holes]
        ranks.append(stats.spearmanr(gains, [gain(name, hole) for hole in bed.holes]).statistic)
    print(name, "ranks", np.mean(ranks))
    assert np.mean(ranks) > 0.85


def campaign(bed, count):
    columns = np.random.default_rng(100 + count).choice(bed.columns, count, replace=False)
    return [(column, beds.DEPTH) for column in columns]


@pytest.mark.parametrize("count", [3, 10])
@pytest.mark.parametrize("realizations", [50, 200])
@pytest.mark.parametrize("name", CAMPAIGN_BEDS)
def test_campaigns(name, realizations, count):
    assert_accurate(name, realizations, campaign(CAMPAIGN_BEDS[name], count))


def test_holes_that_tell_nothing_add_nothing():
    """One real hole among five."""
    bed = BEDS["facies"]
    idle = [(column, beds.DEPTH) for column in (0, 1, 2, 3)]
    ensemble = bed.ensemble(beds.unrelated_to(idle, bed, 100, 11))
    entropy, remaining, _ = bed.estimate(ensemble, [*idle, bed.holes[0]])
    true_gain = (truth("facies") - truth("facies", bed.holes[0]))[6:].sum()
    assert (entropy - remaining)[6:].sum() == pytest.approx(true_gain, rel=0.12)


@pytest.mark.parametrize("count", [1, 10])
@pytest.mark.parametrize("realizations", [5, 10, 20, 50, 200])
@pytest.mark.parametrize("name", BEDS)
def test_unrelated_cells_lose_under_three_percent(name, realizations, count):
    bed = BEDS[name]
    holes = bed.holes[:1] if count == 1 else campaign(bed, count)
    seeds = range(11, 12 + 100 // max(realizations, 10))
    lost = [
        beds.false_gain(bed, beds.unrelated_to(holes, bed, realizations, s), holes) for s in seeds
    ]
    print(name, realizations, count, "lost", np.mean(lost))
    assert np.mean(lost) < 0.03
