"""The measures on many kinds of ensemble: pvpython breadth.py [WORD]

Runs the cases whose name holds the word. Each is `layered` with 200 realizations, a million cells
and six units on an image, but for what its name says.
"""

import sys
from dataclasses import dataclass
from typing import Any

import baselines
import jobs
import numpy as np
import timing
import workloads
from paraview import simple as pv
from vtkmodules.vtkCommonDataModel import vtkExplicitStructuredGrid
from vtkmodules.vtkCommonExecutionModel import vtkAlgorithm
from vtkmodules.vtkFiltersCore import vtkAppendFilter
from vtkmodules.vtkFiltersGeneral import vtkImageDataToPointSet


@dataclass
class Case:
    name: str
    realizations: int = 200
    side: int = 100
    units: int = 6
    missing: float = 0
    grid: str = "image"


CASES = [
    Case("as above"),
    Case("20 realizations", realizations=20),
    Case("5,000 realizations, 1e5 cells", realizations=5000, side=46),
    Case("2 units", units=2),
    Case("40 units", units=40),
    Case("1e4 cells", side=22),
    Case("1e7 cells, 100 realizations", realizations=100, side=215),
    Case("10% missing at random", missing=0.1),
    Case("explicit structured grid", grid="explicit"),
    Case("unstructured, as corner-point grids are read", grid="unstructured"),
]


def converted(data: Any, converter: vtkAlgorithm) -> Any:
    converter.SetInputDataObject(data)
    converter.Update()
    return converter.GetOutputDataObject(0)


def grid_of(case: Case) -> Any:
    grid = workloads.cube(case.side)
    if case.grid == "image":
        return grid
    cells = converted(converted(grid, vtkImageDataToPointSet()), vtkAppendFilter())
    if case.grid == "unstructured":
        return cells
    explicit = vtkExplicitStructuredGrid()
    explicit.SetDimensions(grid.GetDimensions())
    explicit.SetPoints(cells.GetPoints())
    explicit.SetCells(cells.GetCells())
    return explicit


def times_of(case: Case) -> list[str]:
    stack = workloads.layered(case.realizations, case.side, case.units, seed=7)
    random = np.random.default_rng(8)
    if case.missing:
        for values in stack:
            values[random.random(values.size) < case.missing] = 255
    source = workloads.ensemble(stack, grid_of(case))

    def stacked() -> Any:
        return pv.RealizationStack(Input=source, NoDataValues=[255] if case.missing else [])

    def first_map() -> None:
        packed = stacked()
        jobs.first_apply(lambda: pv.CellEntropy(Input=packed))()
        pv.Delete(packed)

    def time(job: jobs.Job) -> float:
        return timing.seconds(job, budget=2)

    loop = time(lambda: baselines.byte_loop(stack, case.units))
    entropy = baselines.byte_loop(stack, case.units)
    picked = int(entropy.argmax())
    times = [loop, time(lambda: baselines.numpy_entropy(stack, case.units)), time(first_map)]
    packed = stacked()
    times += [
        time(lambda: baselines.numpy_mutual_information(stack, case.units, entropy, picked)),
        time(jobs.new_pick(packed, jobs.entropy_of(packed))),
        time(jobs.new_path(packed, case.side)),
        time(jobs.campaign(packed, case.side, 10)),
        time(jobs.new_path(packed, case.side, "DrillPathProfile")),
        time(jobs.first_apply(lambda: pv.EnsembleConvergence(Input=packed))),
    ]
    workloads.delete_pipeline()
    return list(map(timing.duration, times))


def other_jobs() -> None:
    timing.header("Job", "Plugin", "Alternative")
    model = pv.LayerEnsembleSource(Realizations=200, Dimensions=[100, 100, 100])
    ours = timing.seconds(jobs.first_apply(lambda: pv.CellEntropy(Input=model)))
    theirs = timing.seconds(jobs.first_apply(lambda: pv.TemporalStatistics(Input=model)))
    alternative = f"Temporal Statistics, {timing.duration(theirs)}"
    timing.row("Entropy of time steps, as they are made", timing.duration(ours), alternative)

    stack = workloads.layered(200, 100, 6, seed=7)
    packed = pv.RealizationStack(Input=workloads.ensemble(stack, workloads.cube(100)))
    bends = [[90 * (k % 2) + 5, 5 + 9 * k, 100 - 10 * k] for k in range(11)]
    winding = pv.DrillPathEntropy(Input=packed, PathPoints=np.ravel(bends))
    long_hole = jobs.changing(winding, "DrilledLength", [-1, -2])
    timing.row("A hole through 1,100 cells", timing.duration(timing.seconds(long_hole)), "")
    many = timing.seconds(jobs.campaign(packed, 100, 100))
    timing.row("A campaign of 100 holes", timing.duration(many), "")
    ours = timing.seconds(jobs.first_apply(lambda: pv.EnsembleConvergence(Input=packed)))
    theirs = timing.seconds(lambda: baselines.numpy_convergence(stack, 6))
    timing.row("Convergence", timing.duration(ours), f"NumPy, {timing.duration(theirs)}")


def main(word: str = "") -> None:
    columns = ["Byte loop", "NumPy entropy", "First map", "NumPy pick", "Pick", "Path"]
    timing.header("Ensemble", *columns, "10 holes", "Profile", "Convergence")
    for case in CASES:
        if word in case.name:
            timing.row(case.name, *times_of(case))
    if word in "other jobs":
        other_jobs()


if __name__ == "__main__":
    main(*sys.argv[1:])
