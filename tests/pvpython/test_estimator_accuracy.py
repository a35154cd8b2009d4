"""The limits that docs/measures.md states for the evidence tree."""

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
SEEDS = [11, 12, 13]


@cache
def truth(name, *holes):
    return BEDS[name].remaining(holes)


def test_the_published_check_value():
    bed = BEDS["layers"]
    entropy, remaining, _ = bed.estimate(bed.ensemble(bed.sample(200, 101)), bed.holes[:1])
    assert (entropy - remaining).sum() == pytest.approx(299.876, abs=1e-3)
    assert (truth("layers") - truth("layers", bed.holes[0])).sum() == pytest.approx(328.0, abs=0.5)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("realizations", LIMITS)
@pytest.mark.parametrize("name", BEDS)
def test_single_holes(name, realizations, seed):
    bed = BEDS[name]
    cell_limit, total_limit, rank_limit, _ = LIMITS[realizations]
    ensemble = bed.ensemble(bed.sample(realizations, seed))
    found = [bed.estimate(ensemble, [hole]) for hole in bed.holes]
    gains = [(entropy - remaining).sum() for entropy, remaining, _ in found]
    true_gains = [(truth(name) - truth(name, hole)).sum() for hole in bed.holes]

    _, remaining, drilled = found[0]
    error = np.abs(remaining - truth(name, bed.holes[0]))[~drilled & (truth(name) > 0.05)]
    assert error.mean() <= cell_limit
    assert gains[0] == pytest.approx(true_gains[0], rel=total_limit)
    assert stats.spearmanr(gains, true_gains).statistic >= rank_limit


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("realizations", LIMITS)
@pytest.mark.parametrize("name", BEDS)
def test_unrelated_cells_gain_nothing(name, realizations, seed):
    bed, holes = BEDS[name], BEDS[name].holes[:1]
    units = beds.unrelated_to(holes, bed, realizations, seed)
    assert beds.false_gain(bed, units, holes) <= LIMITS[realizations][3]
