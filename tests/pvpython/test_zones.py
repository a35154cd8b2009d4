"""Realizations that are several blocks each."""

import inputs
import numpy as np
import pytest
import reference
from numpy.testing import assert_allclose
from outputs import assert_refused, cells, output, totals
from paraview import simple as pv
from reading import realizations

VALUES = inputs.related_units(seed=1, realizations=12, cells=20, units=3)
# Four cubes of side 2, on sixteen of side 1.
ZONES = [
    inputs.image((2, 2, 1), origin=(0, 0, 1), spacing=(2, 2, 2)),
    inputs.grid_of("unstructured", (4, 4, 1)),
]


def zones_of(values):
    """The last axis is the cells'; any before it becomes components."""
    parts = np.split(np.transpose(values), [4])
    return [inputs.with_arrays(z, {"facies": part}) for z, part in zip(ZONES, parts, strict=True)]


def models():
    return [inputs.group(zones_of(row)) for row in VALUES]


def files(folder):
    return [inputs.write(data, folder / f"r{i}.vtm") for i, data in enumerate(models())]


FORMS = {
    "nested blocks": lambda _: inputs.blocks(models()),
    "nested deeper": lambda _: inputs.blocks([inputs.group(models())]),
    "grouped": lambda _: pv.GroupDatasets(Input=[inputs.source(data) for data in models()]),
    "time steps": lambda folder: pv.OpenDataFile(files(folder)),
    "grouped steps": lambda folder: pv.GroupTimeSteps(Input=pv.OpenDataFile(files(folder))),
    "reader": lambda folder: realizations(files(folder)),
    "components": lambda _: inputs.blocks(zones_of(VALUES)),
}


@pytest.mark.parametrize("form", FORMS)
def test_zones_are_one_model(form, tmp_path):
    ensemble = FORMS[form](tmp_path)
    entropy = pv.CellEntropy(Input=ensemble)
    assert_allclose(cells(entropy, "Entropy"), reference.entropy(VALUES))
    assert [totals(entropy)[row] for row in ("Realizations", "Volume with data")] == [12, 48]
    pick = pv.MutualInformation(
        Input=pv.RealizationStack(Input=ensemble), Point=[3, 3, 2], Estimator="Plug-in"
    )
    shared = [reference.mutual_information(cell, VALUES[:, 3]) for cell in VALUES.T]
    assert_allclose(cells(pick, "MutualInformation"), shared, atol=1e-12)
    drill = pv.DrillPathEntropy(Input=ensemble, PathPoints=[2.5, 0.5, 3, 2.5, 0.5, 0])
    assert np.flatnonzero(cells(drill, "Drilled")).tolist() == [1, 4 + 2]


def test_zones_keep_their_own_types_names_and_hidden_cells():
    def model(row):
        top = inputs.with_arrays(ZONES[0], {"facies": row[:4].astype(np.uint8)})
        base = inputs.with_arrays(ZONES[1], {"facies": row[4:].astype(np.float32)})
        top = inputs.with_unit_names(top, "facies", {0: "sand"})
        base = inputs.with_unit_names(inputs.hiding(base, np.arange(16) == 0), "facies", {1: "mud"})
        return inputs.group([top, base])

    entropy = pv.CellEntropy(Input=inputs.blocks(map(model, VALUES)))
    for code, name in enumerate(["sand", "mud"]):
        shares = np.where(np.arange(20) == 4, np.nan, (code == VALUES).mean(0))
        assert_allclose(cells(entropy, f"Probability_{name}"), shares)


def test_a_realization_that_lacks_a_zone_is_named(tmp_path, messages):
    sets = models()
    sets[5] = inputs.group(zones_of(VALUES[5])[:1])
    assert_refused(pv.CellEntropy(Input=inputs.blocks(sets)), messages, "Realization 5", "1 block")
    series = inputs.series(sets, tmp_path, "vtm")
    assert_refused(pv.CellEntropy(Input=series), messages, "Realization 5", "block")
    reader = realizations(tmp_path / "*.vtm")
    assert_refused(pv.CellEntropy(Input=reader), messages, "real_5.vtm")


def test_zones_in_another_order_are_matched_by_position():
    sets = models()
    sets[5] = inputs.group(zones_of(VALUES[5])[::-1])
    measure = pv.CellEntropy(Input=inputs.blocks(sets))
    assert cells(measure, "Entropy") == pytest.approx(reference.entropy(VALUES))


def test_the_reader_takes_no_realizations_for_zones(tmp_path, messages):
    same_grid = inputs.group([zones_of(row)[0] for row in VALUES])
    assert_refused(realizations(inputs.write(same_grid, tmp_path / "a.vtm")), messages, "one grid")
    assert output(realizations(files(tmp_path)[0])).GetNumberOfCells() == 20
