import inputs
import numpy as np
import pytest
from numpy.testing import assert_allclose
from outputs import assert_refused, cells, columns, notes, points, totals
from paraview import simple as pv
from scipy import stats

SHAPE, SPACING = (6, 5, 4), (2, 3, 5)
PERCENTILES = {"Low10": 10, "Median": 50, "High90": 90}
RANDOM = np.random.default_rng(1)
# No grade is so near a cut-off that two bytes cannot tell its side.
GRADE = RANDOM.lognormal(-0.5, 0.9, (70, 120)).round(2)
GRADE[RANDOM.random(GRADE.shape) < 0.1] = np.nan
RHO = RANDOM.uniform(2.2, 3.4, GRADE.shape)
ROCK = RANDOM.choice(["sand", "ore", "shale"], GRADE.shape)
BENCH = np.arange(120) // 30


def model(grid=None, on="cells", **changed):
    arrays = {"au": GRADE.T, "rho": RHO.T, "rock": ROCK.T, "bench": BENCH} | changed
    grid = grid or inputs.image(SHAPE, spacing=SPACING)
    return inputs.source(inputs.with_arrays(grid, arrays, on))


def stacked(source=None, **settings):
    more = ["rho", "rock"]
    return pv.RealizationStack(Input=source or model(), Array="au", MoreArrays=more, **settings)


def plain(counted, volume=30, density=RHO):
    volumes = np.where(counted, volume, 0)
    found = {"Volume": volumes, "Mass": volumes * density, "Amount": volumes * density * GRADE}
    found = {name: np.nansum(values, axis=1) for name, values in found.items()}
    return found | {"Grade": found["Amount"] / found["Mass"]}


def assert_listed(proxy, expected, ending=""):
    listed = columns(proxy, 2)
    for name, values in expected.items():
        assert_allclose(listed[name + ending], values, rtol=3e-5, err_msg=name)


def assert_row(table, row, expected):
    for name, values in expected.items():
        assert table[f"{name}_Mean"][row] == pytest.approx(values.mean(), 3e-5)
        for label, percent in PERCENTILES.items():
            value = np.percentile(values, percent)
            assert table[f"{name}_{label}"][row] == pytest.approx(value, 3e-5)


@pytest.mark.parametrize("repeats", [np.ones(70, int), np.arange(70) % 4], ids=["equal", "weights"])
def test_tables_and_maps_are_numpys_of_the_repeated_realizations(repeats):
    stack = stacked(Weights=repeats.tolist())
    measure = pv.EnsembleTotals(Input=stack, DensityArray="rho", CutOffs=[0.5, 1, 0])
    assert_listed(measure, plain(GRADE >= 0.5))
    assert_listed(measure, plain(GRADE >= 1), " above 1")
    assert_allclose(columns(measure, 2)["Weight"], repeats / repeats.sum())

    curve = columns(measure, 3)
    assert curve["CutOff"].tolist() == [0, 0.5, 1]
    for row, cut_off in enumerate(curve["CutOff"]):
        assert_row(curve, row, {k: v.repeat(repeats) for k, v in plain(cut_off <= GRADE).items()})
    mass, summary = plain(GRADE >= 0.5)["Mass"].repeat(repeats), totals(measure)
    rows = ["Low mass (10th percentile)", "Median mass", "High mass (90th percentile)"]
    assert_allclose([summary[row] for row in rows], np.percentile(mass, [10, 50, 90]), 1e-5)
    assert summary["Standard deviation of mass"] == pytest.approx(mass.std(ddof=1), 1e-4)
    assert notes(measure)["Counted"] == "every cell where 'au' is 0.5 or above"

    grade = GRADE.repeat(repeats, axis=0)
    maps = {name: np.nanpercentile(grade, at, axis=0) for name, at in PERCENTILES.items()}
    maps |= {"Mean": np.nanmean(grade, 0), "StandardDeviation": np.nanstd(grade, 0, ddof=1)}
    maps["Chance"] = (grade >= 0.5).sum(0) / np.isfinite(grade).sum(0)
    for name, expected in maps.items():
        assert_allclose(cells(measure, name), expected, atol=3e-4, err_msg=name)


def test_importance_weights_give_the_percentiles_of_their_distribution():
    values = np.linspace(-5, 5, 1001)
    source = inputs.components(np.stack([values, values], axis=1))
    stack = pv.RealizationStack(Input=source, Weights=stats.norm.pdf(values).tolist())
    measure = pv.EnsembleTotals(Input=stack)
    low = stats.norm.ppf(0.1)
    assert totals(measure)["Low amount (10th percentile)"] == pytest.approx(2 * low, abs=0.02)
    assert_allclose(cells(measure, "High90"), -low, atol=0.01)


def test_without_cut_offs_all_counts_and_the_curve_has_round_numbers():
    measure = pv.EnsembleTotals(Input=model(), Array="au", Density=2.7)
    assert_listed(measure, plain(np.isfinite(GRADE), density=2.7))
    curve = columns(measure, 3)
    assert 10 <= len(curve["CutOff"]) <= 26 and curve["CutOff"][0] > np.nanmin(GRADE)
    assert np.array_equal(curve["CutOff"], curve["CutOff"].round(1))
    assert_row(curve, 3, plain(curve["CutOff"][3] <= GRADE, density=2.7))


def test_grades_within_units_and_by_shared_zones():
    names = np.array(["=top", 'say "x" & <y>', "", "deep"])[BENCH]
    measure = pv.EnsembleTotals(
        Input=model(bench=names),
        Array="au",
        DensityArray="rho",
        CutOffs=[0.3],
        Units=["ORE", "sand"],
        UnitArray="rock",
        Zones="bench",
    )
    counted = (GRADE >= 0.3) & (ROCK != "shale")
    assert_listed(measure, plain(counted))
    assert_listed(measure, plain(counted & (BENCH == 3)), " in deep")
    assert_allclose(cells(measure, "Chance"), counted.sum(0) / np.isfinite(GRADE).sum(0))
    zones = columns(measure, 4)
    assert zones["Zone"][[0, 1, 3]].tolist() == ["=top", "deep", "no zone"]
    for row, bench in enumerate([0, 3, 1, 2]):
        assert_row(zones, row, plain(counted & (bench == BENCH)))


def test_zones_that_differ_between_realizations():
    measure = pv.EnsembleTotals(Input=stacked(), DensityArray="rho", Zones="rock", CutOffs=[1, 0])
    zones = columns(measure, 4)
    assert len(zones["Zone"]) == 6
    for row, (rock, cut_off) in enumerate(zip(zones["Zone"], zones["CutOff"], strict=True)):
        assert_row(zones, row, plain((cut_off <= GRADE) & (rock == ROCK)))


def test_units_have_volume_and_mass_but_no_amount():
    measure = pv.EnsembleTotals(Input=stacked(), Array="rock", DensityArray="rho")
    assert_listed(measure, {"Volume": 3600, "Mass": 30 * RHO.sum(1)})
    assert_listed(measure, {"Volume": 30 * (ROCK == "ore").sum(1)}, " in ore")
    measure.Units = ["ore"]
    assert_listed(measure, {"Mass": 30 * (RHO * (ROCK == "ore")).sum(1)})
    assert_allclose(cells(measure, "Chance"), (ROCK == "ore").mean(0))
    assert "Amount" not in columns(measure, 2)


@pytest.mark.parametrize("density", [RHO[0], np.where(ROCK == "ore", 3100, 2650)])
def test_a_density_that_is_shared_or_in_whole_numbers(density):
    measure = pv.EnsembleTotals(Input=model(rho=density.T), Array="au", DensityArray="rho")
    assert_listed(measure, plain(np.isfinite(GRADE), density=density))


def test_values_without_a_density_are_left_out_with_a_warning(messages):
    gaps = RHO > 3.3
    source = model(rho=np.where(gaps, np.nan, RHO).T)
    measure = pv.EnsembleTotals(Input=source, Array="au", DensityArray="rho", CutOffs=[1])
    assert_listed(measure, plain((GRADE >= 1) & ~gaps))
    assert totals(measure)["Left out"] == ((GRADE >= 1) & gaps).sum()
    assert "'rho' is missing" in messages.take()


def test_hidden_and_cut_cells():
    hidden = np.arange(120) % 7 == 0
    stack = stacked(model(inputs.hiding(inputs.image(SHAPE, spacing=SPACING), hidden)))
    measure = pv.EnsembleTotals(Input=stack, DensityArray="rho", CutOffs=[0.5])
    assert_listed(measure, plain((GRADE >= 0.5) & ~hidden))
    for name in ("Chance", "Mean", "Median"):
        assert np.array_equal(np.isnan(cells(measure, name)), hidden)

    part = pv.Clip(Input=stack)
    part.ClipType.Origin, part.ClipType.Normal = [0, 0, 7], [0, 0, 1]
    measure.Input = part
    volume = np.array([30, 12, 0, 0])[BENCH]
    assert_listed(measure, plain((GRADE >= 0.5) & ~hidden, volume))


def test_points_share_out_their_cells():
    source = model(inputs.image((5, 4, 3), spacing=SPACING), on="points")
    measure = pv.EnsembleTotals(Input=source, Array="au", DensityArray="rho", CutOffs=[0.5])
    x, y, z = (np.r_[0.5, np.ones(count - 2), 0.5] for count in SHAPE)
    assert_listed(measure, plain(GRADE >= 0.5, 30 * np.einsum("k,j,i->kji", z, y, x).ravel()))
    assert_allclose(points(measure, "Median"), np.nanmedian(GRADE, 0), atol=3e-4)


def test_nothing_counts_outside_a_realizations_own_grid():
    grids = [
        inputs.with_arrays(inputs.image((n, 1, 1)), {"au": np.full(n, 1.5), "rock": np.full(n, 7)})
        for n in (4, 3, 2, 4)
    ]
    grade = pv.EnsembleTotals(Input=inputs.blocks(grids), Array="au", CutOffs=[1])
    assert_listed(grade, {"Amount": [6, 4.5, 3, 6]})
    assert_allclose(cells(grade, "Chance"), [1, 1, 0.75, 0.5])
    rock = pv.EnsembleTotals(Input=inputs.blocks(grids), Array="rock")
    assert_listed(rock, {"Volume": [4, 3, 2, 4], "Volume in 7": [4, 3, 2, 4]})


def test_the_ore_body_needs_no_stack():
    source = pv.LayerEnsembleSource(Model="Ore Body", Realizations=4, Dimensions=[20, 10, 15])
    measure = pv.EnsembleTotals(Input=source, DensityArray="Density", Zones="Lithology")
    tonnes = [
        24_000 * cells(source, "Density", time=r)[cells(source, "Lithology", time=r) == 3].sum()
        for r in range(4)
    ]
    assert_listed(measure, {"Mass": tonnes}, " in Lode")


@pytest.mark.parametrize(
    "settings, words",
    [
        ({"Density": 0}, ["Density is 0"]),
        ({"DensityArray": "sg"}, ["Density Array is 'sg'", "'rho'"]),
        ({"DensityArray": "rock"}, ["'rock' holds units"]),
        ({"DensityArray": "signed"}, ["'signed' is negative", "index 0"]),
        ({"Zones": "pit"}, ["Zones is 'pit'"]),
        ({"Units": ["coal"]}, ["'coal'", "shale"]),
        ({"CutOffs": [float("nan")]}, ["Cut Offs has nan"]),
        ({"CutOffs": list(range(201))}, ["limit is 200"]),
        ({"Array": "rock", "CutOffs": [1]}, ["only the units of 'rock'"]),
    ],
)
def test_bad_settings_are_refused(settings, words, messages):
    measure = pv.EnsembleTotals(Input=stacked(model(signed=BENCH - 1)))
    measure.UpdatePipeline()
    for name, value in settings.items():
        setattr(measure, name, value)
    assert_refused(measure, messages, *words)


def test_too_many_zones_are_refused(messages):
    grid = inputs.with_arrays(inputs.image((1001, 1, 1)), {"id": np.arange(1001)})
    source = inputs.components(RANDOM.random((3, 1001)), grid)
    assert_refused(pv.EnsembleTotals(Input=source, Zones="id"), messages, "more than 1000")
