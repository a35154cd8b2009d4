import numpy as np
import pytest
from numpy.testing import assert_allclose
from outputs import assert_refused, output
from paraview import simple
from reading import drillholes, paths_of, write

COLLARS = "BHID,X,Y,Z,MaxDepth\nA,0,0,100,100\n"
SURVEY = "BHID,AT,DIP,AZ\nA,0,60,90\n"
END = (50, 0, 100 - 50 * np.sqrt(3))


def tables(tmp_path, survey=SURVEY, collars=COLLARS, **settings):
    collar_file = write(tmp_path / "collar.csv", collars)
    return drillholes(write(tmp_path / "survey.csv", survey), CollarFile=collar_file, **settings)


def end_of(reader, name="A"):
    return paths_of(reader)[name][0][-1]


@pytest.mark.parametrize(
    ("survey", "said"),
    [
        (SURVEY, "positive being down"),
        (SURVEY.replace("60", "-60"), "negative being down"),
        ("Hole ID,MD [m],Inclination,Azimuth\na,0,30,90\n", "from vertical"),
        ("Hole ID,Depth,Inclination,Azimuth\nA,0,-60,90\n", "negative being down"),
        ("\ufeffSurvey, May\r\n\r\nBRG;DIP;AT;BHID\r\n90,0;60,0;0;A\r\n;;;\r\n", "dip = DIP"),
        ("BHID;AT;DIP;AZ\nA;0.000;60.000;90.000\n", "dip = DIP"),
        ("BHID AT DIP AZ\n---- -- --- --\nA 0 60 90\n", "dip = DIP"),
        ("BHID AT (m) DIP AZ\nA 40 60 90\nA 10 60 90\n", "Above its first station"),
        ("BHID,AT,DIP,AZ\n,m,deg,deg\nA,0,60,90\nA,90000,60,90\nTotal,9,120,180\n", "the end"),
        (f"MD,Inc (rad),Azi (rad)\n0,{np.pi / 6},{np.pi / 2}\n", "from vertical"),
    ],
)
def test_conventions_give_one_hole_and_are_reported(tmp_path, survey, said):
    reader = tables(tmp_path, survey)
    assert_allclose(end_of(reader), END, atol=1e-9)
    assert paths_of(reader)["A"][1][[0, -1]].tolist() == [0, 100]
    assert said in str(reader.Conventions)


def test_hole_names_in_any_alphabet_match_in_any_case(tmp_path):
    files = SURVEY.replace("\nA,", "\nöst-1,"), COLLARS.replace("\nA,", "\nÖST-1,")
    assert_allclose(end_of(tables(tmp_path, *files, Holes="Öst*"), "ÖST-1"), END, atol=1e-9)


def test_overrides(tmp_path):
    assert end_of(tables(tmp_path, DipConvention="Negative Down"))[2] == pytest.approx(186.6025)
    assert end_of(tables(tmp_path, DipConvention="From Vertical"))[2] == pytest.approx(50)
    assert end_of(tables(tmp_path, VerticalAxis="Depth"))[2] == pytest.approx(-186.6025)
    feet = tables(tmp_path, DepthUnit="Feet", MapUnit="Metres")
    assert end_of(feet)[0] == pytest.approx(15.24)
    german = tables(
        tmp_path,
        "Bohrung,Teufe,Neigung,AZ\nA,0,60,90\n",
        COLLARS.replace("BHID", "Bohrung"),
        ColumnNames="hole=Bohrung, depth=Teufe, dip=Neigung",
    )
    assert_allclose(end_of(german), END, atol=1e-9)


def test_one_station(tmp_path, messages):
    files = "BHID,AT,DIP,AZ\nA,0,70,45\n", "BHID,X,Y,Z\nA,0,10,10\n"
    assert_refused(tables(tmp_path, *files), messages, "hole A", "DefaultLength")
    reader = tables(tmp_path, *files, DefaultLength=20)
    assert_allclose(end_of(reader), (4.837, 14.837, -8.794), atol=5e-4)


def test_a_survey_of_intervals_ends_with_the_last(tmp_path):
    survey = "BHID,FROM,TO,DIP,AZ\nA,0,40,60,90\nA,40,100,60,90\n"
    assert_allclose(end_of(tables(tmp_path, survey, "BHID,X,Y,Z\nA,0,0,100\n")), END, atol=1e-9)


def test_only_the_names_of_holes_must_be_utf8(tmp_path, messages):
    reader = tables(tmp_path, SURVEY.replace("DIP", "DIP (\u00b0)").encode("cp1252"))
    assert_allclose(end_of(reader), END, atol=1e-9)
    assert "dip = DIP (?)" in str(reader.Conventions)
    survey, collars = (text.replace("\nA", "\n\u00c5s") for text in (SURVEY, COLLARS))
    assert list(paths_of(tables(tmp_path, survey, collars))) == ["\u00c5s"]
    assert_refused(tables(tmp_path, survey.encode("cp1252"), collars), messages, "UTF-8")


def test_a_quarter_circle_is_followed_closely(tmp_path):
    survey = f"MD,Inc,Azi\n0,0,0\n{50 * np.pi},90,90\n"
    path = write(tmp_path / "A.csv", survey)
    reader = drillholes(path, UseCollarPosition=1, CollarPosition=[0, 5846925.3, 0])
    points, depths = paths_of(reader)["A"]
    assert_allclose(points[:, 0], 100 - 100 * np.cos(depths / 100), atol=1e-9)
    assert_allclose(points[:, 2], -100 * np.sin(depths / 100), atol=1e-9)
    assert (points[:, 1] == 5846925.3).all()
    middles = (points[1:] + points[:-1]) / 2
    assert 100 - np.hypot(middles[:, 0] - 100, middles[:, 2]).min() <= 0.001


def test_holes_missing_from_either_table_are_named(tmp_path, messages):
    reader = tables(tmp_path, SURVEY + "D,0,60,0\n", COLLARS + "B,5,5,0,30\nC,9,9,0,\n")
    assert list(paths_of(reader)) == ["A", "B"]
    assert end_of(reader, "B").tolist() == [5, 5, -30]
    shown = messages.take()
    for part in ("vertical: B", "length are left out: C", "collar are left out: D"):
        assert part in shown


def test_chosen_holes_keep_the_dip_sign_of_the_whole_table(tmp_path, messages):
    names = ["A1", "A2", "UP"]
    survey = "BHID,AT,DIP,AZ\nA1,0,-90,\nA2,0,-90,0\nUP,0,90,0\n"
    collars = "BHID,X,Y,Z,EOH\n" + "".join(f"{name},0,0,0,10\n" for name in names)
    assert list(paths_of(tables(tmp_path, survey, collars, Holes="a*"))) == names[:2]
    assert end_of(tables(tmp_path, survey, collars, Holes="UP"), "UP").tolist() == [0, 0, 10]
    assert_refused(tables(tmp_path, survey, collars, Holes="A1, A3"), messages, "A3")


def test_planned_holes_from_a_collar_table_alone(tmp_path):
    path = write(tmp_path / "plan.csv", "Hole,East,North,RL,Depth,Dip,Azi\nA,0,0,100,100,-60,90")
    assert_allclose(end_of(drillholes(path)), END, atol=1e-9)


PETREL = """# WELL TRACE FROM PETREL
# WELL NAME:              A
# WELL HEAD X-COORDINATE: 1.0 (m)
# DEPTH (Z, tvd_z) GIVEN IN {unit}-UNITS
#=====
 MD X Y Z TVD AZIM INCL
#=====
 0 1 2 0 0 0 0
 {depth} 1 2 -{depth} {depth} 0 0
"""


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("b.dev", PETREL.format(unit="m", depth=1020)),
        ("b.dev", PETREL.format(unit="ft", depth=1020 / 0.3048)),
        ("b.w", "1.0\nUnknown\nA 1 2 25\n1\nZone DISC 1 a 2 b\n1 2 0 -999\n1 2 1020 2\n"),
        ("b.txt", "WELLNAME: \u2018A\u2019\n1 2 0 0\n1 2 1020 1020\n-999\n"),
        ("b.dev", "X Y TVD MD\nName A\n1\t2\t0\t0\n1\t2\t1020\t1020\n"),
        ("A.dev", "1 2 0 0\n1 2 1020 1020\n"),
        ("A.xyz", "1 2 0\r\n1 2 -1020\r\n"),
        ("A.csv", "1;2;0,0\n1;2;-1020,0\n"),
        ("b.csv", "well,x,y,tvdss\nA,1,2,0\nA,1,2,1020\n"),
        ("b.csv", "well,md,x,y,z\nA,1020,1,2,-1020\nA,0,1,2,0\n"),
    ],
)
def test_every_trace_format_has_z_up(tmp_path, name, content):
    points, depths = paths_of(drillholes(write(tmp_path / name, content)))["A"]
    assert_allclose(points, [(1, 2, 0), (1, 2, -1020)])
    assert_allclose(depths, [0, 1020])


def test_several_wells_and_reloading(tmp_path):
    write(tmp_path / "w10.dev", "name C\n0 0 0 0\n0 0 5 5\nname D\n1 1 0 0\n1 1 5 5\n")
    write(tmp_path / "w2.dev", PETREL.format(unit="m", depth=9))
    reader = drillholes(tmp_path / "*.dev")
    assert list(paths_of(reader)) == ["A", "C", "D"]
    (tmp_path / "w10.dev").unlink()
    simple.ReloadFiles(reader)
    assert output(reader).GetNumberOfLines() == 1


@pytest.mark.parametrize(
    "well",
    [
        "1.0\nUndefined\n{name} {x} 2\n1\nMD 1 lin\n{x} 2 0 0\n{x} 2 9 9\n\n",
        "-- 'not a name'\nThe well \u2018{name}\u2019\n{x} 2 0 0\n{x} 2 9 9\n",
        "'{name}'\n{x} 2 0 0\n{x} 2 9 9\n",
        "Well name: {name}\n{x} 2 0 0\n{x} 2 9 9\n",
    ],
)
def test_wells_that_share_a_file_stay_apart(tmp_path, well):
    content = well.format(name="A-1", x=100) + well.format(name="B", x=500)
    reader = drillholes(write(tmp_path / "wells.txt", content))
    assert end_of(reader, "A-1").tolist() == [100, 2, -9]
    assert end_of(reader, "B").tolist() == [500, 2, -9]


@pytest.mark.parametrize(
    ("survey", "collars", "expected"),
    [
        (SURVEY + "A,50,-60,90\n", COLLARS, ["survey.csv", "DipConvention"]),
        (SURVEY + "A,50,120,90\n", COLLARS, ["survey.csv, line 3", "120"]),
        (SURVEY + "A,50,steep,90\n", COLLARS, ["line 3", '"steep"']),
        (SURVEY + "A,50,60", COLLARS, ["line 3", "azimuth"]),
        (SURVEY + "A,,,\n", COLLARS, ["line 3", "AT"]),
        (SURVEY + "A,1,050,60,90\n", COLLARS, ["line 3", "5 fields"]),
        ("BHID;AT;DIP;AZ\nA;0;60;90\nA;1.050;60;90\n", COLLARS, ["line 3", "thousands"]),
        ("BHID;AT;DIP;AZ\nA;0;60.5;90\nA;1,050;60;90\n", COLLARS, ["line 3", "thousands"]),
        (SURVEY + "A,x,x,x\nA,9,60,90\n", COLLARS, ["line 3"]),
        (SURVEY.replace("AT", "AT (ft)"), COLLARS, ["MapUnit"]),
        (SURVEY.replace("AZ", "Richtung"), COLLARS, ["azimuth", "ColumnNames"]),
        (SURVEY, COLLARS + "A,1,1,1,1\n", ["collar.csv, line 3", "another collar"]),
        (SURVEY, COLLARS.replace("\nA", "\nB"), ["collar.csv", "such as A"]),
        (SURVEY, "BHID,Longitude,Latitude,RL\nA,116,-28,300\n", ["collar.csv", "x and y"]),
    ],
)
def test_bad_tables(tmp_path, messages, survey, collars, expected):
    assert_refused(tables(tmp_path, survey, collars), messages, *expected)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (SURVEY, "CollarFile"),
        (COLLARS, "CollarFile"),
        ("1 2 0\n1 2 1020\n", "VerticalAxis"),
        ("x,y,tvdss\n1,2,0\n1,2,-1020\n", "VerticalAxis"),
        ("1 2 0\n1 2 -5\n1 2", "line 3"),
        ("Pozo,md,x,y,z\nA,0,0,0,0\nA,9,0,0,-9\nB,0,70,0,0\nB,9,70,0,-9\n", "ColumnNames"),
        (b"PK\3\4[Content_Types].xml", "CSV"),
        (b"\x1f\x8b\x08", "gzip"),
        ("1.0\nUnknown\nA 1 2\n1\nMD 1 lin\n1 2 0 0\n1 2 9", "line 7"),
        ("1.0\nUnknown\nA 1 2\n900000000\nMD 1 lin\n1 2 0 0\n", "line 6"),
        ("name A\n1 2 0 0\n1 2 9\n", "line 3"),
    ],
)
def test_bad_files(tmp_path, messages, content, expected):
    path = write(tmp_path / "well.txt", content)
    assert_refused(drillholes(path), messages, str(path), expected)


def test_file_open_fills_in_the_file_name(tmp_path):
    path = write(tmp_path / "A.dev", "1 2 0 0\n1 2 9 9\n")
    assert end_of(simple.OpenDataFile(str(path))).tolist() == [1, 2, -9]


@pytest.mark.parametrize(
    "names",
    [
        "Hole_ID,NAT_East,NAT_North,NAT_RL,Max_Depth,NAT_Azimuth,Dip",
        "Hole Number,UTM_East,UTM_North,Elevation (masl),Length (m),Azimuth (\u00b0),Dip (\u00b0)",
        "DHID,LocationX,LocationY,LocationZ,Length,Azimuth,Dip",
        "Hole,Collar_East,Collar_North,Collar_Elev,EOH_m,Collar_Azi,Collar_Dip",
    ],
)
def test_qualified_column_names(tmp_path, names):
    path = write(tmp_path / "a", names + "\nA,0,0,100,100,90,\u221260\n")
    assert_allclose(end_of(drillholes(path)), END, atol=1e-9)


def test_two_coordinate_systems_are_not_chosen_between(tmp_path, messages):
    text = "Hole,MGA_X,MGA_Y,Orig_X,Orig_Y,RL,Length,Azimuth,Dip\nA,9,9,0,0,100,100,90,60\n"
    path = write(tmp_path / "a", text)
    assert_refused(drillholes(path), messages, "x=MyColumn")
    assert_allclose(end_of(drillholes(path, ColumnNames="x=Orig_X, y=Orig_Y")), END, atol=1e-9)


def test_a_table_from_xtgeo_has_depths(tmp_path):
    path = write(tmp_path / "A.csv", "X_UTME,Y_UTMN,Z_TVDSS\n1,2,0\n1,2,100\n")
    assert end_of(drillholes(path)).tolist() == [1, 2, -100]
