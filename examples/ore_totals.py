"""How much copper is in the built-in ore body?

Usage: pvpython ore_totals.py [FOLDER]
"""

import pictures
from paraview import servermanager
from paraview import simple as pv

models = pv.LayerEnsembleSource(Model="Ore Body")
stack = pv.RealizationStack(Input=models, Array="Grade", MoreArrays=["Lithology", "Density"])
# The summary and the map are for the first cut-off.
cut_offs = [0.5, *(tenths / 10 for tenths in range(2, 21))]
ore = pv.EnsembleTotals(Input=stack, DensityArray="Density", CutOffs=cut_offs)
ore.UpdatePipeline()
summary = servermanager.Fetch(ore, idx=1)
for row in range(summary.GetNumberOfRows()):
    print(*(summary.GetValue(row, column).ToString() for column in range(3)))

view = pictures.new_view("The chance of 0.5% copper or more", (700, 450))
northern_half = pv.ExtractSubset(Input=ore, VOI=[0, 60, 20, 40, 0, 30])
pictures.show_map(northern_half, "Chance", view, "Chance")
pictures.look_from(view, (0.35, -1, 0.4), zoom=1.2)
pictures.save(view, "totals_chance")

chart = pv.CreateView("XYChartView", ViewSize=[700, 450], LegendLocation="Custom")
chart.LegendPosition = [250, 325]
chart.BottomAxisTitle, chart.LeftAxisTitle = "cut-off, % copper", "tonnes above the cut-off"
chart.RightAxisTitle = "their mean grade, %"
curves = pv.Show(ore[3], chart)
names = [f"{name}_{end}" for name in ("Mass", "Grade") for end in ("High90", "Median", "Low10")]
curves.SeriesVisibility = names
for setting, value_of in {
    "SeriesColor": lambda name: ["0.1", "0.3", "0.6"] if "Mass" in name else ["0.8", "0.4", "0.1"],
    "SeriesPlotCorner": lambda name: ["0" if "Mass" in name else "1"],
    "SeriesLineThickness": lambda name: ["4" if "Median" in name else "2"],
    "SeriesLineStyle": lambda name: ["2" if "Low" in name else "1"],
}.items():
    setattr(curves, setting, [word for name in names for word in (name, *value_of(name))])
pictures.save(chart, "totals_curve")
