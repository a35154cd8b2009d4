import inputs
import numpy as np
import pytest
import reference
from outputs import assert_refused, cells, notes, output, points, totals
from paraview import simple as pv

VALUES = inputs.related_units(seed=1, realizations=12, cells=24, units=3)
GRID = inputs.image((4, 3, 2), origin=(10, 20, 30))


def data_sets(grid=GRID, **extra):
    return [inputs.with_arrays(grid, {"facies": row, **extra}) for row in VALUES]


def in_arrays(names, **extra):
    return inputs.source(inputs.with_arrays(GRID, dict(zip(names, VALUES, strict=True)) | extra))


FORMS = {
    "series": lambda folder: inputs.series(data_sets(), folder),
    "grouped steps": lambda folder: pv.GroupTimeSteps(Input=inputs.series(data_sets(), folder)),
    "blocks": lambda _: inputs.blocks(data_sets()),
    "grouped": lambda _: pv.GroupDatasets(Input=[inputs.source(d) for d in data_sets()]),
    "appended": lambda _: pv.AppendAttributes(Input=[inputs.source(d) for d in data_sets()]),
    "arrays": lambda _: in_arrays([f"facies__real{i}" for i in range(12)], zone=np.arange(24)),
    "numbered blocks": lambda _: inputs.blocks(
        [inputs.with_arrays(GRID, {f"real_{i}": row}) for i, row in enumerate(VALUES)]
    ),
    "components": lambda _: inputs.components(VALUES, GRID),
}


def all_measures(ensemble):
    pick = pv.MutualInformation(Input=ensemble, Point=[11.5, 21.5, 30.5], Estimator="Plug-in")
    drill = pv.DrillPathEntropy(Input=ensemble, PathPoints=[10, 20.5, 30.5, 14, 20.5, 30.5])
    return (
        cells(pv.CellEntropy(Input=ensemble), "Entropy"),
        cells(pick, "MutualInformation"),
        cells(drill, "ConditionalEntropy"),
    )


@pytest.mark.parametrize("stacked", [False, True])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_answer(form, stacked, tmp_path):
    ensemble = FORMS[form](tmp_path)
    found = all_measures(pv.RealizationStack(Input=ensemble) if stacked else ensemble)
    assert found[0] == pytest.approx(reference.entropy(VALUES), abs=1e-12)
    assert np.array_equal(found, all_measures(inputs.components(VALUES, GRID)))


@pytest.mark.parametrize("kind", inputs.GRID_KINDS)
def test_every_grid_gives_the_same_answer_and_keeps_its_type(kind):
    grid = inputs.grid_of(kind, (4, 3, 2), origin=(10, 20, 30))
    ensemble = inputs.blocks(data_sets(grid))
    assert np.array_equal(all_measures(ensemble), all_measures(inputs.components(VALUES, GRID)))
    entropy = pv.CellEntropy(Input=ensemble)
    assert output(entropy).GetClassName() == grid.GetClassName()
    assert entropy.GetDataInformation().GetBounds() == (10, 14, 20, 23, 30, 32)
    assert totals(entropy)["Volume with data"] == pytest.approx(24)


def test_point_data_stay_on_points():
    ensemble = inputs.components(VALUES, inputs.image((3, 2, 1)), on="points")
    entropy = pv.CellEntropy(Input=ensemble)
    assert points(entropy, "Entropy") == pytest.approx(reference.entropy(VALUES))
    assert output(entropy).GetCellData().GetNumberOfArrays() == 0
    assert totals(entropy)["Volume with data"] == pytest.approx(6)
    pick = pv.MutualInformation(Input=ensemble, Point=[1.6, 0.4, 0.9])
    assert list(np.flatnonzero(points(pick, "Picked"))) == [2 + 12]


def test_the_summary_says_what_was_read(tmp_path):
    stack = pv.RealizationStack(Input=FORMS["series"](tmp_path))
    assert [totals(stack)[row] for row in ("Realizations", "Cells", "Units")] == [12, 24, 3]
    assert notes(stack)["Realizations"] == "from time steps"
    assert notes(stack)["Array"] == "cell data 'facies'"
    assert np.array_equal(cells(stack, "FirstRealization"), VALUES[0])


@pytest.mark.parametrize("choice", ["facies", ["CELLS", "facies"]])
def test_several_properties_are_listed_until_one_is_chosen(choice, messages):
    stack = pv.RealizationStack(Input=inputs.blocks(data_sets(porosity=np.linspace(0, 1, 24))))
    assert_refused(stack, messages, "'facies', 'porosity'", "Array")
    stack.Array = choice
    assert cells(pv.CellEntropy(Input=stack), "Entropy") == pytest.approx(reference.entropy(VALUES))


@pytest.mark.parametrize("choice", ["b_3", "b_", "b*"])
def test_several_families_of_arrays_are_listed(choice, messages):
    ensemble = in_arrays([f"{stem}_{i}" for stem in "ab" for i in range(6)])
    stack = pv.RealizationStack(Input=ensemble)
    assert_refused(stack, messages, "'a_*' (6 arrays), 'b_*' (6 arrays)")
    stack.Array = choice
    entropy = cells(pv.CellEntropy(Input=stack), "Entropy")
    assert entropy == pytest.approx(reference.entropy(VALUES[6:]))


def test_brackets_in_a_pattern_are_brackets():
    ensemble = in_arrays([f"Au {unit} {i}" for unit in ("[ppm]", "p") for i in range(6)])
    entropy = pv.CellEntropy(Input=pv.RealizationStack(Input=ensemble, Array="Au [ppm] *"))
    assert cells(entropy, "Entropy") == pytest.approx(reference.entropy(VALUES[:6]))


def turned(ensemble, **settings):
    transform = pv.Transform(Input=ensemble, **settings)
    transform.Transform.Rotate = [0, 0, 30]
    return transform


@pytest.mark.parametrize(
    ("move", "count", "setting"),
    [
        (turned, 3, "Transform All Input Vectors"),
        (
            lambda ensemble, **more: pv.Reflect(ensemble, CopyInput=0, **more),
            3,
            "Flip All Input Arrays",
        ),
        (
            lambda ensemble, **more: pv.Reflect(ensemble, CopyInput=0, **more),
            9,
            "Flip All Input Arrays",
        ),
    ],
)
def test_realizations_that_were_taken_for_directions_are_refused(move, count, setting, messages):
    ensemble = inputs.components(VALUES[:count] + 1.0, GRID)
    assert_refused(pv.CellEntropy(Input=move(ensemble)), messages, "directions", setting)
    entropy = pv.CellEntropy(Input=move(ensemble, **{setting.replace(" ", ""): 0}))
    assert cells(entropy, "Entropy") == pytest.approx(reference.entropy(VALUES[:count]))


def test_components_may_be_moved_where_that_leaves_them_alone():
    shifted = pv.Transform(Input=inputs.components(VALUES[:3] + 1.0, GRID))
    shifted.Transform.Translate = [5, 0, 0]
    for count, moved in {3: shifted, 4: turned(inputs.components(VALUES[:4] + 1.0, GRID))}.items():
        entropy = cells(pv.CellEntropy(Input=moved), "Entropy")
        assert entropy == pytest.approx(reference.entropy(VALUES[:count]))


def test_unrelated_arrays_are_realizations_only_on_request(messages):
    stack = pv.RealizationStack(Input=in_arrays("abcdefghijkl"))
    assert_refused(stack, messages, "single realization", "Realizations From")
    stack.RealizationsFrom = "Arrays"
    assert totals(stack)["Realizations"] == 12


def test_a_vector_beside_a_property_is_not_taken_for_an_ensemble(messages):
    data = inputs.with_arrays(GRID, {"facies": VALUES[0], "flow": VALUES[:3].T})
    assert_refused(pv.CellEntropy(Input=inputs.source(data)), messages, "'flow' (3 components)")


def test_only_arrays_that_all_realizations_share_are_passed_on():
    sets = [
        inputs.with_arrays(data, {"zone": np.arange(24), "porosity": np.full(24, i)})
        for i, data in enumerate(data_sets())
    ]
    kept = output(pv.RealizationStack(Input=inputs.blocks(sets), Array="facies")).GetCellData()
    assert [kept.HasArray(name) for name in ("zone", "porosity", "facies")] == [1, 0, 0]


OTHER_GRIDS = {
    "size": (inputs.image((4, 3, 3), origin=(10, 20, 30)), "5 x 4 x 4 points, not 5 x 4 x 3"),
    "smaller": (inputs.image((4, 2, 2), origin=(10, 20, 30)), "5 x 3 x 3 points, not 5 x 4 x 3"),
    "shape": (inputs.image((3, 4, 2), origin=(10, 20, 30)), "4 x 5 x 3 points"),
    "origin": (inputs.image((4, 3, 2), origin=(10, 20, 31)), "(10, 20, 31), not (10, 20, 30)"),
    "spacing": (inputs.image((4, 3, 2), (10, 20, 30), (1, 2, 1)), "(10, 22, 30)"),
}


@pytest.mark.parametrize("fault", OTHER_GRIDS)
def test_a_grid_that_a_file_series_would_crop_or_move_is_named(fault, tmp_path, messages):
    grid, words = OTHER_GRIDS[fault]
    sets = data_sets()
    sets[7] = sets[9] = inputs.with_arrays(grid, {"facies": np.zeros(grid.GetNumberOfCells())})
    ensemble = inputs.series(sets, tmp_path)
    assert_refused(pv.CellEntropy(Input=ensemble), messages, "Realization 7", "grid differs", words)


@pytest.mark.parametrize("fault", OTHER_GRIDS)
def test_a_series_of_legacy_files_is_matched_as_blocks_are(fault, tmp_path):
    grid = OTHER_GRIDS[fault][0]
    sets = data_sets()
    sets[7] = inputs.with_arrays(grid, {"facies": np.arange(grid.GetNumberOfCells()) % 3})
    found = [
        pv.CellEntropy(Input=ensemble)
        for ensemble in (inputs.series(sets, tmp_path, "vtk"), inputs.blocks(sets))
    ]
    np.testing.assert_equal(*(cells(measure, "Probability_1") for measure in found))
    assert "1 came on another" in notes(found[0])["Grids matched"]


def test_a_moved_point_of_an_unstructured_grid_is_noticed():
    sets = data_sets(inputs.grid_of("unstructured", (4, 3, 2)))
    moved = inputs.grid_of("unstructured", (4, 3, 2))
    moved.GetPoints().SetPoint(26, 1, 1, 1.25)
    sets[3] = data_sets(moved)[3]
    assert "1 came on another" in notes(pv.CellEntropy(Input=inputs.blocks(sets)))["Grids matched"]


def test_a_missing_array_is_named(tmp_path, messages):
    sets = data_sets()
    assert_refused(
        pv.RealizationStack(Input=inputs.blocks(sets), Array="rock"), messages, "'rock'", "'facies'"
    )
    sets[5] = inputs.with_arrays(GRID, {"rock": VALUES[5]})
    assert_refused(pv.CellEntropy(Input=inputs.blocks(sets)), messages, "Realization 5", "'facies'")
    series = inputs.series(sets, tmp_path)
    assert_refused(pv.CellEntropy(Input=series), messages, "Realization 5", "'facies'")


@pytest.mark.parametrize("damage", ["truncated", "deleted"])
def test_a_broken_file_in_a_series_is_never_passed_over(damage, tmp_path, messages):
    series = inputs.series(data_sets(), tmp_path)
    file = tmp_path / "real_4.vti"
    if damage == "deleted":
        file.unlink()
    else:
        file.write_bytes(file.read_bytes()[:400])
    assert_refused(pv.CellEntropy(Input=series), messages, "Realization 4")


def test_a_single_realization_is_refused(messages):
    single = inputs.source(data_sets()[0])
    assert_refused(pv.CellEntropy(Input=single), messages, "single realization")
    one_step = pv.LayerEnsembleSource(Realizations=1, Model="Planar")
    assert_refused(pv.MutualInformation(Input=one_step), messages, "single realization")
