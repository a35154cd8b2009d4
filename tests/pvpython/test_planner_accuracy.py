"""Plans against the truth, on beds that the planner's constants were not chosen on."""

from functools import cache

import beds
import inputs
import numpy as np
import pytest
from outputs import columns
from paraview import simple as pv

BEDS = {
    "thin layers": beds.Layers(depths=(30, 42, 54, 66), shared=4, own=2, reach=45, wells=(5, 6)),
    "long reach": beds.Layers(depths=(35, 65), shared=2, own=5, reach=85, wells=(12,)),
    "block": beds.Layers(depths=(30, 70), reach=35, wells=(7, 22), shape=(6, 5)),
    "facies": beds.Facies(shares=(0.15, 0.35, 0.3, 0.2), vertical_range=5),
}
SEEDS = range(100, 115)


@cache
def true_gain(name, drilled):
    holes = [(column, beds.DEPTH) for column in drilled]
    return (BEDS[name].remaining([]) - BEDS[name].remaining(holes)).mean()


def length_of(name):
    """The truth about facies is known for single holes only."""
    return 1 if name == "facies" else 3


def true_gains(name, order):
    return np.array([true_gain(name, frozenset(order[: k + 1])) for k in range(len(order))])


@cache
def plans(name):
    found = []
    for seed in SEEDS:
        ensemble = BEDS[name].ensemble(BEDS[name].sample(200, seed))
        table = columns(pv.DrillPlanner(Input=ensemble, NumberOfHoles=length_of(name)))
        found.append((table, true_gains(name, table["Candidate"].astype(int).tolist())))
    return found


@pytest.mark.parametrize("name", BEDS)
def test_plans_reach_95_percent_of_the_true_greedy_plan(name):
    best = []
    while len(best) < length_of(name):
        best.append(max(range(BEDS[name].columns), key=lambda c: true_gains(name, [*best, c])[-1]))
    shares = np.array([gains / true_gains(name, best) for _, gains in plans(name)])
    print(name, "least share of the best gain:", shares.min(0))
    assert shares[:, [0, -1]].min() >= 0.95


@pytest.mark.parametrize("gain", ["AddedGain", "CumulativeGain"])
def test_the_spread_holds_the_truth_about_nine_times_in_ten(gain):
    held, ratios = [], []
    for table, truth in (plan for name in BEDS for plan in plans(name)):
        true = np.diff(truth, prepend=0) if gain == "AddedGain" else truth
        held += list((table[gain + "Low"] <= true) & (true <= table[gain + "High"]))
        ratios += list(table[gain] / true)
    print(gain, "held", np.mean(held), "of", len(held), "mean ratio", np.mean(ratios))
    assert 0.83 <= np.mean(held) <= 0.97
    assert 0.85 < np.mean(ratios) <= 1


def test_the_best_of_hundreds_of_equal_holes_is_not_inflated():
    """Each column is a noisy copy of its own and of one shared log, so all holes gain the same."""
    best, reported, usual = [], [], []
    for seed in range(4):
        random = np.random.default_rng(seed)
        depths = 2 * random.standard_normal((100, 1, 1)) + random.standard_normal((100, 1, 225))
        units = np.arange(-6, 6)[:, None] > depths
        grid = inputs.image((15, 15, 12))
        ensemble = inputs.components(units.reshape(100, -1).astype(int), grid)
        planner = pv.DrillPlanner(Input=ensemble, NumberOfHoles=1)
        gains = columns(planner, 0)["Gain"]
        best.append(gains.max())
        usual.append(gains.mean())
        reported.append(columns(planner)["AddedGain"][0])
    luck, left = np.mean(best) - np.mean(usual), np.mean(reported) - np.mean(usual)
    print("luck", luck / np.mean(usual), "left", left / np.mean(usual))
    assert luck > 0.05 * np.mean(usual)
    assert abs(left) < 0.4 * luck


@pytest.mark.parametrize("shares", [(0.5, 0.5), (0.2, 0.3, 0.5), (0.98, 0.01, 0.01)])
@pytest.mark.parametrize("realizations", [20, 50, 200, 1000])
@pytest.mark.parametrize("shape", [(4, 1, 10), (20, 20, 10)])
def test_independent_cells_give_no_plan(shape, realizations, shares, messages):
    for seed in range(2):
        random = np.random.default_rng(seed)
        units = random.choice(len(shares), (realizations, np.prod(shape)), p=shares)
        planner = pv.DrillPlanner(Input=inputs.components(units, inputs.image(shape)))
        assert columns(planner) == {}
        assert len(columns(planner, 0)["Gain"]) == shape[0] * shape[1]
        assert "There is no plan" in messages.take()


def test_a_target_that_no_permitted_hole_tells_of_gives_no_plan(messages):
    bed = beds.Layers(shape=(10, 10), wells=(0,))
    area = inputs.polylines([[[0, 0, 0], [10, 0, 0], [10, 8, 0], [0, 8, 0]]])
    plans_made = 0
    for seed in range(10):
        units = beds.unrelated_to([(column, 100) for column in range(80)], bed, 200, seed)
        stack = pv.RealizationStack(Input=bed.ensemble(units))
        target = inputs.with_cell_function(stack, "north", lambda x, y, z: y > 8)
        planner = pv.DrillPlanner(Input=target, PermittedArea=area, TargetArray="north")
        plans_made += bool(columns(planner))
    messages.take()
    assert plans_made <= 1


def test_sampling_a_large_target_stays_within_its_error():
    source = pv.LayerEnsembleSource(Realizations=200, Dimensions=[80, 64, 40])
    stack = pv.RealizationStack(Input=source)
    planner = pv.DrillPlanner(Input=stack, NumberOfHoles=2, NumberOfCollars=80)
    candidates, table = columns(planner, 0), columns(planner)

    def exact_gain(drill):
        return columns(drill)["Value"][columns(drill)["Quantity"] == "Mean entropy reduction"][0]

    drill = pv.DrillPathEntropy(Input=stack)
    exact = []
    for x, y in zip(candidates["CollarX"], candidates["CollarY"], strict=True):
        drill.PathPoints = [x, y, 0, x, y, -500]
        exact.append(exact_gain(drill))
    assert np.std(candidates["Gain"] / exact) < 0.04
    assert exact[int(table["Candidate"][0])] > 0.98 * max(exact)
    whole = exact_gain(pv.DrillCampaignEntropy(Input=stack, Paths=planner[2]))
    assert table["CumulativeGainLow"][-1] < whole < table["CumulativeGainHigh"][-1]
    assert table["CumulativeGain"][-1] == pytest.approx(whole, rel=0.05)
