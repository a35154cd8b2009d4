"""Copies and chains among the realizations give no false gain; independent ones lose nothing."""

import beds
import inputs
import numpy as np
import pytest
from outputs import cells, columns, notes, totals
from paraview import simple as pv
from scipy import signal

BEDS = {"layers": beds.Layers(), "facies": beds.Facies()}


def dependent(bed, kind, seed):
    """Realizations in which the first hole's log is unrelated to the other cells."""
    hole = bed.holes[:1]
    random = np.random.default_rng(seed)
    if "chain" in kind:
        units = beds.unrelated_to(hole, bed, 1000, seed, memory=0.9)
    else:
        units = beds.unrelated_to(hole, bed, 200, seed)
    order = {
        "in a row": np.repeat(range(200), 3),
        "listed three times": np.tile(range(200), 3),
        "resampled": random.integers(0, 200, 200),
        "resampled often": random.integers(0, 100, 1000),
        "chain": np.arange(1000),
        "chain with rejections": np.cumsum(random.random(2000) < 0.3),
        "interleaved chains": np.arange(1000).reshape(10, 100).T.ravel(),
    }
    return units[order[kind]]


KINDS = ["in a row", "listed three times", "resampled", "resampled often"]
KINDS += ["chain", "chain with rejections", "interleaved chains"]


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", BEDS)
def test_false_gain(name, kind, seed):
    bed = BEDS[name]
    assert beds.false_gain(bed, dependent(bed, kind, seed), bed.holes[:1]) < 0.025


def hidden_relatives(model, kind, size, seed):
    """Two unrelated parts side by side, with the same copying or chain, in no order."""
    random = np.random.default_rng([seed, size])
    noise = random.standard_normal((size, 2 * PARAMETERS[model]))
    parent = np.arange(size) // 3 if kind == "threes" else random.integers(0, 6, size)
    if kind == "chain":
        latent = beds.normal_draws(random, noise.shape, memory=0.9)
    else:
        parents = random.standard_normal((size + 6, noise.shape[1]))[parent]
        latent = parents + (0 if kind == "changed cells" else 0.15) * noise
    units = np.hstack([model(part) for part in np.split(latent, 2, axis=1)])
    if kind == "changed cells":
        changed = random.random(units.shape) < 0.04
        units[changed] = random.integers(0, 3, changed.sum())
    return random.permutation(units)


def patches(latent):
    field = signal.lfilter([0.6], [1, -0.8], latent, axis=1)
    return np.digitize(field, [-0.4, 0.5])


def horizons(latent):
    """Two surfaces of six waves each, in a section of 25 by 24 cells."""
    waves = (
        np.cos(np.outer(range(6), np.linspace(0, np.pi, 25))) / np.sqrt(np.arange(1, 7))[:, None]
    )
    depths = [[8], [16]] + 2 * latent.reshape(-1, 2, 6) @ waves
    return (depths[..., None] < np.arange(24)).sum(1).reshape(len(latent), -1)


PARAMETERS = {patches: 600, horizons: 12}
RELATIVES = ["changed cells", "noise", "threes", "chain"]


@pytest.mark.parametrize("size", [5, 10, 20, 50, 300])
@pytest.mark.parametrize("kind", RELATIVES)
@pytest.mark.parametrize("model", PARAMETERS)
def test_noisy_copies_and_shuffled_chains_lose_little_to_a_pick(model, kind, size):
    lost = [
        beds.lost_to_picks(
            inputs.components(hidden_relatives(model, kind, size, seed)),
            [8, 184, 304, 496],
            slice(600, None),
        )
        for seed in range(6 if size < 50 else 2)
    ]
    assert np.mean(lost) < 0.05


# Among fewer realizations, relatives may pass for independent.
SIZES = {patches: [10, 20, 50, 300], horizons: [120, 300]}


@pytest.mark.parametrize("kind", RELATIVES)
@pytest.mark.parametrize(("model", "size"), [(model, n) for model in SIZES for n in SIZES[model]])
def test_and_little_to_a_hole(model, kind, size):
    lost = []
    for seed in range(6 if size < 50 else 3):
        units = hidden_relatives(model, kind, size, seed)[:, 576:]
        drill = pv.DrillPathEntropy(
            Input=inputs.components(units, inputs.image((24, 26, 1))),
            PathPoints=[0, 0.5, 0.5, 24, 0.5, 0.5],
        )
        left, entropy = (
            cells(drill, name)[24:].sum() for name in ("ConditionalEntropy", "Entropy")
        )
        lost.append(1 - left / entropy)
    assert np.mean(lost) < 0.05


def test_the_stack_lists_the_families_of_a_large_ensemble():
    random = np.random.default_rng(8)
    parent = random.integers(0, 7, 3000)
    grades = random.normal(size=(7, 200))[parent] + random.normal(0, 0.1, (3000, 200))
    groups = columns(pv.RealizationStack(Input=inputs.components(grades)), 2)["Group"]
    np.testing.assert_equal(groups, np.unique(parent, return_index=True)[1][parent])


def test_a_shuffled_chain_is_worth_what_it_was():
    chain = beds.normal_draws(np.random.default_rng(9), (1000, 1500), memory=0.8)
    shuffled = inputs.components(np.random.default_rng(10).permutation(chain))
    sizes = cells(pv.EnsembleConvergence(Input=shuffled), "EffectiveSampleSize")
    assert np.median(sizes) == pytest.approx(1000 / 9, rel=0.15)


def test_without_the_allowance_copies_do_fool_the_forecast():
    bed = BEDS["facies"]
    drill = pv.DrillPathEntropy(
        Input=bed.ensemble(dependent(bed, "in a row", 1)),
        PathPoints=np.ravel(bed.path(bed.holes[0])),
        AssumeIndependent=1,
    )
    assert totals(drill)["Share of entropy removed"] > 0.2


def test_copies_change_no_answer():
    bed = BEDS["layers"]
    units = bed.sample(100, 3)
    found = []
    for sample in (units, np.repeat(units, 3, axis=0)):
        ensemble = bed.ensemble(sample)
        pick = pv.MutualInformation(Input=ensemble, Point=[10.5, 0.5, -33.5])
        found.append(
            [
                cells(pv.CellEntropy(Input=ensemble), "EntropyError"),
                cells(pick, "NoiseFloor"),
                bed.estimate(ensemble, bed.holes[:2])[1].ravel(),
            ]
        )
    np.testing.assert_allclose(*found, atol=1e-4)
    assert totals(pick)["Effective sample size"] == pytest.approx(100)
    assert "200 are copies" in notes(pv.RealizationStack(Input=ensemble))["Effective sample size"]


def test_a_chain_still_shows_what_is_real():
    bed = BEDS["layers"]
    ensemble = bed.ensemble(bed.sample(1000, 4, memory=0.9))
    entropy, remaining, _ = bed.estimate(ensemble, bed.holes[:1])
    truth = (bed.remaining([]) - bed.remaining(bed.holes[:1])).sum()
    assert (entropy - remaining).sum() == pytest.approx(truth, rel=0.3)
    assert "chain" in notes(pv.CellEntropy(Input=ensemble))["Effective sample size"]


@pytest.mark.parametrize("kind", ["in a row", "resampled", "chain"])
def test_no_hole_in_unrelated_cells_beats_chance(kind):
    random = np.random.default_rng(5)
    field = beds.normal_draws(random, (1000, 12 * 12 * 10), 0.9 if kind == "chain" else 0)
    order = {"in a row": np.repeat(range(200), 3), "resampled": random.integers(0, 300, 300)}
    units = np.digitize(field, [-0.5, 0.5])[order.get(kind, slice(None))]
    stack = pv.RealizationStack(Input=inputs.components(units, inputs.image((12, 12, 10))))
    assert columns(pv.DrillPlanner(Input=stack))["BeatsChance"].tolist() == [0, 0, 0]


def effective_size(ensemble):
    return totals(pv.CellEntropy(Input=ensemble))["Effective sample size"]


@pytest.mark.parametrize("realizations", [20, 100, 1000])
@pytest.mark.parametrize("model", ["Planar", "Folded", "Faulted"])
def test_independent_realizations_count_in_full(model, realizations):
    for seed in range(4):
        source = pv.LayerEnsembleSource(
            Model=model,
            Realizations=realizations,
            Seed=seed,
            Dimensions=[20, 16, 10] if model == "Faulted" else [40, 1, 100],
        )
        # A rare chance repeat cannot be told from a copy.
        assert effective_size(source) >= 0.99 * realizations - 2


@pytest.mark.parametrize("realizations", [50, 200, 1000])
@pytest.mark.parametrize("bed", [*BEDS.values(), beds.Folded()], ids=[*BEDS, "folded"])
def test_sorting_and_grouping_are_no_dependence(bed, realizations):
    units = bed.sample(realizations, 6)
    by_depth = units[np.argsort(units.sum((1, 2), dtype=int))]
    scenarios = units + (np.arange(realizations) * 3 // realizations)[:, None, None].astype("u1")
    for sample in (by_depth, scenarios):
        assert effective_size(bed.ensemble(sample)) >= 0.99 * realizations


@pytest.mark.parametrize(("steps", "memory"), [(100, 0.9), (300, 0.98)])
def test_a_slow_chain_of_two_parameters_is_not_taken_for_sorted(steps, memory):
    depth = np.arange(100) + 0.5
    for seed in range(12):
        top, thickness = (
            30 + 5 * beds.normal_draws(np.random.default_rng(seed), (steps, 2), memory).T
        )
        units = (depth > top[:, None]).astype(int) + (depth > (top + thickness)[:, None])
        assert effective_size(inputs.components(units)) < steps / 4


@pytest.mark.parametrize("size", [20, 60, 400])
@pytest.mark.parametrize("scenarios", [1, 2, 3])
@pytest.mark.parametrize("model", PARAMETERS)
def test_scenarios_of_independent_draws_are_no_families(model, scenarios, size):
    shares = []
    for seed in range(8):
        random = np.random.default_rng([seed, scenarios, size])
        styles = random.normal(0, 2, (scenarios, PARAMETERS[model]))
        latent = styles[np.arange(size) % scenarios] + random.normal(size=(size, styles.shape[1]))
        shares.append(effective_size(inputs.components(model(random.permutation(latent)))) / size)
    assert np.mean(shares) > (0.99 if size > 20 else 0.85)


def test_a_sweep_of_one_parameter_is_no_dependence():
    dip = np.linspace(-2, 2, 200)[:, None, None] * np.arange(25)
    assert effective_size(BEDS["layers"].ensemble(beds.units_below(50 + dip))) == 200


def test_realizations_without_data_are_no_copies_of_each_other():
    values = inputs.related_units(seed=7, realizations=100, cells=500, units=3).astype(float)
    values[30:70] = np.nan
    errors = [
        cells(pv.CellEntropy(Input=inputs.components(v)), "EntropyError")
        for v in (values, np.delete(values, range(30, 70), 0))
    ]
    np.testing.assert_allclose(*errors)
