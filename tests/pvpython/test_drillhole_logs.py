import csv

import inputs
import numpy as np
import pytest
from hole_tables import tables
from numpy.testing import assert_allclose
from outputs import assert_refused, cells, output, points
from paraview import simple as pv
from reading import drillholes, paths_of, write

LITHOLOGY = "BHID,FROM,TO,Unit\nA,40,100,Dacite\nA,0,12.5,cover\nA,12.5,30,DACITE\n"
ASSAYS = "Hole ID;From;To;Length;Au\nA;10;12,5;2,5;<0,02\nA;12,5;20;7,5;1,5\nA;20;21;1;-999\n"


def logged(tmp_path, *logs, **settings):
    reader = tables(tmp_path, **settings)
    reader.LogFile = [str(write(tmp_path / f"log{i}.csv", log)) for i, log in enumerate(logs)]
    return reader


def log_at(reader, log, depths, hole="A"):
    """Names for a log of units, and None where there is no value."""
    first = 0
    for name, (_, own) in paths_of(reader).items():
        if name == hole:
            break
        first += len(own)
    values = points(reader, log)[first + np.searchsorted(own, depths, "right") - 1]
    legend = output(reader).GetFieldData().GetAbstractArray(f"{log}_UnitNames")
    words = [legend.GetValue(i) for i in range(legend.GetNumberOfValues())] if legend else []
    names = dict(zip(map(float, words[::2]), words[1::2], strict=True))
    return [None if np.isnan(value) else names.get(value, value) for value in values]


def test_two_tables_with_their_own_intervals(tmp_path):
    reader = logged(tmp_path, LITHOLOGY, ASSAYS)
    depths = [0, 11, 12.5, 19, 20.5, 35, 100]
    assert log_at(reader, "Unit", depths) == ["cover"] * 2 + ["Dacite"] * 3 + [None, "Dacite"]
    assert log_at(reader, "Au", depths) == [None, 0.01, 1.5, 1.5, None, None, None]
    [(places, along)] = paths_of(reader).values()
    assert along.tolist() == [0, *np.repeat([10, 12.5, 20, 21, 30, 40], 2), 100]
    assert_allclose(places, [0, 0, 100] + np.outer(along, [0.5, 0, -np.sqrt(0.75)]), atol=1e-9)


def test_a_logged_hole_drills_the_same_cells(tmp_path):
    units = inputs.related_units(seed=1, realizations=30, cells=60, units=3)
    model = inputs.components(units, inputs.image((6, 1, 10), (-5, -5, 0), (10, 10, 10)))
    plain, with_log = (
        pv.DrillCampaignEntropy(Input=model, Paths=paths)
        for paths in (tables(tmp_path), logged(tmp_path, LITHOLOGY))
    )
    assert cells(plain, "Drilled").sum() > 9
    assert np.array_equal(cells(plain, "Drilled"), cells(with_log, "Drilled"))


@pytest.mark.parametrize("heading, metres", [("From,To", 3.048), ("From (m),To (m)", 10)])
def test_depths_have_the_surveys_unit_unless_they_say(heading, metres, tmp_path):
    survey = "BHID,AT (ft),DIP,AZ\nA,0,60,90\n"
    reader = logged(tmp_path, f"BHID,{heading},Au\nA,0,10,2\n", survey=survey, MapUnit="Metres")
    assert log_at(reader, "Au", [metres - 0.01, metres + 0.01]) == [2, None]


def test_unusual_names(tmp_path):
    log = "Von,Bis,MeasuredDepth,a<b\n0,5,7,=1+1\n"
    reader = logged(tmp_path, log, ColumnNames="from=Von, to=Bis")
    assert points(reader, "MeasuredDepth").tolist() == [0, 5, 5, 100]
    arrays = output(reader).GetPointData()
    found = [log_at(reader, arrays.GetArrayName(index), [1]) for index in (1, 2)]
    assert found == [[7], ["=1+1"]]


@pytest.mark.parametrize(
    "log, words",
    [
        (LITHOLOGY + "A,25,35,Dacite\n", ["log0.csv", "line 5", "25 to 35", "overlaps"]),
        (LITHOLOGY + "A,0,12.5,cover\n", ["line 5", "overlaps"]),
        (LITHOLOGY + "A,35,32,sand\n", ["line 5", "does not run down"]),
        (LITHOLOGY + "A,35,,sand\n", ["line 5", "TO has no value"]),
        ("BHID,FROM,TO,Au\nB,0,1,2\n", ["line 2", "such as B"]),
        ("BHID,FROM,TO\nA,0,1\n", ["no log beside"]),
        ("BHID,FROM,TO,Au,Au\nA,0,1,2,3\n", ["two columns are called Au"]),
        ("BHID,Von,Bis,Au\nA,0,1,2\n", ["log0.csv", "ColumnNames"]),
    ],
)
def test_bad_logs_are_refused(log, words, tmp_path, messages):
    assert_refused(logged(tmp_path, log), messages, *words)


def test_one_log_in_two_files(tmp_path, messages):
    reader = logged(tmp_path, LITHOLOGY, "BHID,FROM,TO,Unit\nA,30,35,vein\nA,35,40,Cover\n")
    assert log_at(reader, "Unit", [29, 31, 36]) == ["Dacite", "vein", "cover"]
    assert_refused(logged(tmp_path, LITHOLOGY, LITHOLOGY), messages, "log1.csv", "overlaps")
    numbers = "BHID,FROM,TO,Unit\nA,30,35,1\n"
    assert_refused(logged(tmp_path, LITHOLOGY, numbers), messages, "log1.csv", "numbers in another")


@pytest.mark.parametrize(
    "row, words",
    [
        ("B,0,5,1,1", "there is no hole B"),
        ("A,90,120,1,1", "runs past"),
        ("A,50,50,1,1", "no length"),
        ("A,50,51,1,lost", "Cu is left out"),
    ],
)
def test_what_is_left_out_gets_a_warning(row, words, tmp_path, messages):
    reader = logged(tmp_path, f"BHID,FROM,TO,Au,Cu\nA,0,5,2,3\n{row}\n")
    assert log_at(reader, "Au", [1]) == [2]
    shown = messages.take()
    assert all(word in shown for word in ("log0.csv", "line 3", words))


def test_rms_wells_that_code_their_units_differently(tmp_path):
    well = "1.0\nUnknown\n{} 1 2 25\n3\nZone DISC {}\nMD 1 lin\nPHIT 1 lin\n"
    rows = "1 2 20 2 20 0.3\n1 2 0 -999 0 0.1\n1 2 10 1 10 -999\n"
    wells = [("A", "1 Upper Reek 2 Coal"), ("B", "1 coal 2 Shale")]
    reader = drillholes(write(tmp_path / "a.w", "".join(well.format(*w) + rows for w in wells)))
    assert log_at(reader, "Zone", [0, 10, 20]) == [None, "Upper Reek", "Coal"]
    assert log_at(reader, "Zone", [0, 10, 20], "B") == [None, "Coal", "Shale"]
    assert log_at(reader, "PHIT", [0, 10, 20], "B") == [0.1, None, 0.3]


def test_wolf_pass(public_data):
    folder = public_data / "wells/wolfpass"
    reader = drillholes(
        folder / "Wolfpass_survey.csv",
        CollarFile=folder / "Wolfpass_collar.csv",
        LogFile=folder / "Wolfpass_WP_lith.csv",
        Holes="WP00*",
    )
    rows = csv.DictReader((folder / "Wolfpass_WP_lith.csv").read_text().splitlines())
    rows = [row for row in rows if row["BHID"].startswith("WP00")]
    assert len(rows) > 100
    for row in rows:
        middle = (float(row["FROM"]) + float(row["TO"])) / 2
        assert log_at(reader, "grouped_lith", [middle], row["BHID"]) == [
            row["grouped_lith"] or None
        ]
