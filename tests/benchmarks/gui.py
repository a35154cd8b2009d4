"""From a new pick or path to its picture: paraview --script=gui.py

It runs inside the GUI, on `layered`, and ends it. Updating a property and drawing is what Apply
does. Xvfb draws in software, which is slower than any graphics card.
"""

import os
import sys

sys.path.insert(0, os.environ["LITHO_BENCHMARKS"])

import baselines  # noqa: E402
import jobs  # noqa: E402
import timing  # noqa: E402
import workloads  # noqa: E402
from paraview import simple as pv  # noqa: E402


def race(name: str, job: jobs.Job) -> None:
    view = pv.GetActiveViewOrCreate("RenderView")
    pv.Show(pv.GetActiveSource(), view)
    pv.Render(view)
    times = [timing.seconds(work, 9) for work in (lambda: (job(), pv.Render(view)), job, pv.Render)]
    timing.row(name, *map(timing.duration, times))
    pv.Hide()


sys.stdout = sys.__stdout__
stack = workloads.layered()
source = workloads.ensemble(stack, workloads.cube(100))
timing.header("In the GUI", "To the picture", "Filter alone", "Redrawing alone")
race("New pick", jobs.new_pick(source, baselines.byte_loop(stack, 6)))
race("New path", jobs.new_path(source, 100))
os._exit(0)
