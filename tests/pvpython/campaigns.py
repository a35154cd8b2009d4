"""Models whose true conditional entropy is known for any set of holes.

A bed has a `shape` of unit cubes, candidate `holes` as (collar, end), `sample(n, seed)` with x
fastest and z up, and `truth(holes)`, which takes their indices.
"""

import importlib.util
from functools import cache, cached_property

import inputs
import numpy as np
from beds import bits
from outputs import cells, columns
from paraview import simple as pv
from scipy import sparse


class Bed:
    @cached_property
    def centres(self):
        return np.indices(self.shape[::-1]).reshape(3, -1)[::-1] + 0.5

    def vertical_holes(self, xs, ys):
        return np.array([[(x, y, self.shape[2]), (x, y, 0)] for y in ys for x in xs], float)

    def spread(self, count):
        """Each is the furthest from the earlier ones, from the one in the middle."""
        collars = self.holes[:, 0]
        chosen = [np.linalg.norm(collars - collars.mean(0), axis=1).argmin()]
        while len(chosen) < count:
            chosen.append(
                np.linalg.norm(collars[:, None] - collars[chosen], axis=2).min(1).argmax()
            )
        return tuple(chosen)

    def ensemble(self, n, seed):
        return inputs.components(self.sample(n, seed), inputs.image(self.shape))

    def gain(self, holes):
        return (self.truth(()) - self.truth(tuple(sorted(holes)))).mean()

    def errors(self, ensemble, holes):
        """The mean error in uncertain undrilled cells, and estimated over true gain."""
        paths = inputs.polylines(self.holes[list(holes)])
        drill = pv.DrillCampaignEntropy(Input=ensemble, Paths=paths)
        counted = (cells(drill, "Drilled") == 0) & (self.truth(()) > 0.05)
        error = np.abs(cells(drill, "ConditionalEntropy") - self.truth(tuple(sorted(holes))))
        found = error[counted].mean(), cells(drill, "EntropyReduction").mean() / self.gain(holes)
        pv.Delete(drill)
        pv.Delete(paths)
        return found

    def plan(self, ensemble, count):
        candidates = inputs.polylines(self.holes)
        planner = pv.DrillPlanner(Input=ensemble, Candidates=candidates, NumberOfHoles=count)
        table = columns(planner)
        pv.Delete(planner)
        pv.Delete(candidates)
        return table, table["Candidate"].astype(int).tolist()


class Blocks(Bed):
    """Cyclic strata, cut by faults at random into blocks that each have one of nine offsets.

    A log shows its block's offset, and the offsets are a Markov chain along x.
    """

    shape = (64, 1, 16)
    stay = 0.92

    def __init__(self):
        self.holes = self.vertical_holes(np.arange(0.5, 64, 2), [0.5])
        strata = np.repeat([0, 1, 2, 1, 0, 2, 3, 1], [4, 2, 3, 3, 2, 4, 3, 3])
        self.logs = strata[np.arange(9)[:, None] + np.arange(16)]

    def sample(self, n, seed):
        random = np.random.default_rng(seed)
        offsets = random.integers(0, 9, (n, 64))
        for x in range(1, 64):
            offsets[:, x] = np.where(random.random(n) < self.stay, offsets[:, x - 1], offsets[:, x])
        return self.logs[offsets].transpose(0, 2, 1).reshape(n, -1)

    def truth(self, holes):
        drilled = self.holes[list(holes), 0, 0].astype(int)
        units = self.logs[..., None] == np.arange(4)
        result = []
        for x in range(64):
            gaps = [side[side >= 0].min(initial=999) for side in (x - drilled, drilled - x)]
            left, right = (self.stay**gap * np.eye(9) + (1 - self.stay**gap) / 9 for gap in gaps)
            joint = (left[:, None] * right).reshape(81, 9) / 9
            chances = np.einsum("po,ozu->pzu", joint, units)
            result.append(joint.sum(1) @ bits(chances / (chances.sum(2, keepdims=True) + 1e-300)))
        return np.ravel(result, "F")


class Pipe(Bed):
    """A tapering, plunging pipe with an altered halo. It is one of 16,384 equally likely ones."""

    shape = (16, 16, 6)

    def __init__(self):
        self.holes = self.vertical_holes(*[np.arange(1.5, 16, 2.6).round() + 0.5] * 2)

    @cached_property
    def models(self):
        east, north, radius, plunge = np.random.default_rng(0).standard_normal((4, 2**14, 1), "f")
        x, y, z = self.centres.astype("f")
        away = np.hypot(x - 8 - 1.8 * east - 0.25 * plunge * (z - 6), y - 8 - 1.8 * north)
        edge = np.exp(0.15 * radius) * (2.4 + 0.3 * z)
        return (away < edge).astype("u1") + (away < edge + 1.5)

    @cached_property
    def indicators(self):
        return [(self.models == unit).astype("f") for unit in (1, 2)]

    def sample(self, n, seed):
        return self.models[np.random.default_rng(seed).integers(0, len(self.models), n)]

    @cache  # noqa: B019
    def truth(self, holes):
        x, y = self.holes[list(holes), 0, :2].astype(int).T
        logs = self.models.reshape(-1, *self.shape[::-1])[:, :, y, x].reshape(len(self.models), -1)
        keys = logs @ np.random.default_rng(1).integers(0, 2**50, logs.shape[1])
        _, group, sizes = np.unique(keys, return_inverse=True, return_counts=True)
        means = sparse.csr_matrix((1 / sizes[group], (group, range(len(group)))), dtype="f")
        halo, pipe = (means[sizes > 1] @ indicator for indicator in self.indicators)
        return sizes[sizes > 1] @ bits(np.stack([halo, pipe, 1 - halo - pipe], -1)) / len(group)


class Reference(Bed):
    """One of the five that the forecast was tuned on, which come with the public data."""

    NAMES = ("ore", "grade", "scenarios", "fault", "channel")

    def __init__(self, module, name, effort):
        self.module, self.bed, self.effort = module, module.BEDS[name](), effort
        self.shape, self.holes, self.sample = self.bed.shape, self.bed.holes, self.bed.sample

    def spread(self, count):
        return tuple(self.module.campaign(self.bed, count))

    def truth(self, holes):
        return self.module.truth(self.bed, holes, self.effort)[1]


@cache
def reference_beds(public_data, effort=1.0):
    file = public_data.parent / "estimator" / "campaign_beds.py"
    if not file.exists():
        return None
    spec = importlib.util.spec_from_file_location(file.stem, file)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return {name: Reference(module, name, effort) for name in Reference.NAMES}


HELD_OUT = {"blocks": Blocks(), "pipe": Pipe()}
