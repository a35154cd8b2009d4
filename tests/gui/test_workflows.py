"""What a user does with the mouse, in the real GUI. Each test leaves a screenshot in its folder."""

import json

import numpy as np
import pytest
import reference
from outputs import cells, columns
from paraview import simple as pv
from playback import FIELDS, Script

# What the GUI holds and shows once the script has played.
LOOK = """
import json
from paraview.simple import *

found = {{}}
view = GetRenderViews()[0]
for (name, _), source in GetSources().items():
    shown = [r for r in view.Representations if r.GetProperty("Input") and r.Input == source]
    found[name] = {{"colours": [r.ColorArrayName[1] for r in shown if r.Visibility]}}
    for port in range(source.GetNumberOfOutputPorts()):
        data = source.GetClientSideObject().GetOutputDataObject(port)
        arrays = data.GetAttributes(data.ROW if data.IsA("vtkTable") else data.CELL)
        for array in map(arrays.GetAbstractArray, range(arrays.GetNumberOfArrays())):
            if array.GetNumberOfValues() < 20_000:
                values = [array.GetValue(i) for i in range(array.GetNumberOfValues())]
                found[name][f"{{port}}/{{array.GetName()}}"] = values
found["active view"] = GetActiveView().GetXMLName()
SaveScreenshot("{folder}/screen.png", GetLayout())
with open("{folder}/found.json", "w") as file:
    json.dump(found, file)
"""


def played(script, folder):
    script.python(LOOK.format(folder=folder), folder)
    script.play(folder)
    return json.loads((folder / "found.json").read_text())


def test_the_three_measures(tmp_path):
    script = Script()
    script.add("LayerEnsembleSource", "Sources")
    script.event(f"{FIELDS}/Model/ComboBox", "activated", "Planar")
    script.apply()
    for measure in ("CellEntropy", "MutualInformation", "DrillPathEntropy"):
        script.select(0)
        script.add(measure)
        script.apply()
    script.type("DrilledLength/DoubleLineEdit0", 45)
    script.apply()
    script.select(0, 1)
    script.type("InteractiveHandle/worldPositionZ", -29.5)
    script.apply()
    script.python(
        "from paraview.simple import *\n"
        "for name in ('CellEntropy1', 'MutualInformation1', 'DrillPathEntropy1'):\n"
        "    ExtractSubset(FindSource(name), registrationName=name + ' column',"
        " VOI=[7, 8, 0, 1, 0, 100]).UpdatePipeline()",
        tmp_path,
    )
    found = played(script, tmp_path)

    assert found["active view"] == "RenderView"
    assert found["LayerEnsembleSource1"]["colours"] == []
    for measure, array in {
        "CellEntropy1": "Entropy",
        "MutualInformation1": "MutualInformation",
        "DrillPathEntropy1": "ConditionalEntropy",
    }.items():
        assert found[measure]["colours"] == [array]

    source = pv.LayerEnsembleSource(Model="Planar")
    logs = np.array([cells(source, "Lithology", time=r)[7::200] for r in range(200)], float)
    np.testing.assert_allclose(found["CellEntropy1 column"]["0/Entropy"], reference.entropy(logs))
    shared = [reference.corrected_information(cell, logs[:, 70]) for cell in logs.T]
    np.testing.assert_allclose(
        found["MutualInformation1 column"]["0/MutualInformation"], shared, atol=1e-9
    )
    remaining = np.array(found["DrillPathEntropy1 column"]["0/ConditionalEntropy"])
    assert not remaining[55:].any()
    assert remaining[40] == pytest.approx(reference.plug_in(logs[:, 40], logs[:, 55:]), abs=0.15)


def test_optional_inputs_are_chosen_on_the_panel(tmp_path):
    numbers = np.arange(200)
    table = tmp_path / "numbers.csv"
    np.savetxt(table, numbers, header="number", comments="")
    models = tmp_path / "porosity.npy"
    np.save(models, np.random.default_rng(1).uniform(size=(200, 3, 3, 3)))
    script = Script()
    script.python(
        "from paraview.simple import *\n"
        f"Show(RealizationReader(FileName='{models}', Preset='GemPy', Extent=[0, 3] * 3))\n"
        f"CSVReader(registrationName='Numbers', FileName='{table}').UpdatePipeline()\n"
        "PointSource(registrationName='Sample', Center=[1.5, 1.5, 1.5]).UpdatePipeline()\n",
        tmp_path,
    )
    script.select(0)
    script.add("MaximumEntropyWeights")
    script.choose_input("Table", "Numbers")
    script.apply()
    script.select(0)
    script.add("GaussianInformationGain")
    script.choose_input("Locations", "Sample")
    script.apply()
    script.python(
        "from paraview.simple import *\n"
        "FindSource('MaximumEntropyWeights1').KnownMeans = ['number', '110']\n"
        "FindSource('MaximumEntropyWeights1').UpdatePipeline()\n",
        tmp_path,
    )
    found = played(script, tmp_path)

    assert found["MaximumEntropyWeights1"]["2/Weight"] @ numbers == pytest.approx(110)
    totals = found["GaussianInformationGain1"]
    assert totals["1/Value"][totals["1/Quantity"].index("Sampled cells")] == 1


def test_drogon_from_its_files_to_five_wells(public_data, tmp_path):
    include = public_data / "ensembles/drogon/realization-0/iter-0/eclipse/include"
    script = Script()
    script.open(include / "regions/drogon.satnum")
    script.event(f"{FIELDS}/AllFolders/CheckBox", "set_boolean", "true")
    script.type("GridFile/FileChooser/FileLineEdit", include / "grid/drogon.grid")
    script.apply()
    script.add("CellEntropy")
    script.apply()
    script.add("DrillPlanner")
    script.type("NumberOfHoles/IntRangeWidget/LineEdit", 5)
    script.apply()
    found = played(script, tmp_path)

    totals = dict(
        zip(*(found["CellEntropy1"][f"1/{c}"] for c in ("Quantity", "Value")), strict=True)
    )
    assert totals["Mean entropy"] == pytest.approx(0.956494, abs=1e-6)
    assert totals["Cells with data"] == 73_630

    reader = pv.RealizationReader(
        FileName=str(include / "regions/drogon.satnum").replace("realization-0", "realization-*"),
        GridFile=str(include / "grid/drogon.grid"),
    )
    scripted = columns(pv.DrillPlanner(Input=reader, NumberOfHoles=5))
    assert len(scripted["CollarX"]) == 5
    for name in ("CollarX", "CollarY", "CumulativeGain"):
        np.testing.assert_allclose(found["DrillPlanner1"][f"1/{name}"], scripted[name])
    assert scripted["LeadOverEvenlySpaced"][-1] > 0
    assert "Gain" in found["DrillPlanner1"]["colours"]
