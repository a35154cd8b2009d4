"""Ensemble Totals against NumPy.

Usage: pvpython totals.py [SIDE SEED]

Each job's result is checked against NumPy's, which works in blocks that stay in the cache and in
single precision. Every cell is as likely to be ore as any other, so that neither can skip any.
"""

import sys
from functools import partial
from typing import Any

import jobs
import numpy as np
import timing
import workloads
from paraview import simple as pv
from questions import field, race
from vtkmodules.util.numpy_support import numpy_to_vtk, vtk_to_numpy

BLOCK = 1024
CURVE = [1, *(step / 5 for step in range(20) if step != 5)]


def numpy_totals(
    grade: np.ndarray, density: np.ndarray, cut_offs: list[float], maps: bool
) -> tuple[np.ndarray, np.ndarray]:
    """Sums by cut-off, quantity and realization, and maps by quantity and cell."""
    sums = np.zeros((len(cut_offs), 3, len(grade)))
    cells = np.empty((6, grade.shape[1] if maps else 0), np.float32)
    # Sorting rows is several times as fast as np.percentile.
    places = np.array([0.1, 0.5, 0.9]) * (len(grade) - 1)
    below, shares = places.astype(int), places % 1
    for first in range(0, grade.shape[1], BLOCK):
        part = slice(first, first + BLOCK)
        values, masses = grade[:, part].copy(), density[:, part]
        terms = np.stack([np.ones_like(masses), masses, masses * values], axis=1)
        for total, cut_off in zip(sums, cut_offs, strict=True):
            total += (terms @ (values >= cut_off).astype(np.float32)[..., None])[..., 0].T
        if maps:
            ordered = values.T.copy()
            ordered.sort()
            cells[:3, part] = (ordered[:, below] * (1 - shares) + ordered[:, below + 1] * shares).T
            cells[3:, part] = values.mean(0), values.std(0, ddof=1), (values >= cut_offs[0]).mean(0)
    return sums, cells


def check(measure: Any, sums: np.ndarray, cells: np.ndarray) -> None:
    measure.UpdatePipeline()
    output = measure.GetClientSideObject().GetOutputDataObject
    for name, expected in zip(["Volume", "Mass", "Amount"], sums[0], strict=True):
        np.testing.assert_allclose(vtk_to_numpy(output(2).GetColumnByName(name)), expected, 1e-3)
    if measure.CellMaps:
        found = vtk_to_numpy(output(0).GetCellData().GetArray("High90"))
        np.testing.assert_allclose(found, cells[2], 1e-3)


def main(side: int = 100, seed: int = 0) -> None:
    grade = np.exp(0.7 * field(200, side, seed) - 0.5)
    density = 2.7 + 0.1 * field(200, side, seed + 1)
    source = workloads.ensemble(grade, workloads.cube(side))
    blocks = source.GetClientSideObject().GetOutputDataObject(0)
    for index, values in enumerate(density):
        array = numpy_to_vtk(values)
        array.SetName("Density")
        blocks.GetBlock(index).GetCellData().AddArray(array)

    timing.header("Job", "Plugin", "NumPy", "Times as fast")
    for name, cut_offs, maps in [
        ("20 cut-offs and maps", CURVE, True),
        ("1 cut-off and maps", CURVE[:1], True),
        ("20 cut-offs", CURVE, False),
        ("1 cut-off", CURVE[:1], False),
    ]:
        baseline = partial(numpy_totals, grade, density, cut_offs, maps)
        settings = {"DensityArray": "Density", "CutOffs": cut_offs, "CellMaps": int(maps)}
        make = partial(pv.EnsembleTotals, Input=source, Array="Values", **settings)
        race(f"Totals, {name}, first Apply", jobs.first_apply(make), baseline)
        measure = make()
        check(measure, *baseline())
        others = [[1.1, *cut_offs[1:]], cut_offs]
        race(f"Totals, {name}, new cut-off", jobs.changing(measure, "CutOffs", others), baseline)
        # While it lives, the next first Apply would share its stack.
        pv.Delete(measure)
        del measure


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
