"""What each release recorded still loads, and gives the values that NumPy and SciPy give."""

import xml.etree.ElementTree as xml
from pathlib import Path

import numpy as np
import pytest
import record
import reference
from numpy.testing import assert_allclose
from outputs import cells, columns, totals
from paraview import simple as pv
from scipy import optimize, special, stats
from scipy.spatial.distance import jensenshannon

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/state.pvsm"))
# From the collar down, in a section whose cell (x, z) is number 4 z + x.
HOLE_CELLS = [22, 18, 14]
# No release has these yet, so nobody has a state file with one. Recording a release empties this.
UNRELEASED = {("filters", "EnsembleTotals")}


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def state(release):
    pv.LoadState(str(release / "state.pvsm"), data_directory=str(release))
    return pv.FindSource


def values_in(file):
    [values] = np.load(file).values()
    return values.reshape(len(values), -1).astype(float)


def test_a_saved_stack_keeps_its_values_and_names(release):
    labels = record.labelled(values_in(release / "before.npz").astype(int))
    measure = pv.CellEntropy(Input=pv.OpenDataFile(str(release / "stack.vti")))
    valid = (labels != "").sum(0)
    assert_allclose(cells(measure, "ValidCount"), valid)
    for name in record.LABELS[:-1]:
        assert_allclose(cells(measure, f"Probability_{name}"), (labels == name).sum(0) / valid)

    # Unlike counts, this depends on the order of the realizations in each cell.
    codes = np.where(labels == "", np.nan, np.searchsorted(np.sort(record.LABELS), labels))
    shared = pv.MutualInformation(Input=measure, Point=[2.5, 0.5, 2.5], Estimator="Plug-in")
    expected = [reference.mutual_information(cell, codes[:, 10]) for cell in codes.T]
    assert_allclose(cells(shared, "MutualInformation"), expected, atol=1e-9)


def test_a_saved_stack_of_bins_keeps_its_entropies_and_can_be_weighted_and_cut(release):
    classes = np.digitize(values_in(release / "porosity.npz"), [-1, 0.5])
    saved = pv.OpenDataFile(str(release / "bins.vti"))
    measure = pv.CellEntropy(Input=saved)
    assert_allclose(cells(measure, "Entropy"), reference.entropy(classes), atol=1e-12)
    assert_allclose(cells(measure, "Probability_-1 to below 0.5"), (classes == 1).mean(0))

    counts = np.arange(70) % 3
    section = pv.Slice(Input=pv.RealizationStack(Input=saved, Weights=counts.tolist()))
    section.SliceType.Origin, section.SliceType.Normal = [2, 0.5, 3], [0, 1, 0]
    total = reference.entropy(classes.repeat(counts, axis=0)).sum()
    assert totals(pv.CellEntropy(Input=section))["Total entropy"] == pytest.approx(total)


def test_some_state_file_uses_each_released_filter():
    used = {
        (proxy.get("group"), proxy.get("type"))
        for folder in RELEASES
        for proxy in xml.parse(folder / "state.pvsm").iter("Proxy")
    }
    assert set(record.plugin_proxies()) - used == UNRELEASED, "record this version with record.py"


def test_no_name_is_lost(release, state):
    lost = set((release / "names.txt").read_text().splitlines()) - record.python_names()
    # The changelog has the upgrade step. State files hold the choice's number, which stays.
    assert all(name.endswith("choice Estimator 0 Evidence Tree") for name in lost), lost


def test_the_states_measures(release, state):
    values = values_in(release / "before.npz")

    def check(name, array, expected):
        assert_allclose(cells(state(name), array), expected, atol=1e-7, err_msg=name)

    def after_drilling(drilled):
        return [reference.plug_in(cell, values[:, drilled]) for cell in values.T]

    check("CellEntropy", "Entropy", reference.entropy(values))
    shared = [reference.mutual_information(cell, values[:, 10]) for cell in values.T]
    check("MutualInformation", "MutualInformation", shared)
    check("DrillPathEntropy", "ConditionalEntropy", after_drilling(HOLE_CELLS[:2]))
    check("DrillCampaignEntropy", "ConditionalEntropy", after_drilling(slice(0, 24, 2)))
    gains = [np.mean(reference.entropy(values) - after_drilling(HOLE_CELLS[:n])) for n in (1, 2, 3)]
    assert_allclose(columns(state("DrillPathProfile"))["CumulativeGain"], gains)

    curve = columns(state("EnsembleConvergence"))
    means = [reference.entropy(values[: int(size)]).mean() for size in curve["Realizations"]]
    assert_allclose(curve["MeanEntropy"], means)
    assert state("EnsembleConvergence").WantedError == 0.02

    sides = values_in(release / "after.npz"), values
    after, before = (np.array([(side == unit).mean(0) for unit in range(3)]) for side in sides)
    check("EnsembleDivergence", "JensenShannon", jensenshannon(after, before, base=2) ** 2)

    share = (values == 2).mean(1)
    tilt = optimize.brentq(lambda tilt: special.softmax(tilt * share) @ share - 0.38, -50, 50)
    check("MaximumEntropyWeights", "Probability_2", special.softmax(tilt * share) @ (values == 2))


def test_the_states_gaussian_gain(release, state):
    prior = np.cov(values_in(release / "porosity.npz").T)
    seen = prior[HOLE_CELLS]
    explained = (seen * np.linalg.solve(seen[:, HOLE_CELLS] + 0.25 * np.eye(3), seen)).sum(0)
    expected = -np.log2(1 - explained / np.diag(prior)) / 2
    assert_allclose(cells(state("GaussianInformationGain"), "InformationGain"), expected, atol=1e-4)


def test_the_states_plan_avoids_the_certain_column(state):
    ranking = columns(state("DrillPlanner"))
    assert (ranking["CollarX"].tolist(), ranking["Cost"].tolist()) == ([2.5], [106])


def test_the_states_layers(release, state):
    source = state("LayerEnsembleSource")
    assert (len(source.TimestepValues), source.Seed) == (300, 7)
    # Nothing but the release itself can say what a seed draws.
    assert_allclose(cells(source, "Lithology", time=299), np.load(release / "last_layers.npy"))
    depth = np.arange(99.5, 0, -1)
    cover = cells(pv.CellEntropy(Input=source), "Probability_0")
    assert_allclose(cover, stats.norm.sf(depth, 30, 5), atol=0.08)
