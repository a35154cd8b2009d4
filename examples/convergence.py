"""Are 300 realizations of the built-in model enough?

Usage: pvpython convergence.py [FOLDER]
"""

import pictures
from paraview import servermanager
from paraview import simple as pv

study = pv.EnsembleConvergence(Input=pv.LayerEnsembleSource(Realizations=300), WantedError=0.03)
study.UpdatePipeline()
summary = servermanager.Fetch(study, idx=2)
for row in range(summary.GetNumberOfRows()):
    print(*(summary.GetValue(row, column).ToString() for column in range(3)))

chart = pv.CreateView("XYChartView", ViewSize=[700, 450], LegendLocation="BottomLeft")
pv.Show(study[1], chart)
chart.BottomAxisTitle, chart.LeftAxisTitle = "realizations", "bits"
chart.BottomAxisLogScale = chart.LeftAxisLogScale = 1
pictures.save(chart, "convergence")
