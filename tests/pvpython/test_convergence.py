import beds
import inputs
import numpy as np
import pytest
import reference
from outputs import assert_refused, cells, columns, totals
from paraview import simple as pv

BED = beds.Layers()


def test_the_curve_is_the_mean_entropy_of_the_first_realizations():
    values = inputs.related_units(seed=1, realizations=150, cells=30, units=4).astype(float)
    values[np.random.default_rng(2).random(values.shape) < 0.3] = np.nan
    values[:, 0], values[:, 1], values[:20, 2] = 1, np.nan, np.nan
    measure = pv.EnsembleConvergence(Input=inputs.components(values))
    table = columns(measure)
    assert table["Realizations"][[0, -1]].tolist() == [5, 150]
    expected = [np.nanmean(reference.entropy(values[: int(n)])) for n in table["Realizations"]]
    np.testing.assert_allclose(table["MeanEntropy"], expected)
    np.testing.assert_allclose(
        cells(measure, "EffectiveSampleSize")[2:], np.isfinite(values).sum(0)[2:]
    )
    for name in ("EntropyError", "EffectiveSampleSize", "RealizationsNeeded"):
        assert np.isnan(cells(measure, name)).tolist() == [cell == 1 for cell in range(30)]


def test_errors_fall_with_slope_minus_one_half():
    sizes = np.array([250, 1000, 4000])
    found = [columns(pv.EnsembleConvergence(Input=BED.ensemble(BED.sample(n, 3)))) for n in sizes]
    curve = found[-1]
    for name in ("MeanEntropyError", "CellEntropyError", "ProbabilityError"):
        large = curve["Realizations"] >= 100
        slope = np.polyfit(np.log(curve["Realizations"][large]), np.log(curve[name][large]), 1)[0]
        assert slope == pytest.approx(-0.5, abs=0.02)
    # The same holds between separate ensembles.
    errors = [table["MeanEntropyError"][-1] for table in found]
    assert np.polyfit(np.log(sizes), np.log(errors), 1)[0] == pytest.approx(-0.5, abs=0.05)


@pytest.mark.parametrize("memory", [0, 0.8])
def test_errors_match_the_scatter_of_repeated_ensembles(memory):
    maps, errors, tables = [], [], []
    for seed in range(60):
        measure = pv.EnsembleConvergence(Input=BED.ensemble(BED.sample(600, seed, memory)))
        maps.append(cells(measure, "Entropy"))
        errors.append(cells(measure, "EntropyError"))
        tables.append(totals(measure, 2))
    uncertain = np.mean(maps, 0) > 0.3
    ratio = np.sqrt(np.square(errors).mean(0)[uncertain].sum() / np.var(maps, 0)[uncertain].sum())
    assert ratio == pytest.approx(1, abs=0.2)
    claimed = np.mean([table["Mean entropy error"] for table in tables])
    # A chain's entropy settles faster than its units' shares, so there the claim is cautious.
    assert 0.8 < claimed / np.mean(maps, 1).std() < (1.5 if memory else 1.25)


def test_the_error_of_a_proportion():
    values = np.random.default_rng(4).random((400, 50)) < np.linspace(0.05, 0.95, 50)
    measure = pv.EnsembleConvergence(Input=inputs.components(values.astype(int)))
    p = values.mean(0)
    np.testing.assert_allclose(cells(measure, "ProbabilityError"), np.sqrt(p * (1 - p) / 400))
    np.testing.assert_allclose(
        cells(measure, "EntropyError"), cells(pv.CellEntropy(Input=measure), "EntropyError")
    )


@pytest.mark.parametrize("count", [1, 300])
def test_an_ar1_chain_has_a_nineteenth_of_its_length(count):
    length = 100_000 if count == 1 else 4000
    chain = beds.normal_draws(np.random.default_rng(5), (length, count), memory=0.9)
    sizes = cells(pv.EnsembleConvergence(Input=inputs.components(chain)), "EffectiveSampleSize")
    # Rounding to eight bins loses a little of the correlation.
    assert np.median(sizes) == pytest.approx(length / 19, rel=0.15)


def test_each_cell_has_its_own_effective_size():
    """A two-state chain that flips with chance q has a correlation of (1 - 2q)^lag."""
    chances = np.repeat([0.05, 0.25, 0.5], 100)
    values = np.cumsum(np.random.default_rng(6).random((4000, 300)) < chances, 0) % 2
    sizes = cells(pv.EnsembleConvergence(Input=inputs.components(values)), "EffectiveSampleSize")
    np.testing.assert_allclose(np.median(sizes.reshape(3, -1), 1), [4000 / 19, 4000 / 3, 4000], 0.1)


def test_one_slow_cell_among_many_is_found():
    random = np.random.default_rng(7)
    values = random.integers(0, 2, (2000, 3000))
    values[:, 5] = np.cumsum(random.random(2000) < 0.05) % 2
    sizes = cells(pv.EnsembleConvergence(Input=inputs.components(values)), "EffectiveSampleSize")
    assert np.flatnonzero(sizes < 2000).tolist() == [5]
    assert sizes[5] == pytest.approx(2000 / 19, rel=0.5)


def test_the_number_needed_gives_the_wanted_error(messages):
    pilot = pv.EnsembleConvergence(Input=BED.ensemble(BED.sample(300, 8)), WantedError=0.02)
    needed = totals(pilot, 2)
    larger = BED.ensemble(BED.sample(int(needed["Realizations needed everywhere"]), 9))
    assert cells(pv.CellEntropy(Input=larger), "EntropyError").max() == pytest.approx(0.02, 0.1)
    assert 300 < needed["Realizations needed"] < needed["Realizations needed everywhere"]
    pilot.WantedError = 0
    assert_refused(pilot, messages, "Wanted Error")
