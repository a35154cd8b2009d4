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

# In L: first entropy map, new pick, new path.
TARGETS = {"layered": (3, 0.15, 4), "mixed": (3, 0.5, 35)}


def main(realizations: int = 500, side: int = 100, seed: int = 0) -> None:
    timing.header("Workload", "Job", "Time", "In L", "Target")
    for name, targets in TARGETS.items():
        stack = getattr(workloads, name)(realizations, side, 6, seed)
        entropy = baselines.byte_loop(stack, 6)
        source = workloads.ensemble(stack, workloads.cube(side))
        np.testing.assert_allclose(jobs.entropy_of(source), entropy, atol=1e-5)

        timed = {
            "First entropy map": jobs.first_map(source),
            "New pick": jobs.new_pick(source, jobs.uncertain_places(entropy)),
            "New path": jobs.new_path(source, side),
        }
        for (job, run), target in zip(timed.items(), targets, strict=True):
            unit = timing.seconds(lambda stack=stack: baselines.byte_loop(stack, 6))
            taken = timing.seconds(run(), runs=9)
            timing.row(name, job, timing.duration(taken), f"{taken / unit:.2f}", target)
        workloads.delete_pipeline()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
