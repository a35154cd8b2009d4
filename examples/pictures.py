"""Views and screenshots for the examples."""

import sys
from pathlib import Path
from typing import Any

from paraview import simple as pv

INK = [0.1, 0.1, 0.12]


def output_folder() -> Path:
    """The folder named on the command line, or ./pictures."""
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "pictures")
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def new_view(title: str = "", size: tuple[int, int] = (900, 600)) -> Any:
    view = pv.CreateView("RenderView", ViewSize=size, OrientationAxesVisibility=0)
    view.UseColorPaletteForBackground, view.Background = 0, [1, 1, 1]
    if title:
        pv.Show(pv.Text(Text=title), view, Color=INK, FontSize=22, WindowLocation="Upper Center")
    return view


def cut_open(source: Any, place: list[float]) -> Any:
    """The model without the quarter in front of a place, so that two faces meet there."""
    source.UpdatePipeline()
    _, east, south, _, bottom, top = source.GetDataInformation().GetBounds()
    height = top - bottom
    cut = pv.Clip(Input=source, ClipType="Box", Invert=0, Crinkleclip=1)
    cut.ClipType.Position = [place[0], south - height, bottom - height]
    cut.ClipType.Length = [east - place[0] + height, place[1] - south + height, 3 * height]
    return cut


def show_map(source: Any, array: str, view: Any, title: str = "") -> Any:
    """Colours by a cell array, with its legend. Returns the colour map."""
    display = pv.Show(source, view, Representation="Surface", Ambient=0.35, Diffuse=0.7)
    pv.ColorBy(display, ("CELLS", array))
    display.RescaleTransferFunctionToDataRange(False, True)
    display.SetScalarBarVisibility(view, True)
    colors = pv.GetColorTransferFunction(array)
    bar = pv.GetScalarBar(colors, view)
    bar.Title, bar.ComponentTitle = title or f"{array}, bits", ""
    bar.TitleColor = bar.LabelColor = INK
    bar.AutomaticLabelFormat, bar.LabelFormat, bar.RangeLabelFormat = 0, "%.3g", "%.3g"
    bar.ScalarBarLength = 0.5
    return colors


def show_holes(lines: Any, view: Any, color: tuple[float, float, float] = (0, 0.8, 0.9)) -> None:
    display = pv.Show(lines, view, LineWidth=7, RenderLinesAsTubes=1, Ambient=0.5)
    display.ColorArrayName = ["POINTS", ""]
    display.AmbientColor = display.DiffuseColor = color


def look_from(view: Any, direction: tuple[float, float, float], zoom: float = 1.2) -> None:
    view.CameraFocalPoint, view.CameraPosition = [0, 0, 0], direction
    view.CameraViewUp = [0, 0, 1] if any(direction[:2]) else [0, 1, 0]
    pv.Render(view)
    view.ResetCamera()
    view.GetActiveCamera().Zoom(zoom)


def save(view: Any, name: str) -> None:
    path = output_folder() / f"{name}.png"
    pv.SaveScreenshot(str(path), view, CompressionLevel=9)
    print("Wrote", path)
