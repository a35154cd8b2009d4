import csv

import beds
import inputs
import numpy as np
import pytest
from outputs import assert_refused, columns, notes, output, totals
from paraview import simple as pv

BED = beds.Layers(depths=(30, 60), wells=(2,))
UNITS = BED.sample(150, 1)


@pytest.fixture
def stack():
    return pv.RealizationStack(Input=BED.ensemble(UNITS))


def holes_at(*places):
    return inputs.polylines([BED.path((place, 100)) for place in places])


def campaign_gain(stack, paths):
    drill = pv.DrillCampaignEntropy(Input=stack, Paths=paths)
    return totals(drill)["Mean entropy reduction by volume"]


def test_the_outputs_agree_with_drill_campaign_entropy(stack):
    planner = pv.DrillPlanner(Input=stack)
    candidates, table, holes = (columns(planner, port) for port in range(3))
    np.testing.assert_array_equal(candidates["CollarX"], np.arange(25) + 0.5)
    for name, value in {"CollarZ": 0, "Length": 100, "Dip": 90, "Azimuth": 0}.items():
        assert set(candidates[name]) == {value}
    assert candidates["Gain"][7] == pytest.approx(campaign_gain(stack, holes_at(7)), rel=0.1)

    chosen = table["Candidate"].astype(int)
    assert candidates["Gain"][chosen[0]] > 0.97 * candidates["Gain"].max()
    assert candidates["Chosen"][chosen].tolist() == [1, 2, 3]
    assert holes["HoleId"].tolist() == table["HoleId"].tolist() == ["Plan-1", "Plan-2", "Plan-3"]
    np.testing.assert_allclose(table["CumulativeGain"], table["AddedGain"].cumsum())
    joint = campaign_gain(stack, planner[2])
    assert table["CumulativeGain"][-1] == pytest.approx(joint)
    assert 0 <= table["CumulativeLuck"][-1] < 0.05 * joint
    assert table["BeatsChance"].all()
    assert np.diff(np.sort(chosen)).min() > 3, "the same information is not drilled twice"


def test_simpler_plans(stack):
    table = columns(pv.DrillPlanner(Input=stack))
    np.testing.assert_allclose(table["EvenlySpacedGain"][0], campaign_gain(stack, holes_at(12)))
    assert table["EvenlySpacedGain"][2] == pytest.approx(
        campaign_gain(stack, holes_at(4, 12, 20)), rel=0.03
    )
    most = np.argsort(-BED.read(pv.CellEntropy(Input=stack), "Entropy").sum(1))[:3]
    np.testing.assert_allclose(
        table["HighestEntropyGain"][2], campaign_gain(stack, holes_at(*most))
    )
    assert table["CumulativeGain"][2] > table["HighestEntropyGain"][2]


def test_committed_holes_are_built_on(stack):
    free = columns(pv.DrillPlanner(Input=stack, NumberOfHoles=2))
    first, second = free["Candidate"].astype(int)
    planner = pv.DrillPlanner(Input=stack, NumberOfHoles=1, CommittedHoles=holes_at(first))
    assert columns(planner)["Candidate"].tolist() == [second]
    assert columns(planner, 0)["Gain"][first] == pytest.approx(0, abs=1e-9)
    assert totals(planner, 3)["Gain of committed holes"] == pytest.approx(
        campaign_gain(stack, holes_at(first))
    )


def test_a_target_weighs_the_cells(stack):
    weighted = inputs.with_cell_function(
        stack, "value", lambda x, y, z: np.where(x > 20, 1 + (z > -50), np.nan)
    )
    planner = pv.DrillPlanner(Input=weighted, NumberOfHoles=1, TargetArray="value")
    assert 20 < columns(planner)["CollarX"][0] < 25
    drill = pv.DrillCampaignEntropy(Input=weighted, Paths=holes_at(18))
    weights = np.nan_to_num(BED.read(drill, "value"))
    expected = np.average(BED.read(drill, "EntropyReduction"), weights=weights)
    assert columns(planner, 0)["Gain"][18] == pytest.approx(expected, rel=0.1)
    drill.TargetArray = "value"
    assert totals(drill)["Target gain"] == pytest.approx(expected)
    drill.Paths = planner[2]
    assert totals(drill)["Target gain"] == pytest.approx(columns(planner)["CumulativeGain"][0])


def test_the_users_own_plan_is_scored_as_ours_is(stack):
    planner = pv.DrillPlanner(Input=stack, CompareWith=holes_at(0, 1))
    table, summary = columns(planner), totals(planner, 3)
    own = [campaign_gain(stack, holes_at(0)), campaign_gain(stack, holes_at(0, 1)), np.nan]
    np.testing.assert_allclose(table["OwnHolesGain"], own)
    np.testing.assert_allclose(table["LeadOverOwnHoles"], table["CumulativeGain"] - own)
    assert 0 < table["LeadOverOwnHolesLow"][1] < table["LeadOverOwnHolesHigh"][1]
    assert summary["Lead over own holes"] == pytest.approx(summary["Gain"] - own[1])


def test_two_hundred_holes():
    units = np.random.default_rng(2).integers(0, 2, (8, 210 * 2))
    planner = pv.DrillPlanner(Input=inputs.components(units, inputs.image((15, 14, 2))))
    planner.NumberOfHoles = 200
    assert len(set(columns(planner)["Candidate"])) == 200


def test_large_cells_count_for_more():
    edges = np.cumsum([0, *[1] * 20, *[30] * 5])
    grid = inputs.rectilinear(edges, [0, 1], np.arange(-100, 1))
    ensemble = inputs.components(UNITS[:, :, ::-1].transpose(0, 2, 1).reshape(150, -1), grid)
    assert columns(pv.DrillPlanner(Input=ensemble, NumberOfHoles=1))["CollarX"][0] > 20


def test_a_fan_from_given_collars(stack):
    collars = inputs.source(inputs.with_arrays(output(holes_at(0)).NewInstance(), {}))
    output(collars).SetPoints(inputs.points_of([[5, 0.5, 0], [20, 0.5, 0]]))
    planner = pv.DrillPlanner(
        Input=stack, Candidates=collars, Azimuths=[90, 270], Dips=[80, 90], Lengths=[45, 90]
    )
    found = columns(planner, 0)
    rows = zip(
        *(found[name].round(6) for name in ("CollarX", "Azimuth", "Dip", "Length")), strict=True
    )
    bearings = [(90, 80), (270, 80), (0, 90)]
    assert set(rows) == {(x, *way, n) for x in (5, 20) for way in bearings for n in (45, 90)}
    east = [5 + 45 * np.cos(np.radians(80)), 0.5, -45 * np.sin(np.radians(80))]
    np.testing.assert_allclose(output(planner).GetPoint(1), east)
    assert columns(planner)["Length"][0] == pytest.approx(90)


def test_costs_and_the_budget(stack, messages):
    planner = pv.DrillPlanner(Input=stack, Lengths=[75, 100], CostPerHole=10, CostPerMetre=2)
    planner.RankBy, planner.Budget = "Gain Per Cost", 350
    table = columns(planner)
    assert table["Cost"].tolist() == [160, 160]
    assert table["CumulativeCost"].tolist() == [160, 320]
    assert "fits the Budget" in messages.take()
    assert "Budget" in notes(planner, 3)["Holes"]


def test_any_polylines_and_a_table_fit_for_a_spreadsheet(stack, tmp_path, messages):
    bent = [[3, 0.5, 0], [12, 0.5, -20], [12.5, 0.5, -100]]
    outside = [[50, 0, 0], [50, 0, -9]]
    paths = inputs.polylines([BED.path((2, 100)), bent, outside], ["old", '=1+2,"x"', "far"])
    planner = pv.DrillPlanner(Input=stack, Candidates=paths)
    assert totals(planner, 3)["Candidates outside the model"] == 1
    assert "no other candidate" in messages.take()
    pv.SaveData(str(tmp_path / "plan.csv"), planner[1])
    rows = list(csv.DictReader((tmp_path / "plan.csv").read_text().splitlines()))
    assert [row["Source"] for row in rows] == ["from =1+2,'x'", "from old"]
    assert float(rows[0]["ChanceBetterThanRunnerUp"]) > 0.99


def test_collars_keep_to_the_permitted_area():
    model = pv.LayerEnsembleSource(Realizations=60, Dimensions=[20, 16, 10])
    outer = [[100, 100, 9], [700, 100, 9], [100, 700, 9]]
    inner = [[200, 200, 9], [300, 200, 9], [300, 300, 9], [200, 300, 9], [200, 200, 9]]
    planner = pv.DrillPlanner(Input=model, NumberOfHoles=1)
    planner.PermittedArea = inputs.polylines([outer, inner])
    found = columns(planner, 0)
    middles = range(125, 700, 50)
    assert set(zip(found["CollarX"], found["CollarY"], strict=True)) == {
        (x, y)
        for x in middles
        for y in middles
        if x + y <= 800 and not (200 < x < 300 and 200 < y < 300)
    }
    planner.PermittedArea = pv.Plane(Origin=[0, 0, 0], Point1=[100, 0, 0], Point2=[0, 50, 0])
    assert columns(planner, 0)["CollarX"].tolist() == [25, 75]


@pytest.mark.parametrize("side", [25, 0.5])
def test_every_parcel_gets_a_candidate(side):
    model = pv.LayerEnsembleSource(Realizations=50, Dimensions=[50, 40, 5])
    corners = np.c_[41 + 90 * np.arange(10), 41 + 280 * np.arange(10) % 700]
    square = side * np.array([[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]])
    parcels = inputs.polylines([np.c_[corner + square, np.zeros(5)] for corner in corners])
    found = columns(pv.DrillPlanner(Input=model, PermittedArea=parcels, NumberOfHoles=1), 0)
    offsets = np.c_[found["CollarX"], found["CollarY"]][:, None] - corners
    inside = ((offsets >= 0) & (offsets <= side)).all(axis=2)
    assert inside.any(axis=0).all() and inside.any(axis=1).all()


@pytest.mark.parametrize("kind", inputs.GRID_KINDS)
def test_map_coordinates_and_hidden_ground_on_every_grid(kind):
    origin = (6_543_210.0, 7_654_321.0, -1700.0)
    grid = inputs.grid_of(kind, (25, 1, 100), origin, (10, 10, 2))
    above_ground = np.add.outer(np.arange(100), np.arange(25)) > 110
    values = UNITS[:, :, ::-1].transpose(0, 2, 1).reshape(150, -1)
    ensemble = inputs.components(values, inputs.hiding(grid, above_ground.ravel()))
    found = columns(pv.DrillPlanner(Input=ensemble, NumberOfHoles=1), 0)
    np.testing.assert_array_equal(found["CollarX"], origin[0] + 5 + 10 * np.arange(25))
    np.testing.assert_array_equal(found["CollarZ"], origin[2] + 2 * (~above_ground).sum(0))


def test_one_hole_resolves_the_planar_model():
    planner = pv.DrillPlanner(Input=pv.LayerEnsembleSource(Model="Planar", Dimensions=[30, 1, 100]))
    assert columns(planner)["ShareOfEntropy"] == pytest.approx([1, 1, 1], abs=0.01)
    assert columns(planner)["BeatsChance"].tolist() == [1, 0, 0]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"NumberOfHoles": 0}, "Number Of Holes is 0"),
        ({"NumberOfHoles": 201}, "from 1 to 200"),
        ({"NumberOfCollars": 10_001}, "10000 at most"),
        ({"Azimuths": list(range(360)), "Dips": [60, 70]}, "18000 candidate holes"),
        ({"Dips": [120]}, "A dip of 120"),
        ({"Dips": [-60]}, "a positive dip points down"),
        ({"Lengths": [0]}, "Lengths holds 0"),
        ({"Budget": -1}, "0 or more"),
        ({"RankBy": "Gain Per Cost", "CostPerMetre": 0}, "needs a Cost"),
        ({"TargetArray": "absent"}, "'absent'"),
    ],
)
def test_bad_settings(settings, words, stack, messages):
    assert_refused(pv.DrillPlanner(Input=stack, **settings), messages, words)


def test_bad_inputs(stack, messages):
    far = inputs.polylines([[[90, 0, 0], [99, 0, 0], [99, 9, 0]]])
    for name, words in {
        "PermittedArea": "No collar lies inside",
        "Candidates": "No candidate runs through",
        "CommittedHoles": "outside the model",
        "CompareWith": "outside the model",
    }.items():
        assert_refused(pv.DrillPlanner(Input=stack, **{name: far}), messages, words)
    for weight, words in {0: "The target is empty", -1: "is -1 at index 0"}.items():
        target = inputs.with_cell_function(stack, "w", lambda x, y, z, w=weight: w + 0 * x)
        assert_refused(pv.DrillPlanner(Input=target, TargetArray="w"), messages, words)
