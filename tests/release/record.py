"""Records what users keep from a release: a saved stack, a state file and the Python names.

Usage: PYTHONPATH=tests/pvpython pvpython tests/release/record.py tests/release/VERSION
Once a version is released, its folder never changes.
"""

import os
import sys
import xml.etree.ElementTree as xml
from pathlib import Path

import inputs
import numpy as np
from outputs import cells, output
from paraview import simple as pv

LABELS = np.array(["cover", "fine sand", "basement", ""])
HOLE = [2.5, 0.5, 6, 2.5, 0.5, 3]


def plugin_proxies():
    """The group and XML name of each."""
    for file in sorted((Path(__file__).resolve().parents[2] / "xml").glob("*.xml")):
        for group in xml.parse(file).getroot():
            if group.get("name") in ("sources", "filters"):
                yield from ((group.get("name"), proxy.get("name")) for proxy in group)


def write_inputs():
    """A section of 4 x 6 cells, indexed [realization, z, y, x], whose first column is certain."""
    random = np.random.default_rng(1)
    z = np.arange(6).reshape(6, 1, 1)

    def layers(count, deepest):
        base = random.integers(deepest, 4, (count, 1, 1, 1)) + (
            random.random((count, 1, 1, 4)) < 0.2
        )
        base[..., 0] = 2
        return ((z < base + 2).astype(np.uint8) + (z < base)).astype(np.uint8)

    np.savez_compressed("before.npz", Lithology=layers(130, 1))
    np.savez_compressed("after.npz", Lithology=layers(70, 2))
    porosity = random.normal(0, 1, (70, 6, 1, 4)).cumsum(axis=1).astype(np.float32)
    np.savez_compressed("porosity.npz", Porosity=porosity)
    Path("holes.csv").write_text(
        "hole,x,y,z,azimuth,dip,length\nA,0.5,0.5,6,0,90,6\nB,2.5,0.5,6,0,90,6\n"
    )


def labelled(units):
    """One row a realization. Some values are missing, which takes an outcome of its own."""
    values = units.reshape(len(units), -1).copy()
    values.flat[::7] = 3
    return LABELS[values]


def build_pipeline():
    def read(file):
        return pv.RealizationReader(
            FileName=[file], Preset="ArchPy", UseNoDataMarkers=0, registrationName=file
        )

    def add(name, **settings):
        return getattr(pv, name)(registrationName=name, **settings)

    add("LayerEnsembleSource", Model="Planar", Realizations=300, Seed=7, Dimensions=[1, 1, 100])
    holes = add("DrillholeReader", FileName=["holes.csv"], DipConvention="Positive Down")
    stack = add("RealizationStack", Input=read("before.npz"), ValueType="Categorical")
    add("CellEntropy", Input=stack)
    add("MutualInformation", Input=stack, Point=[2.5, 0.5, 2.5], Estimator="Plug-in")
    add("DrillPathEntropy", Input=stack, PathPoints=HOLE, DrilledLength=2, Estimator="Plug-in")
    add("DrillCampaignEntropy", Input=stack, Paths=holes, Estimator="Plug-in")
    add("DrillPathProfile", Input=stack, PathPoints=HOLE, Estimator="Plug-in")
    add("DrillPlanner", Input=stack, Candidates=holes, NumberOfHoles=1, CostPerHole=100)
    add("EnsembleConvergence", Input=stack, WantedError=0.02)
    add("EnsembleTotals", Input=stack, Density=2.5, Units=["2"])
    add("EnsembleDivergence", Input=read("after.npz"), Reference=stack, Estimator="Plug-in")
    add("MaximumEntropyWeights", Input=stack, UnitShares=["2", "", "0.38"])
    add(
        "GaussianInformationGain",
        Input=read("porosity.npz"),
        PathPoints=HOLE,
        NoiseDeviation=0.5,
        Estimator="Plug-in",
    )


def property_names(source):
    """State files hold XML names and numbers; scripts hold Python names and texts."""
    for name in source.ListProperties():
        held = source.GetProperty(name).SMProperty
        yield f"property {name} {held.GetXMLName()}"
        choices = held.FindDomain("vtkSMEnumerationDomain")
        for entry in range(choices.GetNumberOfEntries() if choices else 0):
            yield f"choice {name} {choices.GetEntryValue(entry)} {choices.GetEntryText(entry)}"


def array_names(source):
    for port in range(source.SMProxy.GetNumberOfOutputPorts()):
        data = output(source, port)
        for kind in ("POINT", "CELL", "ROW"):
            arrays = data.GetAttributes(getattr(data, kind))
            for index in range(arrays.GetNumberOfArrays() if arrays else 0):
                yield f"output {port} {kind.lower()} {arrays.GetArrayName(index)}"


def python_names():
    """Of everything in the pipeline."""
    return {
        f"{type(source).__name__} {name}"
        for source in pv.GetSources().values()
        for name in (*property_names(source), *array_names(source))
    }


def record():
    write_inputs()
    build_pipeline()
    Path("names.txt").write_text("\n".join(sorted(python_names())) + "\n")
    pv.SaveState("state.pvsm")
    np.save("last_layers.npy", cells(pv.FindSource("LayerEnsembleSource"), "Lithology", time=299))
    labels = inputs.components(
        labelled(np.load("before.npz")["Lithology"]), inputs.image((4, 1, 6))
    )
    pv.SaveData("stack.vti", pv.RealizationStack(Input=labels), CompressorType="ZLib")
    record_bins()


def record_bins():
    porosity = np.load("porosity.npz")["Porosity"].reshape(70, -1)
    source = inputs.components(porosity, inputs.image((4, 1, 6)))
    stack = pv.RealizationStack(Input=source, CutOffs=[-1, 0.5])
    pv.SaveData("bins.vti", stack, CompressorType="ZLib")


if __name__ == "__main__":
    os.makedirs(sys.argv[1], exist_ok=True)
    os.chdir(sys.argv[1])
    record()
