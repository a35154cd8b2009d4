"""Stacks of several properties, and a continuous one's values."""

import forms
import inputs
import numpy as np
import pytest
import reference
from numpy.testing import assert_allclose
from outputs import assert_refused, cells, notes, totals
from paraview import simple as pv

GRID = inputs.image((5, 4, 3))
HOLE = [1.5, 1.5, 3, 1.5, 1.5, 0]
HOLE_CELLS = [46, 26, 6]


def ore_body(realizations=80):
    rock = inputs.related_units(1, realizations, 60, 3)
    return rock, rock + np.random.default_rng(1).lognormal(size=rock.shape)


def in_form(form, folder=None, **properties):
    if form == "components":
        return inputs.source(inputs.with_arrays(GRID, {k: v.T for k, v in properties.items()}))
    if form == "arrays":
        arrays = {
            f"{name}_{number:03}": row
            for name, values in properties.items()
            for number, row in enumerate(values, 1)
        }
        return inputs.source(inputs.with_arrays(GRID, arrays))
    data_sets = [
        inputs.with_arrays(GRID, dict(zip(properties, rows, strict=True)))
        for rows in zip(*properties.values(), strict=True)
    ]
    return inputs.blocks(data_sets) if form == "blocks" else inputs.series(data_sets, folder)


def shared_with(picked, values):
    return [reference.mutual_information(cell, picked) for cell in values.T]


@pytest.mark.parametrize("form", forms.FORMS)
@pytest.mark.parametrize("stacked", [True, False], ids=["stack", "straight"])
def test_one_property_tells_about_another(form, stacked, tmp_path):
    rock, grade = ore_body(20)
    source = in_form(form, tmp_path, ROCK=rock, AU=grade)
    if stacked:
        source = pv.RealizationStack(Input=source, Array="ROCK", MoreArrays=["AU"])
    classes = grade.ravel().argsort().argsort().reshape(grade.shape) // 150
    pick = pv.MutualInformation(
        Input=source, Array="AU", PickedArray="ROCK", Point=[2.5, 0.5, 0.5], Estimator="Plug-in"
    )
    assert_allclose(cells(pick, "MutualInformation"), shared_with(rock[:, 2], classes), atol=1e-9)
    pick.Array, pick.PickedArray = "rock", "AU"
    assert_allclose(cells(pick, "MutualInformation"), shared_with(classes[:, 2], rock), atol=1e-9)


@pytest.mark.parametrize("form", ["blocks", "arrays"])
@pytest.mark.parametrize(
    ("more", "kept"), [(["AU"], "'ROCK', 'AU'"), (["AU", "ROCK"], "'AU', 'ROCK'")]
)
def test_the_first_property_need_not_be_named(form, more, kept):
    rock, grade = ore_body(6)
    stack = pv.RealizationStack(Input=in_form(form, ROCK=rock, AU=grade), MoreArrays=more)
    assert notes(stack)["Properties"] == f"namely {kept}"


def test_a_further_property_of_many_whole_numbers_is_continuous():
    rock, grade = ore_body()
    source = in_form("components", ROCK=rock, PPM=(1000 * grade).astype(int))
    stack = pv.RealizationStack(Input=source, Array="ROCK", MoreArrays=["PPM"])
    assert notes(stack)["Units in PPM"].startswith("continuous")


def test_files_are_read_once_for_all_properties(tmp_path):
    rock, grade = ore_body(10)
    source = in_form("time steps", tmp_path, ROCK=rock, AU=grade, AG=2 * grade)
    source.UpdatePipeline()
    reads = forms.count_updates(source)
    stack = pv.RealizationStack(Input=source, Array="ROCK", MoreArrays=["AU", "AG"])
    assert totals(stack)["Properties"] == 3
    # Up to three more bring the series up to date, and back to its first step.
    assert 10 <= len(reads) <= 13


@pytest.mark.parametrize("logged", [["ROCK"], ["AU"], ["ROCK", "AU"]], ids="+".join)
def test_holes_see_the_logged_arrays(logged):
    rock, grade = ore_body(900)
    stack = pv.RealizationStack(
        Input=in_form("components", ROCK=rock, AU=grade),
        Array="AU",
        CutOffs=[2],
        MoreArrays=["ROCK"],
    )
    drill = pv.DrillPathEntropy(Input=stack, PathPoints=HOLE, LoggedArrays=logged)
    drill.Estimator = "Plug-in"
    ore = (grade >= 2).astype(float)
    logs = np.hstack([{"ROCK": rock, "AU": ore}[name][:, HOLE_CELLS] for name in logged])
    expected = [reference.plug_in(cell, logs) for cell in ore.T]
    assert_allclose(cells(drill, "ConditionalEntropy"), expected, atol=1e-9)


def test_a_hole_sees_values_and_not_only_classes():
    """The hole is always below the cut-off, yet its grade says whether the last cell is above."""
    grade = np.random.default_rng(2).random((400, 60))
    grade[:, 59] = grade[:, 26] + 0.5
    stack = pv.RealizationStack(Input=in_form("components", AU=grade), CutOffs=[1])
    drill = pv.DrillPathEntropy(Input=stack, PathPoints=HOLE)
    assert cells(drill, "ConditionalEntropy")[59] < 0.2
    assert notes(drill)["Holes see"] == "the values of 'AU'"
    drill.HolesSee = "Classes"
    assert cells(drill, "ConditionalEntropy")[59] == cells(drill, "Entropy")[59] > 0.99


def test_the_planner_and_the_profile_log_another_property():
    rock = np.random.default_rng(3).integers(0, 2, (200, 60))
    ore = np.tile(rock[:, [33]], 60)
    stack = pv.RealizationStack(
        Input=in_form("components", ROCK=rock, ORE=ore), Array="ORE", MoreArrays=["ROCK"]
    )
    columns = [[(x + 0.5, 2.5, 3), (x + 0.5, 2.5, 0)] for x in range(5)]
    plan = pv.DrillPlanner(
        Input=stack, Candidates=inputs.polylines(columns), NumberOfHoles=1, LoggedArrays=["ROCK"]
    )
    gains = cells(plan, "Gain")
    assert gains[3] > 0.9 and np.delete(gains, 3).max() < 0.05
    profile = pv.DrillPathProfile(Input=stack, PathPoints=np.ravel(columns[3]).tolist())
    profile.LoggedArrays = ["ROCK"]
    left = cells(profile, "RemainingEntropy").reshape(3, 3)
    assert left[:, 0].min() > 0.95 and left[:, 1:].max() < 0.1


def test_classes_are_named_by_their_range():
    grade = np.tile([[0.1], [0.5], [2.0], [3.0]], 60)
    stack = pv.RealizationStack(Input=in_form("components", AU=grade), CutOffs=[0.5, 2])
    measure = pv.CellEntropy(Input=stack)
    for name, share in (("below 0.5", 0.25), ("0.5 to below 2", 0.25), ("2 and above", 0.5)):
        assert_allclose(cells(measure, f"Probability_{name}"), share)
        assert totals(measure)[f"Expected volume of {name}"] == pytest.approx(60 * share)


def test_new_cut_offs_need_no_reading(tmp_path):
    grade = ore_body(12)[1].round(2).astype(np.float32)
    grade[grade < 0.6] = 0
    grade[0, :5] = np.nan
    stack = pv.RealizationStack(Input=in_form("time steps", tmp_path, AU=grade))
    measure = pv.CellEntropy(Input=stack)
    measure.UpdatePipeline()
    readings = forms.count_updates(stack.Input)
    for cut_off in (1e-9, 1.5, float(f"{grade[3, 7]:.2f}"), 1000):
        stack.CutOffs = [cut_off]
        above = (grade >= np.float32(cut_off)).sum(0) / (grade == grade).sum(0)
        assert_allclose(cells(measure, f"Probability_{cut_off:g} and above"), above)
    assert readings == []


def test_a_saved_stack_gives_new_classes_and_gaussian_gains(tmp_path):
    rock, grade = ore_body()
    grade[:, 30:] = np.exp(3 * np.random.default_rng(4).normal(size=(80, 30)))
    source = in_form("components", ROCK=rock, AU=grade)
    stack = pv.RealizationStack(Input=source, Array="ROCK", MoreArrays=["AU"])
    assert totals(stack)["Value error in AU"] < 1e-4 * grade.max() * 2
    pv.SaveData(str(tmp_path / "stack.vti"), stack)
    saved = pv.OpenDataFile(str(tmp_path / "stack.vti"))

    ore = pv.CellEntropy(Input=pv.RealizationStack(Input=saved, Array="AU", CutOffs=[1.5]))
    assert_allclose(cells(ore, "Probability_1.5 and above"), (grade >= 1.5).mean(0))
    for logarithms, values in ((0, grade), (1, np.log(grade))):
        gain = pv.GaussianInformationGain(
            Input=saved, Array="AU", PathPoints=HOLE, TakeLogarithms=logarithms
        )
        expected = np.log2(2 * np.pi * np.e * values.var(0, ddof=1)) / 2
        assert_allclose(cells(gain, "DifferentialEntropy"), expected, atol=2e-4)


def test_a_gaussian_filters_output_is_a_stack():
    grade = ore_body()[1]
    gain = pv.GaussianInformationGain(Input=in_form("components", AU=grade), PathPoints=HOLE)
    measure = pv.CellEntropy(Input=gain)
    shares = [value / 60 for row, value in totals(measure).items() if "Expected volume" in row]
    assert_allclose(shares, [1 / 8] * 8, atol=1e-3)


def test_values_take_two_bytes_and_can_be_left_out(messages):
    source = in_form("components", AU=ore_body(640)[1])
    kept, bare = (pv.RealizationStack(Input=source, KeepValues=keep) for keep in (1, 0))
    assert (totals(kept)["Size"] - totals(bare)["Size"]) * 1e6 == pytest.approx(60 * (1280 + 20))
    assert_refused(pv.GaussianInformationGain(Input=bare, PathPoints=HOLE), messages, "Keep Values")


def test_faults_are_named(messages):
    rock, grade = ore_body(6)
    uneven = in_form("arrays", ROCK=rock, AU=grade[:5])
    stack = pv.RealizationStack(Input=uneven, Array="ROCK", MoreArrays=["AU"])
    assert_refused(stack, messages, "5 realizations of 'AU_*', but 6")
    stack.MoreArrays = ["CU"]
    assert_refused(stack, messages, "no array 'CU'")
    stack.MoreArrays = []
    assert_refused(pv.CellEntropy(Input=stack, Array="AU"), messages, "only 'ROCK'", "More Arrays")
    assert_refused(pv.RealizationStack(Input=stack, CutOffs=[1]), messages, "no values of 'ROCK'")
    gain = pv.GaussianInformationGain(Input=stack, PathPoints=HOLE)
    assert_refused(gain, messages, "only the units of 'ROCK'")
