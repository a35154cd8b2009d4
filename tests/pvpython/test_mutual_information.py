"""Corrected mutual information draws no chance, and keeps what is real."""

import beds
import inputs
import numpy as np
import pytest
import reference
from numpy.testing import assert_allclose
from outputs import cells, totals
from paraview import simple as pv
from scipy import special


def picks_among(random, realizations, shares):
    """Unrelated cells. With so few realizations each pick differs, so the tests average many."""
    return random.choice(len(shares), (realizations, 400), p=shares).astype(float)


@pytest.mark.parametrize("realizations", [5, 8, 14, 20, 50, 200])
@pytest.mark.parametrize(
    "shares", [[0.5] * 2, [0.9, 0.1], [1 / 3] * 3, [0.25] * 4, [0.125] * 8], ids=len
)
def test_unrelated_cells_lose_under_3_percent(shares, realizations):
    values = picks_among(np.random.default_rng(realizations), realizations, shares)
    assert beds.lost_to_picks(inputs.components(values), range(12), slice(12, None)) < 0.03


@pytest.mark.parametrize("realizations", [5, 12, 30, 100])
@pytest.mark.parametrize("units", [2, 4, 8])
@pytest.mark.parametrize("case", ["weights", "gaps", "another property", "a column"])
def test_so_they_do_with(case, units, realizations):
    random = np.random.default_rng([units, realizations])
    values = picks_among(random, realizations, [1 / units] * units)
    if case == "gaps":
        values[:, 12:][random.random((realizations, 388)) < 0.3] = np.nan
    arrays = {"rock": values.T, "grade": random.normal(size=values.T.shape)}
    ensemble = pv.RealizationStack(
        Input=inputs.source(inputs.with_arrays(inputs.image((400, 1, 1)), arrays)),
        Array="rock",
        MoreArrays=["grade"],
    )
    picked = "grade" if case == "another property" else "Automatic"
    if case == "weights":
        ensemble.Weights = random.lognormal(size=realizations).tolist()
    if case == "a column":
        ensemble.Table, picked = inputs.table(throw=random.random(realizations)), "throw"
    assert beds.lost_to_picks(ensemble, range(12), slice(12, None), PickedArray=picked) < 0.03


def test_the_plug_in_does_draw_chance():
    ensemble = inputs.components(picks_among(np.random.default_rng(1), 10, [0.25] * 4))
    assert beds.lost_to_picks(ensemble, range(12), slice(12, None), Estimator="Plug-in") > 0.3


@pytest.mark.parametrize("units", [2, 8])
def test_the_pick_and_in_a_large_ensemble_its_equals_keep_all(units):
    for realizations, kept in [(5, [0]), (100, [0, 1, 2])]:
        values = np.random.default_rng(2).integers(0, units, (realizations, 40))
        values[:, 0] = values[:, 1] = np.arange(realizations) % units
        values[:, 2] = values[:, 0] % 2
        pick = pv.MutualInformation(Input=inputs.components(values), Point=[0.5, 0.5, 0.5])
        assert_allclose(cells(pick, "MutualInformation")[kept], reference.entropy(values)[kept])
        assert not cells(pick, "ConditionalEntropy")[kept].any()


def test_the_other_arrays_follow_the_corrected_value():
    values = inputs.related_units(seed=3, realizations=40, cells=60, units=3)
    pick = pv.MutualInformation(Input=inputs.components(values), Point=[30.5, 0.5, 0.5])
    shared, entropy = cells(pick, "MutualInformation"), reference.entropy(values)
    expected = [reference.corrected_information(cell, values[:, 30]) for cell in values.T]
    assert_allclose(shared, expected, atol=1e-9)
    assert_allclose(cells(pick, "ConditionalEntropy"), entropy - shared, atol=1e-9)
    assert_allclose(cells(pick, "JointEntropy"), entropy + entropy[30] - shared, atol=1e-9)
    assert totals(pick)["Mean mutual information"] == pytest.approx(shared.mean())


def information_with(units, picked):
    """Of each cell, by counting; with 20,000 realizations that serves for the truth."""
    kinds = range(units.max() + 1)
    table = np.array([[(units[picked == a] == b).sum(0) for b in kinds] for a in kinds]) / len(
        units
    )
    own, other = special.entr(table.sum(0)).sum(0), special.entr(table.sum(1)).sum(0)
    return (own + other - special.entr(table).sum((0, 1))) / np.log(2)


# In the folded layer nearly every cell is related to the pick, so there is no chance to take off.
@pytest.mark.parametrize(
    ("bed", "limit"),
    [(beds.Layers(), 1), (beds.Facies(), 0.5), (beds.Folded(), 1.1)],
    ids=["layers", "facies", "folded"],
)
def test_errors_against_the_truth_beside_the_plug_ins(bed, limit):
    large = bed.sample(20_000, 31)[:, ::2, ::2].reshape(20_000, -1)
    large = large[:, (large != large[0]).mean(0) > 0.02]
    picks = np.argsort(-reference.entropy(large[:500]))[:120:10]
    truths = [information_with(large, large[:, pick]) for pick in picks]
    for size in (20, 50, 200, 1000):
        errors = {"Corrected": 0, "Plug-in": 0}
        for first, (pick, truth) in enumerate(zip(picks, truths, strict=True)):
            ensemble = inputs.components(large[first * size :][:size])
            measure = pv.MutualInformation(Input=ensemble, Point=[pick + 0.5, 0.5, 0.5])
            for estimator in errors:
                measure.Estimator = estimator
                errors[estimator] += np.abs(cells(measure, "MutualInformation") - truth).mean()
        assert errors["Corrected"] < limit * errors["Plug-in"], size


def test_the_correction_fades_with_the_number_of_realizations():
    values = inputs.related_units(seed=4, realizations=20_000, cells=30, units=3)
    pick = pv.MutualInformation(Input=inputs.components(values), Point=[9.5, 0.5, 0.5])
    expected = information_with(values, values[:, 9])
    assert_allclose(cells(pick, "MutualInformation"), expected, atol=2e-4)
