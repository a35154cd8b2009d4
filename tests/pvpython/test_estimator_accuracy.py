"""The limits that docs/measures.md states for layers and facies."""

from functools import cache

import beds
import numpy as np
import pytest
from scipy import stats

BEDS = {"folded": beds.Folded(), "layers": beds.Layers(), "facies": beds.Facies()}
# Realizations: mean error a cell, error of the total, rank correlation of holes, false gain.
LIMITS = {
    50: (0.13, 0.40, 0.85, 0.025),
    200: (0.055, 0.22, 0.95, 0.003),
    1000: (0.027, 0.12, 0.98, 0.001),
}
SEEDS = range(11, 21)
CAMPAIGN_BEDS = {
    "section": beds.Layers(depths=(25, 40, 70, 82), shared=3, own=3.5, reach=75, wells=(15,)),
    "block": beds.Layers(depths=(30, 55, 75), reach=45, wells=(8, 40), shape=(7, 7)),
}


@cache
def truth(name, *holes):
    return (BEDS | CAMPAIGN_BEDS)[name].remaining(holes)


def errors(name, found, holes):
    """The mean error a cell, and the error of the total."""
    entropy, remaining, drilled = found
    error = np.abs(remaining - truth(name, *holes))[~drilled & (truth(name) > 0.05)]
    return error.mean(), abs((entropy - remaining).sum() / gain(name, *holes) - 1)


def gain(name, *holes):
    return (truth(name) - truth(name, *holes)).sum()


def assert_within(values, limits, realizations):
    """An unlucky ensemble misleads any estimator, so a seed in ten may miss; two with 50."""
    excess = np.sort(values, axis=0) / limits
    assert excess[-3 if realizations == 50 else -2].max() <= 1, excess
    assert excess.mean(0).max() <= 0.95, excess


@pytest.mark.parametrize("realizations", LIMITS)
@pytest.mark.parametrize("name", BEDS)
def test_single_holes(name, realizations):
    bed = BEDS[name]
    cell_limit, total_limit, rank_limit, _ = LIMITS[realizations]
    measured = []
    for seed in SEEDS:
        ensemble = bed.ensemble(bed.sample(realizations, seed))
        found = [bed.estimate(ensemble, [hole]) for hole in bed.holes]
        gains = [(entropy - remaining).sum() for entropy, remaining, _ in found]
        ranks = stats.spearmanr(gains, [gain(name, hole) for hole in bed.holes]).statistic
        measured.append([*errors(name, found[0], bed.holes[:1]), 1 - ranks])
    assert_within(measured, [cell_limit, total_limit, 1 - rank_limit], realizations)


def campaign(bed, count):
    columns = np.random.default_rng(100 + count).choice(bed.columns, count, replace=False)
    return [(column, beds.DEPTH) for column in columns]


@pytest.mark.parametrize("count", [2, 3, 5, 7, 10])
@pytest.mark.parametrize("realizations", LIMITS)
@pytest.mark.parametrize("name", CAMPAIGN_BEDS)
def test_campaigns(name, realizations, count):
    bed = CAMPAIGN_BEDS[name]
    holes = campaign(bed, count)
    found = [bed.estimate(bed.ensemble(bed.sample(realizations, seed)), holes) for seed in SEEDS]
    assert_within(
        [errors(name, one, holes) for one in found], LIMITS[realizations][:2], realizations
    )


@pytest.mark.parametrize("realizations", LIMITS)
def test_holes_that_tell_nothing_add_nothing(realizations):
    """One real hole among five in facies, where interpolating could only fit noise."""
    bed = BEDS["facies"]
    idle = [(column, beds.DEPTH) for column in (0, 1, 2, 3)]
    far = slice(6, None)
    true_gain = (truth("facies") - truth("facies", bed.holes[0]))[far].sum()
    for seed in SEEDS[:3]:
        ensemble = bed.ensemble(beds.unrelated_to(idle, bed, realizations, seed))
        entropy, remaining, _ = bed.estimate(ensemble, [*idle, bed.holes[0]])
        excess = (entropy - remaining)[far].sum() / true_gain - 1
        assert -LIMITS[realizations][1] < excess < 0.03


@pytest.mark.parametrize("count", [1, 3, 10])
@pytest.mark.parametrize("realizations", LIMITS)
@pytest.mark.parametrize("name", BEDS)
def test_unrelated_cells_gain_nothing(name, realizations, count):
    bed = BEDS[name]
    holes = bed.holes[:1] if count == 1 else campaign(bed, count)
    samples = (beds.unrelated_to(holes, bed, realizations, seed) for seed in SEEDS)
    assert_within(
        [beds.false_gain(bed, units, holes) for units in samples],
        LIMITS[realizations][3],
        realizations,
    )
