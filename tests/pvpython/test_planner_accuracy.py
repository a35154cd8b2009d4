"""Plans against the truth, on seeds that nothing was tuned on."""

from functools import cache

import campaigns
import inputs
import numpy as np
import pytest
from outputs import columns, totals
from paraview import simple as pv

BEDS = campaigns.HELD_OUT
# What a greedy search of the reference beds' own truths picks.
TRUE_GREEDY = {
    "ore": [10, 29, 26, 40, 8],
    "grade": [14, 28, 10, 31, 6],
    "scenarios": [16, 9, 24, 3, 28],
    "fault": [20, 16, 0, 18, 11],
    "channel": [22, 42, 20, 18, 17],
}
# Realizations and seed.
ENSEMBLES = [(30, 600), (50, 603), (30, 601), (50, 604), (200, 606)]
ROWS = np.array([1, 3, 8, 20])


@pytest.fixture
def reference(public_data):
    beds = campaigns.reference_beds(public_data, 0.1)
    return beds or pytest.skip("the reference beds are not there")


@cache
def plan(bed, size, seed, count=20):
    return bed.plan(bed.ensemble(size, seed), count)


def share_of_greedy(bed, best):
    plans = [plan(bed, 50, seed, len(best))[1] for seed in (603, 604, 607)]
    return np.mean([bed.gain(holes) for holes in plans]) / bed.gain(best)


def test_fifty_realizations_plan_as_well_as_the_truth_on_the_reference_beds(reference):
    shares = [share_of_greedy(bed, TRUE_GREEDY[name]) for name, bed in reference.items()]
    print("shares of the greedy gain", np.round(shares, 3))
    assert np.mean(shares) >= 0.97


def test_and_on_beds_of_other_kinds():
    shares = []
    for bed in BEDS.values():
        best = []
        while len(best) < 3:
            best.append(max(range(len(bed.holes)), key=lambda hole: bed.gain({*best, hole})))
        shares.append(share_of_greedy(bed, best))
    print("shares of the greedy gain", np.round(shares, 3))
    assert np.mean(shares) >= 0.95


def holds(bed, size, seed):
    table, holes = plan(bed, size, seed)
    true = np.array([bed.gain(holes[:count]) for count in ROWS])
    return (table["CumulativeGainLow"][ROWS - 1] <= true) & (
        true <= table["CumulativeGainHigh"][ROWS - 1]
    )


def test_ranges_hold_the_truth_nine_times_in_ten(reference):
    held = {
        name: [holds(bed, *ensemble) for ensemble in ENSEMBLES[: 5 if name in BEDS else 2]]
        for name, bed in (BEDS | reference).items()
    }
    print({name: np.mean(found).round(2) for name, found in held.items()})
    assert 0.85 <= np.mean([np.mean(found) for found in held.values()]) <= 0.95


def test_ranges_of_added_gains_and_of_leads():
    added, leads = [], []
    for bed in BEDS.values():
        for ensemble in ENSEMBLES:
            table, holes = plan(bed, *ensemble)
            true = np.diff([bed.gain(holes[:count]) for count in range(6)])
            added += list(
                (table["AddedGainLow"][:5] <= true) & (true <= table["AddedGainHigh"][:5])
            )
        for size, seed in ENSEMBLES[:4]:
            for count in (2, 5):
                own = bed.spread(count)
                planner = pv.DrillPlanner(
                    Input=bed.ensemble(size, seed),
                    Candidates=inputs.polylines(bed.holes),
                    CompareWith=inputs.polylines(bed.holes[list(own)]),
                    NumberOfHoles=count,
                )
                table = columns(planner)
                true = bed.gain(table["Candidate"].astype(int)) - bed.gain(own)
                leads.append(
                    table["LeadOverOwnHolesLow"][-1] <= true <= table["LeadOverOwnHolesHigh"][-1]
                )
    print("added", np.mean(added), "leads", np.mean(leads))
    # Later holes in the pipe add more than forecasts find.
    assert np.mean(added) >= 0.7
    assert np.mean(leads) >= 0.85


def test_luck_is_what_fresh_realizations_lack():
    """Against the mean of all holes, so that an ensemble's own high or low entropy cancels."""
    bed = BEDS["blocks"]
    allowed, seen = [], []
    for seed in range(700, 710):
        planners = [
            pv.DrillPlanner(
                Input=bed.ensemble(30, one), Candidates=inputs.polylines(bed.holes), NumberOfHoles=1
            )
            for one in (seed, seed + 100)
        ]
        table = columns(planners[0])
        own, fresh = (columns(planner, 0)["Gain"] for planner in planners)
        chosen = int(table["Candidate"][0])
        allowed.append(table["CumulativeLuck"][0])
        seen.append(own[chosen] - own.mean() - (fresh[chosen] - fresh.mean()))
    print("luck allowed", np.mean(allowed), "seen", np.mean(seen))
    assert 0.5 < np.mean(allowed) / np.mean(seen) < 2


@pytest.mark.parametrize("shares", [(0.5, 0.5), (0.2, 0.3, 0.5), (0.98, 0.01, 0.01)])
@pytest.mark.parametrize("realizations", [20, 50, 200])
def test_holes_in_independent_cells_are_planned_and_marked(realizations, shares):
    marks = []
    for shape in [(4, 1, 10), (10, 10, 10)]:
        random = np.random.default_rng(realizations)
        units = random.choice(len(shares), (realizations, np.prod(shape)), p=shares)
        planner = pv.DrillPlanner(Input=inputs.components(units, inputs.image(shape)))
        marks += list(columns(planner)["BeatsChance"])
    assert len(marks) == 6
    assert sum(marks) == 0


def test_the_gain_map_of_a_large_model_is_within_a_few_percent():
    source = pv.LayerEnsembleSource(Realizations=60, Dimensions=[80, 64, 40])
    stack = pv.RealizationStack(Input=source)
    planner = pv.DrillPlanner(Input=stack, NumberOfHoles=1, NumberOfCollars=20)
    candidates = columns(planner, 0)
    drill = pv.DrillPathEntropy(Input=stack)
    exact = []
    for x, y in zip(candidates["CollarX"], candidates["CollarY"], strict=True):
        drill.PathPoints = [x, y, 0, x, y, -500]
        exact.append(totals(drill)["Mean entropy reduction"])
    print("map over exact", np.mean(candidates["Gain"] / exact), np.std(candidates["Gain"] / exact))
    assert np.std(candidates["Gain"] / exact) < 0.05
    assert np.mean(candidates["Gain"] / exact) == pytest.approx(1, abs=0.1)
    chosen = int(columns(planner)["Candidate"][0])
    assert exact[chosen] > 0.97 * max(exact)
    assert columns(planner)["CumulativeGain"][0] == pytest.approx(exact[chosen])
