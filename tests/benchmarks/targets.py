"""The interactive jobs against their targets: pvpython targets.py [REALIZATIONS SIDE SEED]

L is the time of the byte loop on the same stack. Each job ends when ParaView has the ranges of
every output array, as it needs before it can draw them.
"""

import sys

import baselines
import jobs
import numpy as np
import timing
import workloads
from paraview import simple as pv

# In L: first entropy map, new pick, new path, five holes of 400 candidates.
TARGETS = {"layered": (3, 0.15, 4, 100), "mixed": (3, 0.5, 35, None)}


def race(workload: str, name: str, job: jobs.Job, stack: np.ndarray, target: float) -> None:
    unit = timing.seconds(lambda: baselines.byte_loop(stack, 6))
    taken = timing.seconds(job, runs=15)
    times = [timing.duration(taken), timing.duration(unit)]
    timing.row(workload, name, *times, f"{taken / unit:.3g}", target)


def run(name: str, stack: np.ndarray) -> None:
    side = workloads.side_of(stack)
    entropy = baselines.byte_loop(stack, 6)
    source = workloads.ensemble(stack, workloads.cube(side))
    np.testing.assert_allclose(jobs.entropy_of(source), entropy, atol=1e-5)

    first_map, pick, path, plan = TARGETS[name]
    first = jobs.first_apply(lambda: pv.CellEntropy(Input=source))
    race(name, "First entropy map", first, stack, first_map)
    race(name, "New pick", jobs.new_pick(source, entropy), stack, pick)
    race(name, "New path", jobs.new_path(source, side), stack, path)
    if plan:
        race(name, "Plan 5 holes of 400", jobs.plan(source), stack, plan)
    workloads.delete_pipeline()


def main(realizations: int = 500, side: int = 100, seed: int = 0) -> None:
    timing.header("Workload", "Job", "Time", "L", "In L", "Target")
    for name in TARGETS:
        run(name, getattr(workloads, name)(realizations, side, 6, seed))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
