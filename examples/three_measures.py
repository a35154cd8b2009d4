"""Entropy, mutual information and drill-path entropy of the built-in faulted model.

Usage: pvpython three_measures.py [FOLDER]
"""

from typing import Any

import pictures
from paraview import simple as pv

PICK = [565.0, 395.0, -195.0]
HOLE = [565.0, 395.0, 60.0, 565.0, 395.0, -500.0]


def draw(result: Any, array: str, title: str, name: str, marker: Any = None) -> None:
    view = pictures.new_view(title)
    pictures.show_map(pictures.cut_open(result, [560, 400]), array, view)
    if marker:
        pictures.show_holes(marker, view)
    pictures.look_from(view, (1, -1.3, 0.7))
    pictures.save(view, name)


stack = pv.RealizationStack(Input=pv.LayerEnsembleSource(Realizations=500))

entropy = pv.CellEntropy(Input=stack)
draw(entropy, "Entropy", "Where is the model uncertain?", "entropy")

information = pv.MutualInformation(Input=stack, Point=PICK)
ball = pv.Sphere(Center=PICK, Radius=12)
draw(information, "MutualInformation", "What does this place tell?", "mutual_information", ball)

drilled = pv.DrillPathEntropy(Input=stack, PathPoints=HOLE)
hole = pv.PolyLineSource(Points=HOLE)
draw(drilled, "ConditionalEntropy", "What stays unknown after this hole?", "drill_path", hole)
