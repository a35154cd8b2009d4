"""Ensembles to time the filters on.

A stack is (realizations, cells) bytes on a cube of cells one unit wide, x fastest and z slowest.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from paraview import simple as pv
from vtkmodules.util.numpy_support import numpy_to_vtk
from vtkmodules.vtkCommonDataModel import vtkImageData, vtkMultiBlockDataSet


def layered(realizations: int = 500, side: int = 100, units: int = 6, seed: int = 0) -> np.ndarray:
    """Layers whose thickness varies smoothly by 12%. Uncertain cells hold two or three units."""
    random = np.random.default_rng(seed)
    waves = np.fft.fftfreq(side, 10 / side)
    blur = np.exp(-2 * np.pi**2 * np.add.outer(waves**2, waves**2))
    heights = np.arange(side, dtype=np.float32).reshape(-1, 1, 1)
    stack = np.zeros((realizations, side, side, side), np.uint8)
    for model in stack:
        noise = random.standard_normal((units - 1, side, side))
        relief = np.fft.ifft2(blur * np.fft.fft2(noise)).real
        thickness = (1 + 0.12 * relief / relief.std()).clip(0) * side / units
        for top in np.cumsum(thickness, axis=0).astype(np.float32):
            model += heights > top
    return stack.reshape(realizations, -1)


def mixed(realizations: int = 500, side: int = 100, units: int = 6, seed: int = 0) -> np.ndarray:
    """Any unit in any cell, so that nothing can be skipped."""
    return np.random.default_rng(seed).integers(0, units, (realizations, side**3), np.uint8)


def side_of(stack: np.ndarray) -> int:
    return round(stack.shape[1] ** (1 / 3))


def cube(side: int) -> Any:
    grid = vtkImageData()
    grid.SetDimensions([side + 1] * 3)
    return grid


def ensemble(realizations: Iterable[np.ndarray], grid: Any) -> Any:
    """A source with a block for each realization. The values are not copied."""
    blocks = vtkMultiBlockDataSet()
    for index, values in enumerate(realizations):
        block = grid.NewInstance()
        block.ShallowCopy(grid)
        array = numpy_to_vtk(values)
        array.SetName("Values")
        block.GetCellData().AddArray(array)
        blocks.SetBlock(index, block)
    source = pv.TrivialProducer()
    source.GetClientSideObject().SetOutput(blocks)
    return source


def delete_pipeline() -> None:
    for _, source in sorted(pv.GetSources().items(), key=lambda item: -int(item[0][1])):
        pv.Delete(source)
