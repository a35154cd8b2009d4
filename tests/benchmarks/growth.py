"""Times jobs at two sizes, to show that they grow in proportion: pvpython growth.py"""

import tempfile
from pathlib import Path
from typing import Any

import jobs
import numpy as np
import timing
import workloads
from paraview import simple as pv
from vtkmodules.util.numpy_support import numpy_to_vtk


def realizations(count: int) -> dict[str, Any]:
    """Of eight cells, so that the time is that of handling their number."""
    stack = workloads.mixed(count, side=2)
    return {f"real_{index}": values for index, values in enumerate(stack)}


def arrays(count: int, _: Path) -> jobs.Job:
    grid = workloads.cube(2)
    for name, values in realizations(count).items():
        array = numpy_to_vtk(values, deep=True)
        array.SetName(name)
        grid.GetCellData().AddArray(array)
    source = pv.TrivialProducer()
    source.GetClientSideObject().SetOutput(grid)
    return jobs.first_apply(lambda: pv.CellEntropy(Input=source))


def members(count: int, folder: Path) -> jobs.Job:
    path = folder / "model.npz"
    np.savez(path, **realizations(count))

    def job() -> None:
        reader = pv.RealizationReader(FileName=str(path), AxisOrder="ZYX", Dimensions=[2, 2, 2])
        jobs.first_apply(lambda: pv.CellEntropy(Input=reader))()
        pv.Delete(reader)

    return job


def stations(count: int, folder: Path) -> jobs.Job:
    collars, survey = folder / "collar.csv", folder / "survey.csv"
    holes = range(count // 50)
    collars.write_text("hole,x,y,z\n" + "".join(f"DH{n},{500000 + n},6000000,300\n" for n in holes))
    rows = (f"DH{n},{10 * station},-60.5,45.5\n" for n in holes for station in range(50))
    survey.write_text("hole,depth,dip,azimuth\n" + "".join(rows))
    return jobs.first_apply(
        lambda: pv.DrillholeReader(FileName=str(survey), CollarFile=str(collars))
    )


def planned_holes(count: int, folder: Path) -> jobs.Job:
    source = pv.LayerEnsembleSource(Realizations=30, Dimensions=[20, 20, 10])
    return jobs.plan(pv.RealizationStack(Input=source), count)


def main() -> None:
    timing.header("Job", "Count", "Time", "For ten times as many")
    for name, make, count in [
        ("Entropy of arrays on one grid", arrays, 1000),
        ("Entropy of an archive's members", members, 1000),
        ("Reading survey stations", stations, 50_000),
        ("Planning holes, in 4,000 cells", planned_holes, 20),
    ]:
        with tempfile.TemporaryDirectory() as folder:
            times = [timing.seconds(make(size, Path(folder))) for size in (count, 10 * count)]
        timing.row(name, f"{count:,}", *map(timing.duration, times))
        workloads.delete_pipeline()


if __name__ == "__main__":
    main()
