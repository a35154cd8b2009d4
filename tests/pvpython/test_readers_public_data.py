"""The readers against the reference values in the manifest of the public data sets."""

import csv
import re

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from outputs import assert_refused, cells, output, points, totals
from paraview import simple
from reading import corners, drillholes, hidden, labels, paths_of, realizations, steps, volumes
from vtkmodules.util.numpy_support import vtk_to_numpy

DROGON = "ensembles/drogon/realization-{}/iter-0/eclipse/include/"
DROGON_GRID = DROGON.format(0) + "grid/drogon.grid"
NUMBER = r"-?[\d.]+(?:e-?\d+)?"


@pytest.fixture
def facts(public_data, monkeypatch):
    """Each file's reference values, with the data folder as the working folder."""
    monkeypatch.chdir(public_data)
    with open("MANIFEST.tsv") as file:
        return {row["local_path"]: row["facts"] for row in csv.DictReader(file, delimiter="\t")}


def after(text, start):
    """The numbers that follow some words, up to the next word."""
    found = re.search(re.escape(start) + r"([^a-wyzA-Z;]*)", text)[1].replace("..", " ")
    return [float(number) for number in re.findall(NUMBER, found)]


def assert_summary(values, text):
    """Checks the first "n=... counts {...}" or "n=... min=... max=... mean=..." of the text."""
    values = values[~np.isnan(values)]
    counts, *figures = re.search(
        r"counts \{(.*?)\}|min=(\S+) max=(\S+) mean=([^\s;]+)", text
    ).groups()
    if counts:
        expected = np.array(re.findall(NUMBER, counts), float).reshape(-1, 2)
        assert_allclose(np.transpose(np.unique(values, return_counts=True)), expected, rtol=1e-6)
    else:
        found = [values.min(), values.max(), values.mean(dtype=float)]
        assert_allclose(found, np.array(figures, float), rtol=2e-6)


def about(text, name):
    return text[re.search(rf"'{name}' |\b{name} (n=|\()", text).start() :]


@pytest.mark.parametrize(
    ("path", "settings"),
    [
        ("gslib/countline_3d/3d_grid.out", {}),
        ("gslib/countline_kt3d/kt3d.out", {}),
        ("gslib/nodims_griddef/grid2d_surf.dat", {"GridFile": "gslib/nodims_griddef/griddef.txt"}),
        ("gslib/title_free_text/maps.dat", {"Dimensions": [100, 100, 1]}),
        ("gslib/title_deesse_xz/ti_250x1x250.gslib", {}),
        ("gslib/geone_txt/ti_inc.txt", {}),
        ("gslib/gslibio_extended/extended_grid.gslib", {}),
        ("gslib/nodims_nodata/legacy_grid.gslib", {"Dimensions": [2, 2, 2]}),
    ],
)
def test_gslib(facts, messages, path, settings):
    if settings:
        assert_refused(realizations(path), messages, "Dimensions")
    reader = realizations(path, **settings)
    assert list(output(reader).GetExtent()[1::2]) == after(facts[path], "dims")
    for name in re.findall("'(.*?)'", facts[path]):
        assert_summary(cells(reader, name), about(facts[path], name))


def test_vtk(facts):
    for path in [path for path in facts if path.endswith((".vtk", ".vti", ".vtr"))]:
        reader = realizations(path)
        assert_allclose(output(reader).GetBounds(), after(facts[path], "bounds"), atol=0.005)
        for name in re.findall("'(.*?)'", facts[path]):
            values = (points if "POINT" in facts[path] else cells)(reader, name)
            assert_summary(values, about(facts[path], name))
    twin = "gslib/title_deesse_xz/ti_250x1x250"
    as_points = points(realizations(twin + ".vtk"), "facies")
    assert_array_equal(cells(realizations(twin + ".gslib"), "facies"), as_points)


def test_corner_point_grids(facts):
    checked = 0
    for path, text in facts.items():
        if not re.search(r"ZCORN -?\d|splitEnz|TOPS n=", text):
            continue
        checked += 1
        reader = realizations(path)
        cell_corners = corners(reader) * (1, 1, -1)
        assert len(cell_corners) == np.prod(after(text, "dims"))
        assert (~hidden(reader)).sum() == (
            after(text, "active=")[0] if "active=" in text else len(cell_corners)
        )
        assert volumes(reader).sum() > 0
        if depths := re.search(rf"(?:ZCORN|depth) (-?[\d.]+?)\.\.({NUMBER})", text):
            found = cell_corners[..., 2].min(), cell_corners[..., 2].max()
            assert_allclose(found, np.array(depths.groups(), float), atol=1e-3)
        if "first cell (" in text:
            first = after(text, "first cell")
            first[:2] = after(text, "after MAPAXES") if "after MAPAXES" in text else first[:2]
            assert_allclose(cell_corners[0].mean(axis=0), first, rtol=0, atol=1e-3)
        if "last cell" in text and "after MAPAXES" not in text:
            assert_allclose(cell_corners[-1].mean(axis=0), after(text, "last cell"), atol=1e-3)
        for name in re.findall(r"\b(PORO|PERMX|SATNUM|Layer) (?:n=|\(byte)", text):
            assert_summary(cells(reader, name), about(text, name))
    assert checked == 13


def test_one_grid_in_several_encodings(facts):
    for folder, names in {
        "banal6": ["banal6.grdecl", "banal6.roff", "banal6.roffasc"],
        "emerald_endian": ["emerald_bigend.roffbin", "emerald_litend.roffbin"],
        "simpleb8_egrid": ["E100_BO.EGRID", "E100_BO.FEGRID"],
        "nested_include": ["regular27cell.grdecl", "regular27cell.DATA"],
    }.items():
        first, *others = [corners(realizations(f"cornerpoint/{folder}/{name}")) for name in names]
        for other in others:
            assert_allclose(other, first, rtol=0, atol=1e-3)


def test_init_files_of_simulators(facts):
    def read(run):
        return realizations(f"cornerpoint/{run}.INIT", GridFile=f"cornerpoint/{run}.EGRID")

    refined = read("init_lgr/LGR_TESTMOD")
    for name in ("SATNUM", "PVTNUM", "EQLNUM", "FIPNUM", "ENDNUM"):
        assert (cells(refined, name) >= 1).sum() == 30
    assert (cells(refined, "PORO") == 0.25).all()
    dropped = read("init_porv/IX_BO")
    assert np.flatnonzero(hidden(dropped)).tolist() == [8, 20]
    assert_allclose(cells(dropped, "PORO")[7:10], [0.23855256, np.nan, 0.22857207], rtol=1e-6)
    dual = read("init_dual/TEST_DP")
    assert np.flatnonzero(hidden(dual)).tolist() == [2, 11]
    assert_allclose(cells(dual, "PORO")[3:7], [0.13, 0.14, np.nan, 0.16], rtol=1e-6)
    assert_allclose(cells(dual, "PORO_FRACTURE")[3:7], [0.28, 0.29, 0.30, 0.31], rtol=1e-6)


def test_reek_facies_and_its_well(facts):
    folder = "cornerpoint/reek_facies_well/"
    path = folder + "reek_sim_facies2.roff"
    reader = realizations(path, GridFile=folder + "reek_sim_grid.roff")
    assert_summary(cells(reader, "FACIES"), facts[path])
    assert_summary(cells(reader, "FACIES")[: 40 * 64], facts[path].split("top layer")[1])
    twice = simple.GroupDatasets(Input=[reader, realizations(path, GridFile=reader.GridFile)])
    active = ~hidden(reader)
    coarse = cells(simple.CellEntropy(twice), "Probability_COARSESAND")
    assert_array_equal(coarse[active], cells(reader, "FACIES")[active] == 2)
    drilled = simple.DrillCampaignEntropy(twice, Paths=drillholes(folder + "OP_6.w"))
    assert totals(drilled)["Drilled cells"] > 0


def entropy_of(reader, text, **stack):
    """Checks the ensemble's summary, and returns its entropy map."""
    assert steps(reader) == after(text, "realizations=")[0]
    entropy = simple.CellEntropy(simple.RealizationStack(reader, **stack))
    assert totals(entropy)["Cells with data"] == after(text, "cells=")[0]
    assert totals(entropy)["Uncertain cells"] == after(text, "entropy>0=")[0]
    assert totals(entropy)["Mean entropy"] == pytest.approx(after(text, "mean=")[0], abs=1e-6)
    return cells(entropy, "Entropy")


def assert_pair(reader, text, first, second):
    """Checks the ensemble's joint measures between two cells, given by their numbers."""
    bounds = np.zeros(6)
    output(reader).GetCellBounds(first, bounds)
    shared = simple.MutualInformation(
        reader, Point=bounds.reshape(3, 2).mean(axis=1).tolist(), Estimator="Plug-in"
    )
    for name, label in {
        "MutualInformation": "I(A;B)=",
        "JointEntropy": "H(A,B)=",
        "ConditionalEntropy": "H(B|A)=",
    }.items():
        assert cells(shared, name)[second] == pytest.approx(after(text, label)[0], abs=1e-6)


def test_drogon(facts, tmp_path):
    reader = realizations(DROGON.format("*") + "regions/drogon.satnum", GridFile=DROGON_GRID)
    for step in range(100):
        text = facts[DROGON.format(step) + "regions/drogon.satnum"]
        assert_summary(cells(reader, "SATNUM", time=step), text)
    entropy = entropy_of(reader, facts["ensembles/drogon/"]).reshape(32, 73, 46)
    assert_allclose(entropy[0, 61, 35:37], [2.292676, 1.634173], atol=1e-6)
    centres = corners(reader).reshape(32, 73, 46, 8, 3).mean(axis=3)
    assert_pair(reader, facts["ensembles/drogon/"], 61 * 46 + 35, 61 * 46 + 36)

    x, y, _ = centres[16, 40, 20]
    (tmp_path / "A.dev").write_text(f"{x} {y} 0 0\n{x} {y} 2100 2100\n")
    drilled = simple.DrillCampaignEntropy(reader, Paths=drillholes(tmp_path / "A.dev"))
    assert cells(drilled, "Drilled").reshape(32, 73, 46)[16, 40, 20] == 1


def test_drogon_porosity(facts, messages):
    pattern = DROGON.format("*") + "grid/drogon.poro"
    assert_refused(
        realizations(pattern, GridFile=DROGON_GRID), messages, "realization-3", "85 more"
    )
    reader = realizations(pattern, GridFile=DROGON_GRID, SkipIncompleteFolders=1)
    for step in range(3):
        assert_summary(cells(reader, "PORO", time=step), facts[pattern.replace("*", str(step))])
    assert "lack the file" in messages.take()


def test_snake_oil(facts):
    folder = "ensembles/snake_oil/"
    reader = realizations(folder + "poro*.grdecl", GridFile=folder + "CASE.EGRID")
    for step in range(10):
        assert_summary(cells(reader, "PORO", time=step), facts[f"{folder}poro{step}.grdecl"])
    stack = np.array([cells(reader, "PORO", time=step) for step in range(10)])
    assert_allclose([stack.mean(), stack.std(axis=0).mean()], [0.679465, 0.227852], atol=1e-6)


def test_files_that_are_part_of_a_model_say_what_they_lack(facts, messages):
    assert_refused(realizations("gslib/nodims_griddef/griddef.txt"), messages, "GridFile")
    for path in [path for path in facts if path.endswith("_faults.grdecl")]:
        assert_refused(realizations(path), messages, path, "grid")


def test_voxets(facts):
    reader = realizations("ensembles/hamersley_voxet/*.vo")
    for step in range(10):
        path = f"ensembles/hamersley_voxet/simpHamUncf-perturbed-100-my-{step}-103x113x33.vop1"
        values = output(reader, time=step).GetCellData().GetScalars()
        assert_summary(vtk_to_numpy(values), facts[path])
    entropy = entropy_of(reader, facts["ensembles/hamersley_voxet/"]).reshape(33, 113, 103)
    # The reference indices are in stored order, which runs down y and z.
    assert_allclose(entropy[::-1, ::-1][6, 55, 101:103], [1.721928, 2.246439], atol=1e-6)
    first = np.ravel_multi_index((32 - 6, 112 - 55, 102), entropy.shape)
    assert_pair(reader, facts["ensembles/hamersley_voxet/"], first, first - 1)
    box = (500057, 603028, 7455348, 7567953, -7000, 1200)
    assert_allclose(output(reader).GetBounds(), box, rtol=0, atol=1e-3)
    path = "voxet/scalar_field/simpHamUncf-perturbed-100-sc-0-103x113x33.vo"
    values = cells(realizations(path), "ScalarField")
    assert_summary(values, facts[path + "p1"])
    assert np.isnan(values[-103 * 113 :]).all()


def test_mps_stack(facts, messages):
    path = "ensembles/mps500_npz/MPS_Training_image_and_Realizations_500.npz"
    assert_refused(realizations(path), messages, "Set Array")
    image = realizations(path, Array="array1", AxisOrder="YX")
    assert_summary(cells(image, "array1"), facts[path])
    reader = realizations(path, Array="array2", AxisOrder="YX", RealizationAxis="Last")
    entropy = entropy_of(reader, facts["ensembles/mps500_npz/"]).reshape(128, 128)
    assert_allclose(entropy[82, 70:72], [0.969769, 0.955168], atol=1e-6)
    assert_pair(reader, facts["ensembles/mps500_npz/"], 82 * 128 + 70, 82 * 128 + 71)


def test_numpy(facts, messages):
    for path, settings in {
        "npy/noddy_block/noddy_block.npy": {"AxisOrder": "XYZ"},
        "npy/gempy_float32/sandstone_lith.npy": {"Preset": "GemPy", "Dimensions": [50] * 3},
        "npy/archpy_bool_mask/Exemple_3.msk.npy": {"Preset": "ArchPy"},
    }.items():
        assert_refused(realizations(path), messages, "AxisOrder")
        values = output(realizations(path, **settings)).GetCellData().GetScalars()
        assert_summary(vtk_to_numpy(values), facts[path])
    path = "npy/gempy_lith_block/Tutorial_ch1-9a_Fault_relations_lith_block.npy"
    reader = realizations(path)
    values = cells(reader, "Lithology").round()
    assert_summary(values, facts[path].split("rounded")[1])
    assert (set(values[:2500]), set(values[-2500:])) == ({0}, {2})
    assert output(reader).GetBounds() == (0, 1000, 0, 1000, -1000, 0)


def test_noddy(facts):
    reader = realizations("noddy/test/test.g12")
    assert_summary(cells(reader, "Lithology"), facts["noddy/test/test.g12"])
    assert set(cells(reader, "Lithology")[-62 * 47 :]) == {17}
    assert output(reader).GetBounds() == (-1200, 11200, -1200, 8200, 0, 5000)


def test_block_models(facts):
    for path in [path for path in facts if path.startswith("blockcsv")]:
        reader = realizations(path)
        data, text = output(reader), facts[path]
        assert list(data.GetExtent()[1::2]) == after(text, "lattice")
        assert list(data.GetSpacing()) == after(text, "spacing")
        assert_allclose(data.GetOrigin() + np.array(data.GetSpacing()) / 2, after(text, "centre"))
        assert (~hidden(reader)).sum() == after(text, "rows=")[0]
        if "Lith" in text:
            assert labels(reader, "Lith").count("LMS1") == 701
        else:
            assert_summary(cells(reader, "Au_OK"), about(text, "Au_OK"))


@pytest.mark.parametrize(
    ("survey", "collars", "holes", "warned"),
    [
        ("wolfpass/Wolfpass_survey.csv", "wolfpass/Wolfpass_collar.csv", 55, []),
        (
            "dh2loop/DB_Survey_Export.csv",
            "dh2loop/DB_Collar_Export.csv",
            132,
            ["vertical", "collar"],
        ),
    ],
)
def test_collars_and_surveys(facts, messages, survey, collars, holes, warned):
    paths = paths_of(drillholes("wells/" + survey, CollarFile="wells/" + collars))
    shown = messages.take()
    assert shown.count("Warning") == len(warned)
    assert all(word in shown for word in warned)
    assert len(paths) == holes
    stations = re.findall(r"hole (\S+) \(.*? MD (\S+) = \((.*?)\)", facts["wells/" + survey])
    assert len(stations) == 2
    for name, depth, position in stations:
        found, depths = paths[name]
        at = np.abs(depths - float(depth)).argmin()
        assert_allclose(found[at], np.array(position.split(","), float), rtol=0, atol=1e-3)


@pytest.mark.parametrize(
    ("path", "last", "up"),
    [
        ("cornerpoint/reek_facies_well/OP_6.w", "last", -1),
        ("wells/petrel_dev/test_well.dev", "last XYZ in file", 1),
        ("wells/resinsight_dev/wellpath_a.dev", "last", -1),
        ("wells/xyz_tables/test_well.dat", "last", 1),
        ("wells/xyz_tables/test_well.txt", "last", 1),
    ],
)
def test_traces(facts, path, last, up):
    [(found, depths)] = paths_of(drillholes(path)).values()
    text = facts[path].replace("stations=", "points=").replace("MD 0..", "length ")
    assert len(found) == after(text, "points=")[0]
    assert_allclose(found[-1] * (1, 1, up), after(text, last)[:3], rtol=0, atol=1e-3)
    assert depths[-1] == pytest.approx(after(text, "length")[0], abs=1e-3)


@pytest.mark.parametrize(
    ("name", "metres"), [("Well_Surveys_Projected_to_TD.csv", 1), ("well9.csv", 0.3048)]
)
def test_single_surveys(facts, messages, name, metres):
    path = "wells/md_inc_azi/" + name
    assert_refused(drillholes(path), messages, "CollarPosition")
    [(found, _)] = paths_of(drillholes(path, UseCollarPosition=1)).values()
    assert_allclose(found[-1] * (1, 1, -1) / metres, after(facts[path], "north,TVD"), atol=1e-3)


@pytest.mark.parametrize("name", ["wolfpass/Wolfpass_WP_lith", "dh2loop/DB_Lithology_Export"])
def test_interval_logs_lack_directions(facts, messages, name):
    assert_refused(drillholes(f"wells/{name}.csv"), messages, "dip, azimuth")
