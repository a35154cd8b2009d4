import numpy as np
import pytest
from outputs import assert_refused, cells, output, totals
from paraview import simple as pv

ORE_ARRAYS = ["Lithology", "Grade", "Density"]


def test_a_time_step_is_a_realization():
    source = pv.LayerEnsembleSource(Realizations=7, Model="Planar")
    assert list(source.TimestepValues) == list(range(7))
    assert output(source).GetBounds() == (0, 200, 0, 1, -100, 0)


@pytest.mark.parametrize("model", ["Planar", "Folded", "Faulted", "Ore Body"])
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


def test_the_ore_body_is_a_rich_heavy_lode_under_fixed_ground():
    source = pv.LayerEnsembleSource(Model="Ore Body", Realizations=5)
    assert output(source).GetBounds() == (0, 600, 0, 400, -300, 0)
    air = cells(source, "vtkGhostType") != 0
    heights = air.reshape(30, -1)
    assert (heights[1:] >= heights[:-1]).all() and np.ptp(heights.sum(0)) >= 4
    for time in range(5):
        rock, grade, density = (cells(source, name, time=time) for name in ORE_ARRAYS)
        assert list(np.unique(rock)) == [0, 1, 2, 3, 4]
        for missing in (rock == 0, np.isnan(grade), np.isnan(density)):
            assert np.array_equal(missing, air)
        lode, walls = rock == 3, np.isin(rock, [2, 4])
        assert 0.01 < lode.mean() < 0.1
        assert grade[lode].mean() > 5 * grade[walls].mean()
        assert density[lode].mean() > density[walls].mean() > density[rock == 1].mean()


def test_the_ore_body_stacks_with_all_its_properties():
    source = pv.LayerEnsembleSource(Model="Ore Body", Realizations=9, Dimensions=[20, 10, 15])
    stack = pv.RealizationStack(Input=source, Array="Lithology", MoreArrays=["Grade", "Density"])
    report = totals(stack)
    assert (report["Units"], report["Code of Lode"]) == (4, 3)
    assert 0 < report["Value error in Grade"] < 1e-3 and 0 < report["Value error in Density"] < 1e-3
