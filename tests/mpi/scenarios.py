"""Run by pvbatch on any number of ranks, or as a client: scenarios.py FOLDER RESULTS [PORT]

Applies every filter to inputs that ParaView splits in different ways, and saves what it finds.
"""

import pickle
import sys
from pathlib import Path

import numpy as np
from paraview import servermanager
from paraview import simple as pv
from vtkmodules.numpy_interface.dataset_adapter import WrapDataObject

FOLDER = Path(sys.argv[1])
if len(sys.argv) > 3:
    pv.Connect("localhost", int(sys.argv[3]))
# Both run along faces between pieces, and across them.
PATHS = [[4, 3, 6, 4, 3, 0], [0, 0, 5.5, 8, 6, 0.5]]


def files(pattern):
    return [str(file) for file in sorted(FOLDER.glob(pattern))]


def series(pattern, **settings):
    return pv.RealizationStack(Input=pv.OpenDataFile(files(pattern)), **settings)


def one_corner():
    """Leaves some ranks without cells."""
    return pv.Threshold(
        Input=series("units_*.vti", Array="facies"),
        Scalars=["CELLS", "zone"],
        LowerThreshold=1,
        UpperThreshold=1,
    )


def with_ghosts():
    parts = pv.CleantoGrid(Input=pv.OpenDataFile(files("components.vti")))
    return pv.RealizationStack(Input=pv.GhostCellsGenerator(Input=parts, BuildIfRequired=0))


def overlapping():
    """Asking for ghosts and then dropping their flags leaves parts that overlap."""
    ghosts = pv.GhostCellsGenerator(
        Input=pv.OpenDataFile(files("components.vti")), BuildIfRequired=0
    )
    script = """
for data in (output.GetCellData(), output.GetPointData()):
    data.RemoveArray("vtkGhostType")
"""
    return pv.RealizationStack(
        Input=pv.ProgrammableFilter(Input=ghosts, Script=script, CopyArrays=1)
    )


def built_in():
    model = pv.LayerEnsembleSource(Realizations=40, Dimensions=[8, 6, 12])
    moved = pv.Transform(Input=model)
    moved.Transform.Scale, moved.Transform.Translate = [0.008, 0.0075, 0.012], [0, 0, 6]
    return moved


def several():
    table = pv.OpenDataFile(files("table.csv"))
    return series("units_*.vti", Array="facies", MoreArrays=["grade"], Table=table)


def on_a_grid():
    shifted = pv.RealizationReader(FileName=files("shifted_*.vti"))
    return pv.RealizationStack(Input=shifted, Grid=pv.OpenDataFile(files("grid.vti")))


INPUTS = {
    "series": lambda: series("units_*.vti", Array="facies"),
    "continuous": lambda: series("units_*.vti", Array="grade"),
    "labels": lambda: pv.RealizationStack(Input=pv.RealizationReader(FileName=files("rock_*"))),
    "points": lambda: series("points_*.vti"),
    "on one rank": lambda: pv.OpenDataFile(files("cells_*.vtu")),
    "by realization": lambda: pv.OpenDataFile(files("blocks.vtm")),
    "two blocks": lambda: pv.OpenDataFile(files("two.vtm")),
    "zones": lambda: pv.OpenDataFile(files("zones.vtm")),
    "steps of zones": lambda: pv.OpenDataFile(files("zones_*.vtm")),
    "markers": lambda: pv.OpenDataFile(files("marked.vti")),
    "grouped": lambda: pv.GroupDatasets(Input=[pv.OpenDataFile(f) for f in files("plain_*.vti")]),
    "grouped steps": lambda: pv.GroupTimeSteps(Input=pv.OpenDataFile(files("plain_*.vti"))),
    "reader": lambda: pv.RealizationReader(FileName=files("plain_*.vti")),
    "weighted": several,
    "shifted": lambda: pv.RealizationReader(FileName=files("shifted_*.vti")),
    "shifted blocks": lambda: pv.OpenDataFile(files("shifted.vtm")),
    "given grid": on_a_grid,
    "ghosts": with_ghosts,
    "overlap": overlapping,
    "corner": one_corner,
    "built in": built_in,
}


def holes():
    return pv.GroupDatasets(Input=[pv.PolyLineSource(Points=path) for path in PATHS])


def weighted(ensemble):
    """Moves the commonest unit's share a little."""
    weighting = pv.MaximumEntropyWeights(Input=ensemble)
    report = columns(servermanager.Fetch(weighting, idx=1).GetRowData())
    rows = zip(report["Value"], report["Quantity"], strict=True)
    share, name = sorted(row for row in rows if row[1].startswith("Share of "))[-1]
    if report["Value"][0] > 2:
        weighting.UnitShares = [name.removeprefix("Share of "), "", f"{share + 0.002:.4f}"]
    return weighting


def on_values(apply):
    """Applies a filter to a continuous property, split as the ensemble is, where there is one."""

    def applied(ensemble):
        source = ensemble.Input if ensemble.GetXMLName() == "RealizationStack" else ensemble
        source.UpdatePipeline()
        for kind, arrays in {"Cell Data": source.CellData, "Point Data": source.PointData}.items():
            if arrays["grade"]:
                return apply(source)
            if arrays["facies"]:
                settings = {"Function": "facies / 3", "ResultArrayName": "grade"}
                return apply(pv.Calculator(Input=source, AttributeType=kind, **settings))
        return None

    return applied


def against_series(source, **settings):
    """The reference is split by space, however the input is."""
    source.UpdatePipeline()
    on_points = source.PointData["grade"]
    reference = pv.OpenDataFile(files("points_1*.vti" if on_points else "plain_1*.vti"))
    return pv.EnsembleDivergence(
        Input=source, Reference=reference, Array="grade", ReferenceArray="facies", **settings
    )


def gain(source):
    source.UpdatePipeline()
    kind = "Point Data" if source.PointData["grade"] else "Cell Data"
    settings = {"Function": "2", "ResultArrayName": "sensitivity", "AttributeType": kind}
    return pv.GaussianInformationGain(
        Input=pv.Calculator(Input=source, **settings),
        Array="grade",
        Locations=holes(),
        SensitivityArrays=["sensitivity"],
        SensitivityNoise=[5],
    )


FILTERS = {
    "input": lambda ensemble: ensemble if ensemble.GetXMLName() == "RealizationStack" else None,
    "entropy": lambda ensemble: pv.CellEntropy(Input=ensemble),
    "first pick": lambda ensemble: pv.MutualInformation(Input=ensemble),
    "pick": lambda ensemble: pv.MutualInformation(Input=ensemble, Point=[4, 3, 3]),
    "path": lambda ensemble: pv.DrillPathEntropy(Input=ensemble, PathPoints=PATHS[1]),
    "campaign": lambda ensemble: pv.DrillCampaignEntropy(Input=ensemble, Paths=holes()),
    "profile": lambda ensemble: pv.DrillPathProfile(Input=ensemble, PathPoints=PATHS[1]),
    "plan": lambda ensemble: pv.DrillPlanner(Input=ensemble, NumberOfHoles=1),
    "convergence": lambda ensemble: pv.EnsembleConvergence(Input=ensemble),
    "totals": lambda ensemble: pv.EnsembleTotals(Input=ensemble),
    "weights": weighted,
    "divergence": lambda ensemble: pv.EnsembleDivergence(
        Input=weighted(ensemble), Reference=ensemble, Estimator="Plug-in"
    ),
    "divergence in bins": on_values(lambda source: against_series(source, CutOffs=[0.5, 1.5])),
    "divergence of fits": on_values(lambda source: against_series(source, Method="Gaussian Fit")),
    "gain": on_values(gain),
    "first gain": on_values(lambda source: pv.GaussianInformationGain(Input=source, Array="grade")),
}


def columns(arrays):
    found = {}
    for array in map(arrays.GetAbstractArray, range(arrays.GetNumberOfArrays())):
        if array.GetNumberOfComponents() == 1 and not array.GetName().startswith("vtk"):
            found[array.GetName()] = [array.GetValue(i) for i in range(array.GetNumberOfValues())]
    return found


def fetch(proxy, port):
    """A table's columns, or a data set's arrays in order of position, each position once."""
    if proxy[port].GetDataInformation().DataSetTypeIsA("vtkTable"):
        return columns(servermanager.Fetch(proxy, idx=port).GetRowData())
    if proxy[port].GetDataInformation().DataSetTypeIsA("vtkPolyData"):
        return columns(servermanager.Fetch(proxy, idx=port).GetCellData())
    if proxy[port].GetDataInformation().GetNumberOfPoints() == 0:
        return {}
    on_points = proxy[port].GetCellDataInformation().GetNumberOfArrays() == 0
    cloud = (pv.ConvertToPointCloud if on_points else pv.CellCenters)(Input=proxy[port])
    data = servermanager.Fetch(cloud)
    if data.GetNumberOfPoints() == 0:
        return {}
    places = np.round(WrapDataObject(data).Points, 4)
    _, first, copies = np.unique(places, axis=0, return_index=True, return_inverse=True)
    found = {"position": places[first].ravel()}
    for name, values in columns(data.GetPointData()).items():
        np.testing.assert_equal(np.array(values)[first][copies], values, f"copies of {name} differ")
        found[name] = np.array(values)[first]
    return found


def outputs(proxy):
    proxy.UpdatePipeline()
    return [fetch(proxy, port) for port in range(proxy.GetNumberOfOutputPorts())]


def faults():
    """Each is met by one rank only, and must end the update on all."""
    yield pv.CellEntropy(Input=pv.OpenDataFile(files("uneven.vtm")))
    yield pv.CellEntropy(Input=pv.OpenDataFile(files("many_units.vti")))
    yield pv.MutualInformation(Input=series("plain_*.vti"), Point=[99, 0, 0])


results = {}
for input_name, make in INPUTS.items():
    ensemble = make()
    for filter_name, apply in FILTERS.items():
        print("Running", input_name, filter_name, flush=True)
        # Grids that differ share no array that could be a sensitivity.
        if filter_name == "gain" and input_name in ("shifted", "shifted blocks", "given grid"):
            continue
        if proxy := apply(ensemble):
            results[input_name, filter_name] = outputs(proxy)
both = several()
for name, proxy in {
    "pick": pv.MutualInformation(Input=both, PickedArray="grade", Point=[4, 3, 3]),
    "column": pv.MutualInformation(Input=both, PickedArray="Weight"),
    "path": pv.DrillPathEntropy(Input=both, LoggedArrays=["grade"], PathPoints=PATHS[1]),
    "gain": pv.GaussianInformationGain(Input=both, Array="grade", Locations=holes()),
    "totals": pv.EnsembleTotals(Input=both, Array="grade", CutOffs=[2, 1], Zones="zone"),
    "classes": pv.CellEntropy(Input=pv.RealizationStack(Input=both, Array="grade", CutOffs=[2])),
}.items():
    results["several", name] = outputs(proxy)
part = pv.Clip(Input=both)
part.ClipType.Origin, part.ClipType.Normal = [3.1, 3, 3], [1, 0.4, 0.3]
results["clipped", "totals"] = outputs(pv.CellEntropy(Input=part))[1:]
results["clipped", "tonnes"] = outputs(pv.EnsembleTotals(Input=part, DensityArray="grade"))[1:]
ore = pv.LayerEnsembleSource(Model="Ore Body", Realizations=12, Dimensions=[12, 8, 15])
results["ore body", "totals"] = outputs(
    pv.EnsembleTotals(Input=ore, DensityArray="Density", Zones="Lithology", CutOffs=[0.5])
)
# Large enough for the planner to sample its target.
larger = pv.LayerEnsembleSource(Realizations=60, Dimensions=[40, 32, 20])
results["larger", "plan"] = outputs(pv.DrillPlanner(Input=larger, NumberOfCollars=30))
# Large enough for a chain to be sought in a sample of the cells.
chain = pv.OpenDataFile(files("chain.vti"))
results["chain", "gain"] = outputs(pv.GaussianInformationGain(Input=chain))
print("Faults", file=sys.stderr, flush=True)
results["faults"] = [outputs(proxy) for proxy in faults()]
Path(sys.argv[2]).write_bytes(pickle.dumps(results))
