"""Figures 3 to 8 and 10 of Wellmann (2013), Entropy 15(4), redrawn from the plugin's output.

Usage: pvpython paper_figures.py [FOLDER]     It needs Matplotlib.
"""

from typing import Any

import numpy as np
import pictures
from matplotlib.figure import Figure
from paraview import servermanager
from paraview import simple as pv
from vtkmodules.numpy_interface.dataset_adapter import WrapDataObject

HOLE = [50.5, 0.5, 0, 50.5, 0.5, -100]


def fetch(proxy: Any, port: int = 0) -> Any:
    proxy.UpdatePipeline()
    # Without the 0, ParaView garbles a rectilinear grid, such as the profile's images.
    return WrapDataObject(servermanager.Fetch(proxy, 0, idx=port))


def save(figure: Figure, name: str) -> None:
    figure.savefig(pictures.output_folder() / f"{name}.png", dpi=70)


def draw_image(axes: Any, values: np.ndarray, title: str, across: str) -> None:
    shown = axes.imshow(values, extent=(0, 100, 100, 0), cmap="magma")
    axes.set(title=title, xlabel=across, ylabel="depth, m")
    axes.figure.colorbar(shown, ax=axes, label="bits")


def draw_shares(axes: Any, entropy: np.ndarray, shared: np.ndarray) -> None:
    """Each pair's joint entropy, as what either cell has alone and what both share."""
    for row, (first, second) in enumerate([(29, 59), (29, 30)]):
        both = shared[first, second]
        parts = [entropy[first] - both, both, entropy[second] - both]
        bars = axes.barh(row, parts, 0.5, np.cumsum([0, *parts[:2]]), color=["C0", "C2", "C1"])
        names = ["H(1|2)", "I", "H(2|1)"]
        labels = [f"{name}\n{part:.2f}" for name, part in zip(names, parts, strict=True)]
        axes.bar_label(bars, labels, label_type="center")
    axes.set_yticks([0, 1], ["30 m,\n60 m", "30 m,\n31 m"])
    axes.set(title="7: two pairs of cells", xlabel="bits")


def along_the_hole(ensemble: Any) -> None:
    profile = pv.DrillPathProfile(Input=ensemble, PathPoints=HOLE, Estimator="Plug-in")
    table, images = fetch(profile, 1).RowData, fetch(profile).CellData
    depth = table["MeasuredDepth"]
    image = {name: np.reshape(images[name], (100, 100)) for name in images.keys()}  # noqa: SIM118

    figure = Figure((16, 8), layout="constrained")
    axes = figure.subplots(2, 4).ravel()
    for unit, name in enumerate(["cover", "layer", "base"]):
        axes[0].plot(table[f"Probability_{unit}"], depth, label=name)
    axes[0].plot(table["Entropy"], depth, "k", label="entropy")
    axes[0].set(title="3: probabilities and entropy", ylim=(100, 0), ylabel="depth, m")
    draw_image(axes[1], image["JointEntropy"], "4: joint entropy", "other depth, m")
    draw_image(axes[2], image["ConditionalEntropy"], "5: conditional entropy", "known depth, m")
    draw_image(axes[3], image["MutualInformation"], "6: mutual information", "other depth, m")
    draw_shares(axes[4], table["Entropy"], image["MutualInformation"])
    remaining = image["RemainingEntropy"]
    draw_image(axes[5], remaining, "8: remaining entropy", "drilled to, m")
    for cell in (30, 60):
        axes[6].plot(table["To"], remaining[cell - 1], label=f"at {cell} m")
    axes[6].set(title="8: as the hole deepens", xlabel="drilled to, m", ylabel="bits")
    for drilled in (30, 43, 60):
        axes[7].plot(remaining[:, drilled - 1], depth, label=f"drilled to {drilled} m")
    axes[7].set(title="8: what remains", ylim=(100, 0), xlabel="bits", ylabel="depth, m")
    for chart in axes[[0, 6, 7]]:
        chart.legend()
    save(figure, "paper_profile")


def in_section(models: dict[str, Any]) -> None:
    figure = Figure((10, 11), layout="constrained")
    rows = figure.subplots(5, 2, sharex=True, sharey=True)
    for column, (name, ensemble) in enumerate(models.items()):
        drill = pv.DrillPathEntropy(Input=ensemble, PathPoints=HOLE)
        for axes, length in zip(rows[:, column], (0, 30, 43, 60, 80), strict=True):
            drill.DrilledLength = length
            section = np.reshape(fetch(drill).CellData["ConditionalEntropy"], (100, 200))[::-1]
            shown = axes.imshow(section, extent=(0, 200, 100, 0), cmap="magma", vmin=0, vmax=1)
            axes.plot([50.5, 50.5], [0, length], "c", linewidth=3)
            axes.set_title(f"10: {name.lower()}, drilled to {length} m")
    figure.colorbar(shown, ax=rows, label="conditional entropy, bits", shrink=0.5)
    save(figure, "paper_sections")


stacks = {
    model: pv.RealizationStack(Input=pv.LayerEnsembleSource(Model=model, Realizations=1000))
    for model in ("Planar", "Folded")
}
along_the_hole(stacks["Planar"])
in_section(stacks)
