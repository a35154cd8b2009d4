"""Loads an installed plugin by name, and checks the three measures against closed forms.

Usage: pvpython main_job.py FOLDER  where the plugin has to come from
"""

import sys
from pathlib import Path

import numpy as np
from paraview import simple as pv
from vtkmodules.util.numpy_support import vtk_to_numpy

pv.LoadDistributedPlugin("LithoEntropy", ns=globals())
mapped = {line.split()[-1] for line in Path("/proc/self/maps").read_text().splitlines()}
libraries = [Path(file) for file in mapped if "/LithoEntropy/" in file]
assert libraries and all(file.is_relative_to(sys.argv[1]) for file in libraries), libraries

# A column of five cells, with basement in the lowest one, two, three or four.
basement = np.arange(5) <= np.arange(400)[:, None] % 4
np.save("columns.npy", basement.astype(np.uint8).reshape(400, 1, 1, 5))
stack = pv.RealizationStack(Input=pv.RealizationReader(FileName=["columns.npy"], Preset="GemPy"))


def check(measure, name, expected):
    values = vtk_to_numpy(pv.servermanager.Fetch(measure).GetCellData().GetArray(name))
    np.testing.assert_allclose(values, expected, atol=1e-9)


quarter = 2 - 0.75 * np.log2(3)
check(pv.CellEntropy(Input=stack), "Entropy", [0, quarter, 1, quarter, 0])
information = pv.MutualInformation(Input=stack, Point=[0.5, 0.5, 2.5], Estimator="Plug-in")
check(information, "MutualInformation", [0, quarter - 0.5, 1, quarter - 0.5, 0])
hole = pv.DrillPathEntropy(Input=stack, PathPoints=[0.5, 0.5, 5, 0.5, 0.5, 2], Estimator="Plug-in")
check(hole, "ConditionalEntropy", [0, 0.5, 0, 0, 0])
print("The main job ran from", libraries[0].parent)
