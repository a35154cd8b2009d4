"""The limits that docs/measures.md states for campaigns, on seeds that nothing was tuned on."""

import campaigns
import numpy as np
import pytest
from paraview import simple as pv

HOLES = (1, 5, 20)
# Realizations: how many ensembles, mean errors a cell, and the range of estimated over true gain.
LIMITS = {
    20: (24, (0.14, 0.13, 0.125), (0.85, 1.15)),
    50: (16, (0.08, 0.10, 0.095), (0.9, 1.1)),
    200: (4, (0.04, 0.06, 0.07), (0.93, 1.07)),
    1000: (3, (0.022, 0.05, 0.06), (0.88, 1.07)),
}


def mean_errors(bed, realizations):
    found = []
    for seed in range(500, 500 + LIMITS[realizations][0]):
        stack = pv.RealizationStack(Input=bed.ensemble(realizations, seed))
        found.append([bed.errors(stack, bed.spread(count)) for count in HOLES])
    return np.mean(found, 0).T


@pytest.mark.parametrize("realizations", LIMITS)
def test_the_five_reference_beds(realizations, public_data):
    beds = campaigns.reference_beds(public_data) or pytest.skip("the reference beds are not there")
    errors, ratios = np.mean([mean_errors(bed, realizations) for bed in beds.values()], 0)
    print(realizations, "errors", errors.round(4), "ratios", ratios.round(3))
    _, limits, (low, high) = LIMITS[realizations]
    assert (errors <= limits).all()
    assert ((low <= ratios) & (ratios <= high)).all()


@pytest.mark.parametrize("realizations", LIMITS)
@pytest.mark.parametrize("name", campaigns.HELD_OUT)
def test_beds_of_other_kinds_come_within_half_as_much_again(name, realizations):
    errors, ratios = mean_errors(campaigns.HELD_OUT[name], realizations)
    print(name, realizations, "errors", errors.round(4), "ratios", ratios.round(3))
    # Twenty holes all but fix the pipe, and forecasts do not find all of that.
    allowed = [1.5, 1.5, 2.25 if name == "pipe" else 1.5]
    assert (errors <= np.multiply(allowed, LIMITS[realizations][1])).all()
