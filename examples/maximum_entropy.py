"""Where unit 2 is likely to be, given that it fills 15.5% of the model.

Usage: pvpython maximum_entropy.py [FOLDER]
"""

import pictures
from paraview import simple as pv

model = pv.LayerEnsembleSource(Realizations=500)
weighted = pv.MaximumEntropyWeights(Input=model, UnitShares=["2", "", "15.5%"])

view = pictures.new_view("Where is unit 2, if it fills 15.5% of the model?")
pictures.show_map(pictures.cut_open(weighted, [560, 400]), "Probability_2", view, "Probability")
pictures.look_from(view, (1, -1.3, 0.7))
pictures.save(view, "maximum_entropy")
