import numpy as np
import pytest
from outputs import assert_refused, cells, output
from paraview import simple as pv


def test_a_time_step_is_a_realization():
    source = pv.LayerEnsembleSource(Realizations=7, Model="Planar")
    assert list(source.TimestepValues) == list(range(7))
    assert output(source).GetBounds() == (0, 200, 0, 1, -100, 0)


@pytest.mark.parametrize("model", ["Planar", "Folded", "Faulted"])
def test_the_seed_decides_the_models(model):
    first, same, other = (pv.LayerEnsembleSource(Model=model, Seed=seed) for seed in (4, 4, 5))
    cells(first, "Lithology", time=9)
    assert np.array_equal(cells(first, "Lithology", time=3), cells(same, "Lithology", time=3))
    assert not np.array_equal(cells(first, "Lithology", time=3), cells(other, "Lithology", time=3))


def test_the_faulted_model_has_six_units_at_any_resolution():
    source = pv.LayerEnsembleSource(Dimensions=[20, 10, 40])
    assert output(source).GetBounds() == (0, 1000, 0, 800, -500, 0)
    assert list(np.unique(cells(source, "Lithology"))) == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    "name, value", [("Realizations", 0), ("Dimensions", [-1, 1, 1]), ("Dimensions", [9999] * 3)]
)
def test_impossible_settings_leave_no_stale_model(name, value, messages):
    source = pv.LayerEnsembleSource(Model="Planar")
    source.UpdatePipeline()
    setattr(source, name, value)
    assert_refused(source, messages, name)
