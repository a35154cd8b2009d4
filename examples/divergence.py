"""What a known unit at one place changes: the realizations that agree with it, against all.

Usage: pvpython divergence.py [FOLDER]
"""

import pictures
from paraview import simple as pv

PLACE = [565.0, 395.0, -195.0]

before = pv.RealizationStack(Input=pv.LayerEnsembleSource(Realizations=1000))
# Any two ensembles on one grid will do. Here, the second honours a unit seen in one cell.
marked = pv.MutualInformation(Input=before, Point=PLACE)
after = pv.MaximumEntropyWeights(Input=marked, UnitShares=["2", "Picked", "1"])
change = pv.EnsembleDivergence(Input=after, Reference=before)

view = pictures.new_view("What did the new data change?")
pictures.show_map(pictures.cut_open(change, [560, 400]), "EntropyChange", view)
pictures.show_holes(pv.Sphere(Center=PLACE, Radius=12), view)
pictures.look_from(view, (1, -1.3, 0.7))
pictures.save(view, "divergence")
