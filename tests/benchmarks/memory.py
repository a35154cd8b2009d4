"""Peak memory and time from streamed realizations to an entropy map.

Usage: pvpython memory.py [REALIZATIONS MILLIONS_OF_CELLS]
       mpiexec -n 2 pvbatch --sym memory.py [...]       prints a row for each rank
"""

import resource
import sys
import time

import timing
from paraview import simple as pv


def peak_gigabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9


def main(realizations: int = 1000, millions: float = 10) -> None:
    shape = [250, 200, round(20 * millions)]
    source = pv.LayerEnsembleSource(Realizations=realizations, Dimensions=shape)
    before, start = peak_gigabytes(), time.perf_counter()
    measure = pv.CellEntropy(Input=source)
    measure.UpdatePipeline()
    taken = time.perf_counter() - start

    arrays = measure.GetClientSideObject().GetOutputDataObject(0).GetCellData()
    stack = arrays.GetArray("StackBits").GetActualMemorySize() * 1024 / 1e9
    outputs = arrays.GetActualMemorySize() * 1024 / 1e9 - stack
    sizes = (stack, outputs, peak_gigabytes() - before, peak_gigabytes())
    ratio = f"{(peak_gigabytes() - before) / (stack + outputs):.2f}"
    timing.row(realizations, millions, timing.duration(taken), *(f"{x:.2f}" for x in sizes), ratio)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
