"""What three noisy well logs would teach about porosity in a section.

Usage: pvpython gaussian_gain.py [FOLDER]
"""

import numpy as np
import pictures
from paraview import simple as pv
from vtkmodules.util.numpy_support import numpy_to_vtk
from vtkmodules.vtkCommonDataModel import vtkImageData

LENGTH, DEPTH, REALIZATIONS = 200, 80, 1000
WELLS = [
    [40.5, 0.5, 80, 40.5, 0.5, 0],
    [95.5, 0.5, 80, 95.5, 0.5, 35],
    [130, 0.5, 80, 175, 0.5, 10],
]


def correlated(cells: int, reach: float) -> np.ndarray:
    """Turns white noise along an axis into noise with an exponential correlation."""
    places = np.arange(cells)
    return np.linalg.cholesky(np.exp(-np.abs(places[:, None] - places) / reach))


noise = np.random.default_rng(1).standard_normal((REALIZATIONS, DEPTH, LENGTH))
porosity = 0.2 + 0.04 * correlated(DEPTH, 12) @ noise @ correlated(LENGTH, 80).T
components = numpy_to_vtk(porosity.reshape(REALIZATIONS, -1).T.copy(), deep=True)
components.SetName("Porosity")
section = vtkImageData()
section.SetDimensions(LENGTH + 1, 2, DEPTH + 1)
section.GetCellData().AddArray(components)
ensemble = pv.TrivialProducer()
ensemble.GetClientSideObject().SetOutput(section)

wells = pv.AppendGeometry(Input=[pv.PolyLineSource(Points=well) for well in WELLS])
gain = pv.GaussianInformationGain(Input=ensemble, Locations=wells, NoiseDeviation=0.02)

view = pictures.new_view("What would three noisy logs teach?", (900, 420))
pictures.show_map(gain, "InformationGain", view)
pictures.look_from(view, (0, -1, 0), zoom=1.7)
pictures.save(view, "gaussian_gain")
