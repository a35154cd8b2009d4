"""What users do, as functions to time."""

import itertools
from collections.abc import Callable
from typing import Any

import numpy as np
from paraview import simple as pv
from vtkmodules.util.numpy_support import vtk_to_numpy

Job = Callable[[], object]


def finish(proxy: Any) -> None:
    """Updates a filter, and has ParaView gather the ranges that it needs to draw the result."""
    proxy.UpdatePipeline()
    assert proxy.GetDataInformation().GetNumberOfCells() > 0


def entropy_of(source: Any) -> np.ndarray:
    measure = pv.CellEntropy(Input=source)
    measure.UpdatePipeline()
    grid = measure.GetClientSideObject().GetOutputDataObject(0)
    entropy = vtk_to_numpy(grid.GetCellData().GetArray("Entropy")).copy()
    pv.Delete(measure)
    return entropy


def first_apply(make: Callable[[], Any]) -> Job:
    """Includes stacking, unless another filter on the same input holds the stack."""

    def job() -> None:
        measure = make()
        finish(measure)
        pv.Delete(measure)

    return job


def changing(measure: Any, name: str, values: list[Any]) -> Job:
    settings = itertools.cycle(values)

    def job() -> None:
        setattr(measure, name, next(settings))
        finish(measure)

    job()
    return job


def new_pick(source: Any, entropy: np.ndarray) -> Job:
    side = round(entropy.size ** (1 / 3))
    cells = np.random.default_rng(1).choice(np.flatnonzero(entropy > np.nanmax(entropy) / 2), 20)
    places = (np.transpose(np.unravel_index(cells, [side] * 3, order="F")) + 0.5).tolist()
    return changing(pv.MutualInformation(Input=source, Point=places[0]), "Point", places)


def vertical_paths(side: int, count: int) -> list[list[float]]:
    collars = np.random.default_rng(2).uniform(0.1 * side, 0.9 * side, (count, 2)).tolist()
    return [[x, y, side, x, y, 0] for x, y in collars]


def new_path(source: Any, side: int, kind: str = "DrillPathEntropy") -> Job:
    paths = vertical_paths(side, 20)
    return changing(getattr(pv, kind)(Input=source, PathPoints=paths[0]), "PathPoints", paths)


def campaign(source: Any, side: int, holes: int) -> Job:
    lines = [pv.PolyLineSource(Points=path) for path in vertical_paths(side, holes)]
    paths = pv.GroupDatasets(Input=lines)
    return first_apply(lambda: pv.DrillCampaignEntropy(Input=source, Paths=paths))


def plan(source: Any, holes: int = 5) -> Job:
    return first_apply(
        lambda: pv.DrillPlanner(Input=source, NumberOfHoles=holes, NumberOfCollars=400)
    )
