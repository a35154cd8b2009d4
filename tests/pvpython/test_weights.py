"""The table of realizations: weights, groups and columns."""

import forms
import inputs
import numpy as np
import pytest
import reference
from inputs import table
from numpy.testing import assert_allclose
from outputs import assert_refused, cells, columns, notes, totals
from paraview import simple as pv
from scipy import special

GRID = (5, 4, 3)
HOLE = [1.5, 1.5, 3, 1.5, 1.5, 0]


def stack(values, **settings):
    return pv.RealizationStack(Input=inputs.components(values, inputs.image(GRID)), **settings)


def units(realizations=70, kinds=3, seed=1):
    values = inputs.related_units(seed, realizations, 60, kinds).astype(float)
    values[np.random.default_rng(seed).random(values.shape) < 0.05] = np.nan
    return values


def grades(realizations=70, seed=1):
    random = np.random.default_rng(seed)
    values = random.normal(size=(realizations, 60)).cumsum(axis=1)
    values[:, 40:][random.random((realizations, 20)) < 0.05] = np.nan
    return values


def repeats(realizations=70):
    return np.random.default_rng(5).integers(0, 4, realizations)


def weighted_and_repeated(values, **settings):
    counts = repeats(len(values))
    return (
        stack(values, Weights=counts.tolist(), **settings),
        stack(values.repeat(counts, axis=0), **settings),
    )


def assert_alike(measures, names, port=0, tolerance=1e-10):
    weighted, repeated = (columns(measure, port) for measure in measures)
    for name in names:
        assert np.nanmax(np.abs(repeated[name])) > 0, name
        assert_allclose(weighted[name], repeated[name], atol=tolerance, err_msg=name)


PLUG_IN = {"Estimator": "Plug-in"}
MEASURES = {
    "CellEntropy": ({}, ["Entropy", "MostLikelyUnit", "Cardinality", "Variability"]),
    "MutualInformation": (
        {"Point": [2.5, 1.5, 1.5]},
        ["MutualInformation", "JointEntropy", "ConditionalEntropy"],
    ),
    "DrillPathEntropy": ({"PathPoints": HOLE, **PLUG_IN}, ["ConditionalEntropy", "Entropy"]),
    "EnsembleConvergence": ({}, ["Entropy"]),
}


@pytest.mark.parametrize("values", [units(), units(130, 11), grades()], ids=["3", "11", "bins"])
@pytest.mark.parametrize("name", MEASURES)
def test_whole_weights_are_repeats(name, values, messages):
    settings, arrays = MEASURES[name]
    pair = [getattr(pv, name)(Input=one, **settings) for one in weighted_and_repeated(values)]
    assert_alike(pair, arrays)
    # The plug-in estimator warns of unique logs.
    assert "ERROR" not in messages.take()


def test_whole_weights_are_repeats_in_totals_and_errors():
    pair = [pv.CellEntropy(Input=one) for one in weighted_and_repeated(units())]
    assert_alike(pair, ["EntropyError", "Probability_1"])
    weighted, repeated = map(totals, pair)
    counts = repeats()
    assert weighted["Effective sample size"] == pytest.approx(counts.sum() ** 2 / (counts @ counts))
    for row in weighted.keys() - {"Realizations"}:
        assert weighted[row] == pytest.approx(repeated[row]), row


def test_whole_weights_are_repeats_along_a_profile_and_in_a_campaign():
    stacks = weighted_and_repeated(units(kinds=2))
    profiles = [pv.DrillPathProfile(Input=one, PathPoints=HOLE, **PLUG_IN) for one in stacks]
    assert_alike(profiles, ["RemainingEntropy", "MutualInformation"])
    assert_alike(profiles, ["CumulativeGain", "Probability_0"], port=1)
    holes = inputs.polylines([[(0.5, 0.5, 3), (0.5, 0.5, 2)], [(4.5, 3.5, 3), (4.5, 3.5, 1)]])
    campaigns = [pv.DrillCampaignEntropy(Input=one, Paths=holes, **PLUG_IN) for one in stacks]
    assert_alike(campaigns, ["ConditionalEntropy"])


@pytest.mark.parametrize(("make", "method"), [(units, "Units or Bins"), (grades, "Gaussian Fit")])
@pytest.mark.parametrize("side", ["Input", "Reference"])
def test_whole_weights_are_repeats_in_divergence(make, method, side):
    other = {"Reference" if side == "Input" else "Input": stack(make(40, seed=2))}
    pair = [
        pv.EnsembleDivergence(Method=method, **PLUG_IN, **other, **{side: one})
        for one in weighted_and_repeated(make())
    ]
    assert_alike(pair, ["KLDivergence", "JensenShannon", "EntropyChange"], tolerance=1e-4)


def test_whole_weights_are_repeats_in_gaussian_gain():
    pair = [
        pv.GaussianInformationGain(Input=one, PathPoints=HOLE, NoiseDeviation=1, **PLUG_IN)
        for one in weighted_and_repeated(grades())
    ]
    assert_alike(pair, ["InformationGain", "DifferentialEntropy", "NextSampleGain"], tolerance=1e-4)


def test_whole_weights_are_repeats_as_a_prior():
    pair = [
        pv.MaximumEntropyWeights(Input=one, UnitShares=["1", "", "0.37"])
        for one in weighted_and_repeated(units())
    ]
    assert_alike(pair, ["Entropy", "Probability_1"], tolerance=1e-7)


def test_any_weights_give_weighted_shares_and_kishs_size():
    values = inputs.related_units(3, 90, 60, 3)
    weights = np.random.default_rng(3).lognormal(size=90) * 1e-30
    measure = pv.CellEntropy(Input=stack(values, Weights=weights.tolist()))
    shares = np.array([weights @ (values == unit) for unit in range(3)]) / weights.sum()
    assert_allclose(cells(measure, "Entropy"), special.entr(shares).sum(0) / np.log(2))
    size = weights.sum() ** 2 / (weights @ weights)
    assert totals(measure)["Effective sample size"] == pytest.approx(size)


def test_found_weights_reach_every_filter_downstream():
    values = inputs.related_units(4, 200, 60, 3)
    found = pv.MaximumEntropyWeights(Input=stack(values), UnitShares=["2", "", "0.5"])
    weights = columns(found, 2)["Weight"]
    measure = pv.CellEntropy(Input=pv.Transform(Input=found))
    assert_allclose(cells(measure, "Probability_2"), weights @ (values == 2))
    assert totals(measure)["Realizations"] == 200
    assert totals(measure)["Effective sample size"] == pytest.approx(1 / (weights @ weights))


def test_the_forecast_learns_from_the_weighted_realizations():
    """A row of cells copies the hole only in the half that has the weight."""
    values = np.random.default_rng(6).integers(0, 2, (600, 2, 1, 30))
    values[:300, :, :, 20:24] = values[:300, :, :, 2:3]
    source = inputs.components(values.reshape(600, -1), inputs.image((30, 1, 2)))
    weighted = pv.RealizationStack(Input=source, Weights=[1] * 300 + [1e-3] * 300)
    drill = pv.DrillPathEntropy(Input=weighted, PathPoints=[2.5, 0.5, 2, 2.5, 0.5, 0])
    left = cells(drill, "ConditionalEntropy").reshape(2, 30)
    assert left[:, 20:24].max() < 0.15
    assert left[:, 5:16].mean() > 0.98


def test_unrelated_cells_gain_nothing_under_uneven_weights():
    random = np.random.default_rng(7)
    grid = inputs.image((40, 40, 3))
    weights = random.lognormal(sigma=1.2, size=150).tolist()
    source = inputs.components(random.normal(size=(150, 4800)), grid)
    weighted = pv.RealizationStack(Input=source, Weights=weights, CutOffs=[0])
    drill = pv.DrillPathEntropy(Input=weighted, PathPoints=HOLE)
    assert totals(drill)["Share of entropy removed"] < 0.01
    gain = pv.GaussianInformationGain(Input=weighted, PathPoints=HOLE)
    assert totals(gain)["Cells with gain"] < 0.01 * 4800
    pick = totals(pv.MutualInformation(Input=weighted, **PLUG_IN))
    assert pick["Mean noise floor"] == pytest.approx(pick["Mean mutual information"], rel=0.2)


@pytest.mark.parametrize(
    "key",
    [
        {"Name": ["REAL_3", "real_7", "real_1", "real_2"]},
        {"REAL": [3, 7, 1, 2]},
        {"realization": ["3", "7", "1", "2"]},
    ],
    ids=["name", "number", "number as text"],
)
def test_a_tables_rows_find_their_realizations(key):
    arrays = {f"real_{number}": [number % 2] for number in (1, 2, 3)}
    given = table(**key, weight=[5.0, 9, 1, 2], throw=[30.0, 70, 10, 20], model=list("bcaa"))
    source = inputs.source(inputs.with_arrays(inputs.image((1, 1, 1)), arrays))
    rows = columns(pv.RealizationStack(Input=source, Table=given), 2)
    assert rows["Name"].tolist() == ["real_1", "real_2", "real_3"]
    assert_allclose(rows["Weight"], np.array([1, 2, 5]) / 8)
    assert (rows["throw"].tolist(), rows["model"].tolist()) == ([10, 20, 30], list("aab"))


def test_weights_in_field_data_reach_the_bin_edges():
    values, counts = grades(12), repeats(12)
    data_sets = [inputs.with_arrays(inputs.image(GRID), {"grade": row}) for row in values]
    for data, count in zip(data_sets, counts, strict=True):
        number = inputs.with_arrays(data, {"votes": [count]}).GetCellData().GetArray("votes")
        data.GetFieldData().AddArray(number)
    weighted = pv.RealizationStack(Input=inputs.blocks(data_sets), WeightColumn="votes")
    repeated = stack(values.repeat(counts, axis=0))
    assert_alike([pv.CellEntropy(Input=one) for one in (weighted, repeated)], ["Entropy"])


def test_new_weights_need_no_reading(tmp_path):
    values = inputs.related_units(1, 4, 60, 2)
    stacked = pv.RealizationStack(
        Input=forms.in_form("time steps", values, inputs.image(GRID), tmp_path)
    )
    measure = pv.CellEntropy(Input=stacked)
    assert_allclose(cells(measure, "Probability_1"), values.mean(0))
    readings = forms.count_updates(stacked.Input)
    stacked.Weights = [1, 0, 0, 3]
    assert_allclose(cells(measure, "Probability_1"), (values[0] + 3 * values[3]) / 4)
    assert readings == []


def test_a_group_is_worth_one_draw():
    measure = pv.CellEntropy(Input=stack(units(60), Table=table(Group=np.arange(60) // 5)))
    assert totals(measure)["Effective sample size"] == pytest.approx(12)
    assert "12 groups" in notes(measure)["Effective sample size"]


def test_mutual_information_with_a_column():
    throw = np.random.default_rng(8).uniform(0, 50, 80)
    scenario = np.array(list("ab"))[np.arange(80) % 2]
    values = inputs.related_units(8, 80, 60, 2).astype(float)
    values[:, 0] = throw > np.median(throw)
    values[:, 1] = scenario == "a"
    stacked = stack(values, Table=table(throw=throw, scenario=scenario))
    for name, classes in (("throw", throw.argsort().argsort() // 20), ("scenario", values[:, 1])):
        found = cells(
            pv.MutualInformation(Input=stacked, PickedArray=name, **PLUG_IN), "MutualInformation"
        )
        expected = [reference.mutual_information(cell, classes) for cell in values.T]
        assert_allclose(found, expected, atol=1e-9)
        assert found.max() == pytest.approx(1)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"Weights": [1, 2]}, "Weights holds 2 numbers, for 3"),
        ({"Weights": [1, -2, 1]}, "realization 1 is -2"),
        ({"Weights": [0, 0, 1]}, "Fewer than 2"),
        ({"WeightColumn": "p"}, "no such column"),
        ({"Table": {"Weight": [1.0, 2]}}, "2 values of 'Weight' for 3"),
        ({"Table": {"Weight": ["1", "much", "1"]}}, "'much'"),
        ({"Table": {"Weight": [1, np.nan, 1]}}, "Realization 1 has no value"),
        ({"Table": {"Real": [0, 1, 5], "Weight": [1, 1, 1]}}, "no row whose Real is 2"),
        ({"Table": {"Real": [0, 1, 1, 2], "Weight": [1, 1, 1, 1]}}, "2 rows whose Real is 1"),
    ],
)
def test_bad_weights_are_named(settings, words, messages):
    if "Table" in settings:
        settings = {"Table": table(**settings["Table"])}
    assert_refused(stack(units(3), **settings), messages, words)
