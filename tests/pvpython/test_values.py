"""How the stack reads codes, labels, continuous values and missing data."""

import inputs
import numpy as np
import pytest
import reference
from outputs import assert_refused, cells, notes, output, totals
from paraview import simple as pv

VALUES = inputs.related_units(seed=2, realizations=70, cells=30, units=4)


def measured(values, **settings):
    stack = pv.RealizationStack(Input=inputs.components(values), **settings)
    return stack, pv.CellEntropy(Input=stack)


def one_cell(values, **settings):
    return measured(np.array(values)[:, None], **settings)


def units_of(entropy):
    data = output(entropy).GetCellData()
    names = (data.GetArrayName(i) for i in range(data.GetNumberOfArrays()))
    return [name.removeprefix("Probability_") for name in names if name.startswith("Probability_")]


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", "f4", "f8"])
def test_any_numeric_type(dtype):
    _, entropy = measured((VALUES * 40 + 3).astype(dtype))
    assert cells(entropy, "Entropy") == pytest.approx(reference.entropy(VALUES))
    assert units_of(entropy) == ["3", "43", "83", "123"]


def test_codes_may_be_sparse_negative_and_huge():
    codes = np.array([-7, 12, 2**62, 2**62 + 1])
    _, entropy = measured(codes[VALUES])
    assert units_of(entropy) == [str(code) for code in codes]
    assert cells(entropy, f"Probability_{2**62 + 1}") == pytest.approx((VALUES == 3).mean(0))


def test_float_codes_are_rounded():
    stack, entropy = one_cell([1.9999, 2.0, 2.0001, 2.0])
    assert (list(cells(entropy, "Entropy")), units_of(entropy)) == ([0], ["2"])
    assert totals(stack)["Values far from whole"] == 0

    blended = VALUES.astype(float)
    blended[:5, 0] = 1.6
    stack, entropy = measured(blended)
    assert totals(stack)["Values far from whole"] == 5
    assert cells(entropy, "Entropy") == pytest.approx(reference.entropy(np.rint(blended)))


def test_labels_as_people_type_them():
    labels = np.array(["Sand", "shale", "Coal", ""])[VALUES].astype("U8")
    labels[0] = np.char.add(" ", np.char.upper(labels[0]))
    stack, entropy = measured(labels)
    assert units_of(entropy) == ["Coal", "Sand", "shale"]
    expected = reference.entropy(np.where(VALUES == 3, np.nan, VALUES))
    assert cells(entropy, "Entropy") == pytest.approx(expected)
    assert "' COAL' as 'Coal'" in notes(stack)["Labels respelt"]

    stack.NoDataLabels = ["coal"]
    stack.MatchLabelCase = 0
    assert units_of(entropy) == ["Sand", "shale"]
    stack.MatchLabelCase = 1
    assert {"COAL", "Coal"} < set(units_of(entropy))


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        ("Grès", "GRÈS"),
        ("Песчаник", "песчаник"),
        ("Weißjura", "WEISSJURA"),
        ("Grès", "Gre\u0300s"),
        ("Black shale", "Black\u00a0shale\u00a0"),
    ],
)
def test_labels_in_any_alphabet_are_one_unit_however_they_are_typed(usual, other):
    _, entropy = one_cell([usual, usual, other, "Ton"])
    assert sorted(units_of(entropy)) == sorted([usual, "Ton"])
    assert cells(entropy, f"Probability_{usual}") == [0.75]


def test_accents_tell_labels_apart():
    assert len(units_of(one_cell(["Grès", "Gres"])[1])) == 2


def test_text_stays_text_in_a_saved_table(tmp_path):
    stack, _ = one_cell(['=1+1", "x', "b"], ValueType="Categorical")
    pv.SaveData(str(tmp_path / "summary.csv"), pv.OutputPort(stack, 1))
    assert "\n\"Code of =1+1', 'x\"," in (tmp_path / "summary.csv").read_text()


def named(names, row):
    data = inputs.with_arrays(inputs.image((30, 1, 1)), {"facies": row})
    return inputs.with_unit_names(data, "facies", names)


def test_unit_names_are_gathered_from_all_realizations(messages):
    sets = [named({0: "Sand"}, VALUES[0]), named({0: "Sand", 2: "Coal"}, VALUES[1])]
    assert units_of(pv.CellEntropy(Input=inputs.blocks(sets))) == ["Sand", "1", "Coal", "3"]
    sets.append(named({2: "Shale"}, VALUES[2]))
    assert_refused(pv.CellEntropy(Input=inputs.blocks(sets)), messages, "Realization 2", "'Coal'")


def test_units_merge(messages):
    stack, entropy = measured(VALUES, MergeUnits=["1", "ore", "3", "Ore", "*", "waste"])
    assert units_of(entropy) == ["waste", "ore"]
    assert cells(entropy, "Probability_ore") == pytest.approx((VALUES % 2).mean(0))
    assert (totals(stack)["Bits per value"], notes(stack)["Code of ore"]) == (1, "merged from 1, 3")

    stack.MergeUnits = ["3", "0"]
    assert cells(entropy, "Entropy") == pytest.approx(reference.entropy(VALUES % 3))
    stack.MergeUnits = ["7", "ore"]
    assert_refused(stack, messages, "'7'", "0, 1, 2, 3")


@pytest.mark.parametrize(
    "settings, edges_of",
    [
        ({}, lambda v: np.sort(v.ravel())[np.arange(1, 5) * v.size // 5]),
        ({"Binning": "Equal Width"}, lambda v: np.linspace(v.min(), v.max(), 6)[1:-1]),
        ({"Binning": "Logarithmic"}, lambda v: np.geomspace(v.min(), v.max(), 6)[1:-1]),
        ({"CutOffs": [2.5, 0.5]}, lambda _: [0.5, 2.5]),
    ],
)
def test_continuous_values_share_their_bin_edges(settings, edges_of):
    values = np.random.default_rng(3).lognormal(np.linspace(-1, 1, 30), 1, (70, 30))
    stack, entropy = measured(values, NumberOfBins=5, **settings)
    edges = edges_of(values)
    assert [totals(stack)[f"Bin edge {i + 1}"] for i in range(len(edges))] == pytest.approx(edges)
    assert cells(entropy, "Entropy") == pytest.approx(reference.entropy(np.digitize(values, edges)))


@pytest.mark.parametrize(
    "marker, dtype", [(-999, "i4"), (-999.9, "f4"), (1e33, "f8"), (np.nan, "f8")]
)
def test_missing_values_are_left_out_cell_by_cell(marker, dtype):
    values = np.array([[1, marker], [2, marker], [marker, marker], [marker, marker]], dtype)
    stack, entropy = measured(values, NoDataValues=[marker] if marker == marker else [])
    assert totals(stack)["Missing values"] == 6
    assert list(cells(entropy, "ValidCount")) == [2, 0]
    for name, value in {"Entropy": 1, "Probability_1": 0.5, "Cardinality": 2}.items():
        assert np.array_equal(cells(entropy, name), [value, np.nan], equal_nan=True)
    assert totals(entropy)["Mean entropy"] == 1


def test_hidden_cells_are_missing_and_their_filler_is_no_unit():
    grid = inputs.image((3, 1, 1))
    rows = [([1, 9, 9], [0, 1, 1]), ([2, 1, 9], [0, 0, 1]), ([9, 2, 9], [1, 0, 1])]
    sets = [inputs.with_arrays(inputs.hiding(grid, hidden), {"f": row}) for row, hidden in rows]
    entropy = pv.CellEntropy(Input=inputs.blocks(sets))
    assert np.array_equal(cells(entropy, "Entropy"), [1, 1, np.nan], equal_nan=True)
    assert units_of(entropy) == ["1", "2"]
    assert list(cells(entropy, "vtkGhostType") > 0) == [False, False, True]


@pytest.mark.parametrize(
    "values, settings, words",
    [
        (np.arange(600).reshape(2, 300), {}, "more than 250 different units"),
        (np.full((4, 2), np.nan), {}, "Every value"),
        (np.array([["a"], ["b"]]), {"ValueType": "Continuous"}, "text"),
        (np.array([[-0.5], [0.3]]), {"Binning": "Logarithmic"}, "-0.5"),
        (np.array([[0.5], [0.3]]), {"NumberOfBins": 1}, "Number Of Bins"),
    ],
)
def test_values_that_cannot_be_stacked(values, settings, words, messages):
    assert_refused(measured(values, **settings)[0], messages, words)
