"""Divergence, Gaussian gain and maximum entropy against NumPy.

Usage: pvpython questions.py [SIDE SEED]

A first Apply includes reading the realizations. Each job's result is checked against NumPy's.
"""

import sys
from collections.abc import Callable
from typing import Any

import jobs
import numpy as np
import question_baselines as numpy_version
import timing
import workloads
from paraview import simple as pv
from vtkmodules.util.numpy_support import numpy_to_vtk, vtk_to_numpy

UNITS = 6


def field(realizations: int, side: int, seed: int) -> np.ndarray:
    """Of variance 1, correlated along z."""
    values = np.random.default_rng(seed).standard_normal((realizations, side, side**2), np.float32)
    for layer in range(1, side):
        values[:, layer] = 0.8 * values[:, layer - 1] + 0.6 * values[:, layer]
    return values.reshape(realizations, -1)


def check(measure: Any, names: list[str], expected: list[np.ndarray]) -> None:
    measure.UpdatePipeline()
    arrays = measure.GetClientSideObject().GetOutputDataObject(0).GetCellData()
    for name, values in zip(names, expected, strict=True):
        expected_values = values.clip(0) if name == "KLDivergence" else values
        errors = np.abs(vtk_to_numpy(arrays.GetArray(name)) - expected_values)
        # A cell on the limit of a test may fall on either side.
        assert np.mean(errors < 1e-3) > 0.999, name
    pv.Delete(measure)


def race(name: str, ours: jobs.Job, theirs: jobs.Job) -> None:
    """In turns, so that both meet the same load."""
    turns = [[timing.seconds(job, runs=1) for job in (ours, theirs)] for _ in range(4)]
    plugin, baseline = np.min(turns, axis=0)
    timing.row(name, timing.duration(plugin), timing.duration(baseline), f"{baseline / plugin:.1f}")


def divergence(
    name: str, method: str, sides: list[np.ndarray], baseline: Callable[[], list[np.ndarray]]
) -> None:
    grid = workloads.cube(workloads.side_of(sides[0]))
    after, before = (workloads.ensemble(side, grid) for side in sides)

    def make(**settings: str) -> Any:
        return pv.EnsembleDivergence(Input=after, Reference=before, Method=method, **settings)

    check(make(Estimator="Plug-in"), ["KLDivergence", "JensenShannon", "EntropyChange"], baseline())
    race(f"Divergence, {name}, first Apply", jobs.first_apply(make), baseline)
    if method == "Units or Bins":
        after, before = (pv.RealizationStack(Input=side) for side in (after, before))
        race(f"Divergence, {name}, of two stacks", jobs.first_apply(make), baseline)
    workloads.delete_pipeline()


def gaussian_gain(values: np.ndarray, estimator: str) -> None:
    side = workloads.side_of(values)
    grid = workloads.cube(side)
    sensitivities = np.random.default_rng(0).standard_normal((24, side**3), np.float32) / side
    for index, sensitivity in enumerate(sensitivities):
        array = numpy_to_vtk(sensitivity)
        array.SetName(f"station {index}")
        grid.GetCellData().AddArray(array)
    source = workloads.ensemble(values, grid)
    paths = [[x + 0.5, 0.5, side, x + 0.5, 0.5, 0] for x in range(side)]
    hole = np.arange(side) * side**2
    stations = [f"station {index}" for index in range(len(sensitivities))]

    def make(**settings: object) -> Any:
        return pv.GaussianInformationGain(
            Input=source,
            Array="Values",
            PathPoints=paths[0],
            NoiseDeviation=0.3,
            Estimator=estimator,
            **settings,
        )

    def prepare() -> numpy_version.GaussianGain:
        return numpy_version.GaussianGain(values, 0.3, estimator == "Corrected")

    name = f"Gaussian gain, {estimator}"
    race(f"{name}, first Apply", jobs.first_apply(make), lambda: prepare().of_samples(hole))
    kept = prepare()
    race(
        f"{name}, new path",
        jobs.changing(make(), "PathPoints", paths),
        lambda: kept.of_samples(hole),
    )
    linear = make(SensitivityArrays=stations)
    race(
        f"{name}, 24 linear measurements",
        jobs.changing(linear, "SensitivityArrays", [stations[::-1], stations]),
        lambda: kept.of_linear(sensitivities),
    )
    names = ["DifferentialEntropy", "InformationGain", "NextSampleGain"]
    check(make(), names, kept.of_samples(hole))
    check(make(SensitivityArrays=stations), names, kept.of_linear(sensitivities))
    workloads.delete_pipeline()


def maximum_entropy(name: str, stack: np.ndarray) -> None:
    source = workloads.ensemble(stack, workloads.cube(workloads.side_of(stack)))
    shares = np.quantile(numpy_version.unit_share(stack, 2), [0.7, 0.3])
    rows = [["2", "", str(share)] for share in shares]

    def make() -> Any:
        return pv.MaximumEntropyWeights(Input=source, UnitShares=rows[0])

    def baseline() -> np.ndarray:
        return numpy_version.weighted_entropy(stack, UNITS, 2, shares[0])

    check(make(), ["Entropy"], [baseline()])
    race(f"Maximum entropy, {name}, first Apply", jobs.first_apply(make), baseline)
    race(f"Maximum entropy, {name}, new share", jobs.changing(make(), "UnitShares", rows), baseline)
    workloads.delete_pipeline()


def on_units(name: str, realizations: int, side: int, seed: int) -> None:
    after, before = (getattr(workloads, name)(realizations, side, UNITS, seed + i) for i in (0, 1))
    divergence(
        name,
        "Units or Bins",
        [after, before],
        lambda: numpy_version.unit_divergence(after, before, UNITS),
    )
    maximum_entropy(name, after)


def on_fits(realizations: int, side: int, seed: int) -> None:
    after, before = 0.5 * field(realizations, side, seed) + 0.4, field(realizations, side, seed + 1)
    divergence(
        "Gaussian fit",
        "Gaussian Fit",
        [after, before],
        lambda: numpy_version.gaussian_divergence(after, before),
    )


def main(side: int = 100, seed: int = 0) -> None:
    timing.header("Job", "Plugin", "NumPy", "Times as fast")
    on_units("layered", 500, side, seed)
    on_units("mixed", 500, side, seed)
    on_fits(200, side, seed)
    for estimator in ("Corrected", "Plug-in"):
        gaussian_gain(field(200, side, seed), estimator)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
