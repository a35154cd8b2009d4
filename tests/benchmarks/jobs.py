"""What users do, as functions to time. Each job is prepared by a call that returns it."""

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


def uncertain_places(entropy: np.ndarray) -> list[list[float]]:
    side = round(entropy.size ** (1 / 3))
    cells = np.random.default_rng(1).choice(np.flatnonzero(entropy > entropy.max() / 2), 20)
    return (np.transpose(np.unravel_index(cells, [side] * 3, order="F")) + 0.5).tolist()


def first_map(source: Any) -> Callable[[], Job]:
    def job() -> None:
        measure = pv.CellEntropy(Input=source)
        finish(measure)
        pv.Delete(measure)

    return lambda: job


def changing(measure: Any, name: str, values: list[Any]) -> Job:
    settings = itertools.cycle(values)

    def job() -> None:
        setattr(measure, name, next(settings))
        finish(measure)

    job()
    return job


def new_pick(source: Any, places: list[list[float]]) -> Callable[[], Job]:
    return lambda: changing(pv.MutualInformation(Input=source, Point=places[0]), "Point", places)


def plan(source: Any, holes: int = 5) -> Callable[[], Job]:
    def prepare() -> Job:
        planner = pv.DrillPlanner(Input=source, NumberOfHoles=holes)
        prices = itertools.count(1)

        def job() -> None:
            planner.CostPerHole = next(prices)
            finish(planner)

        job()
        return job

    return prepare


def new_path(source: Any, side: int) -> Callable[[], Job]:
    collars = np.random.default_rng(2).uniform(0.1 * side, 0.9 * side, (20, 2)).tolist()
    paths = [[x, y, side, x, y, 0] for x, y in collars]
    return lambda: changing(
        pv.DrillPathEntropy(Input=source, PathPoints=paths[0]), "PathPoints", paths
    )
