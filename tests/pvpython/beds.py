"""Models whose true conditional entropy is known, to test the drill estimator against.

A bed is columns of 100 one-metre cells. Its values have the shape (..., columns, depth), and a hole
is (column, length).
"""

from functools import cached_property

import inputs
import numpy as np
from outputs import cells
from paraview import simple as pv
from scipy import special

DEPTH = 100
CENTRES = np.arange(DEPTH) + 0.5


def bits(probabilities):
    return special.entr(np.maximum(probabilities, 0)).sum(-1) / np.log(2)


def bits_from_cumulative(cumulative):
    return bits(np.diff(cumulative, prepend=0, append=1))


def units_below(contacts):
    """(n, contacts, columns) depths as (n, columns, depth) units."""
    return (contacts[..., None] < CENTRES).sum(1).astype(np.uint8)


def normal_draws(random, shape, memory=0):
    """Standard normal, and along the first axis an AR(1) chain with this coefficient."""
    draws = random.standard_normal(shape)
    for step in range(1, shape[0] if memory else 0):
        draws[step] = memory * draws[step - 1] + np.sqrt(1 - memory**2) * draws[step]
    return draws


class Bed:
    shape = (25, 1)

    @property
    def columns(self):
        return self.shape[0] * self.shape[1]

    def ensemble(self, units):
        grid = inputs.image((*self.shape, DEPTH), origin=(0, 0, -DEPTH))
        upwards = units[:, :, ::-1].transpose(0, 2, 1)
        return inputs.components(upwards.reshape(len(units), -1), grid)

    def path(self, hole):
        y, x = divmod(hole[0], self.shape[0])
        return [[x + 0.5, y + 0.5, 0], [x + 0.5, y + 0.5, -hole[1]]]

    def read(self, proxy, name):
        return cells(proxy, name).reshape(DEPTH, self.columns)[::-1].T

    def estimate(self, ensemble, holes):
        """The plugin's entropy, what remains of it, and where it drilled."""
        paths = inputs.polylines([self.path(hole) for hole in holes])
        drill = pv.DrillCampaignEntropy(Input=ensemble, Paths=paths)
        found = [self.read(drill, name) for name in ("Entropy", "ConditionalEntropy", "Drilled")]
        pv.Delete(drill)
        pv.Delete(paths)
        return found[0], found[1], found[2] > 0


class Folded(Bed):
    """The paper's folded layer. Truth: grouping two million realizations by their exact log."""

    holes = [(column, length) for column in (6, 0, 12) for length in (100, 30, 45, 60)]

    def contacts(self, n, seed):
        random = np.random.default_rng(seed)
        top, thickness = random.normal(30, 5, n), random.normal(30, 5, n).clip(0)
        amplitude, period = random.normal(3, 3, n), random.normal(80, 5, n)
        phase = random.uniform(0, 2 * np.pi, n)
        for x in 2 + 8 * np.arange(self.columns):
            folded = top + amplitude * np.sin(2 * np.pi * x / period + phase)
            yield np.array([folded, folded + thickness])

    def sample(self, n, seed):
        return units_below(np.array(list(self.contacts(n, seed))).T)

    @cached_property
    def cells_above(self):
        return [np.rint(c).clip(0, DEPTH).astype(np.uint8) for c in self.contacts(2_000_000, 77)]

    def remaining(self, holes):
        log = np.zeros(self.cells_above[0].shape[1], np.int64)
        for column, length in holes:
            for contact in self.cells_above[column]:
                log = log * (DEPTH + 1) + np.minimum(contact, length)
        _, group, sizes = np.unique(log, return_inverse=True, return_counts=True)
        group *= DEPTH + 1
        result = []
        for column in self.cells_above:
            counts = [np.bincount(group + c, minlength=len(sizes) * (DEPTH + 1)) for c in column]
            passed = np.stack([c.reshape(len(sizes), -1).cumsum(1)[:, :DEPTH] for c in counts], -1)
            result.append(sizes @ bits_from_cumulative(1 - passed / sizes[:, None, None]))
        return np.array(result) / len(log)


class Layers(Bed):
    """Units between correlated Gaussian surfaces, which some old wells pin down.

    Truth, for holes of full length: Gaussian conditioning on the contacts, with their rounding to
    cells as noise of variance 1/12.
    """

    holes = [(column, DEPTH) for column in (10, 0, 2, 4, 6, 8, 12, 14, 16, 19, 22, 24)]

    def __init__(
        self,
        depths=(16, 33, 50, 67, 84),
        shared=3.5,
        own=3.0,
        reach=60,
        wells=(2, 19),
        shape=(25, 1),
    ):
        self.shape = shape
        self.depths = np.array(depths, float)
        y, x = np.divmod(np.arange(self.columns), shape[0])
        lag = 8 * np.hypot(x[:, None] - x, y[:, None] - y) * np.sqrt(5) / reach
        matern = (1 + lag + lag**2 / 3) * np.exp(-lag)
        pinned = matern[list(wells)]
        noisy = pinned[:, list(wells)] + 0.3 * np.eye(len(wells))
        self.lateral = matern - pinned.T @ np.linalg.solve(noisy, pinned)
        self.vertical = shared**2 + own**2 * np.eye(len(depths))

    def sample(self, n, seed, memory=0):
        shape = n, len(self.depths), self.columns
        noise = normal_draws(np.random.default_rng(seed), shape, memory)
        lateral = np.linalg.cholesky(self.lateral + 1e-9 * np.eye(self.columns))
        field = np.linalg.cholesky(self.vertical) @ noise @ lateral.T
        return units_below(self.depths[:, None] + field)

    def remaining(self, holes, draws=200):
        drilled = sorted({column for column, _ in holes})
        m = len(self.depths)
        seen = np.kron(self.lateral[np.ix_(drilled, drilled)], self.vertical)
        seen += np.eye(len(seen)) / 12
        # Mirrored draws with exactly unit covariance keep the average over logs precise.
        draw = np.random.default_rng(5).standard_normal((draws // 2, m))
        draw = np.vstack([draw, -draw])
        draw = draw @ np.linalg.inv(np.linalg.cholesky(draw.T @ draw / draws)).T
        result = np.zeros((self.columns, DEPTH))
        for column in set(range(self.columns)) - set(drilled):
            link = np.kron(self.lateral[column, drilled], self.vertical).reshape(m, -1)
            explained = link @ np.linalg.solve(seen, link.T) if drilled else np.zeros((m, m))
            spread = np.sqrt(np.diag(self.lateral[column, column] * self.vertical - explained))
            means = self.depths + draw @ np.linalg.cholesky(explained + 1e-9 * np.eye(m)).T
            above = special.ndtr((means[:, None] - CENTRES[:, None]) / spread)
            result[column] = bits_from_cumulative(above).mean(0)
        return result


class Facies(Bed):
    """A truncated Gaussian field, in which every log is unique.

    Truth, for one hole of full length: the field down the hole is a hidden Markov chain.
    """

    holes = [(column, DEPTH) for column in (16, 0, 2, 4, 6, 8, 10, 12, 14, 19, 22, 24)]

    def __init__(self, shares=(0.3, 0.4, 0.3), vertical_range=3.0):
        self.shares = np.array(shares)
        self.cuts = special.ndtri(np.cumsum(shares)[:-1])
        self.memory = np.exp(-1 / vertical_range)
        position = np.cumsum(np.linspace(0.30, 0.06, self.columns))
        self.lateral = np.exp(-(np.abs(position[:, None] - position) ** 1.5))

    def chains(self, shape, seed, memory=0):
        field = normal_draws(np.random.default_rng(seed), (*shape, DEPTH), memory)
        for k in range(1, DEPTH):
            field[..., k] *= np.sqrt(1 - self.memory**2)
            field[..., k] += self.memory * field[..., k - 1]
        return field

    def sample(self, n, seed, memory=0):
        field = np.linalg.cholesky(self.lateral) @ self.chains((n, self.columns), seed, memory)
        return np.digitize(field, self.cuts).astype(np.uint8)

    @cached_property
    def smoothed(self):
        """200 equally likely field values, and their probabilities in each cell of 300 logs."""
        edges = special.ndtri(np.linspace(0, 1, 201))
        states = -200 * np.diff(np.exp(-(edges**2) / 2)) / np.sqrt(2 * np.pi)
        shifted = (edges - self.memory * states[:, None]) / np.sqrt(1 - self.memory**2)
        step = np.diff(special.ndtr(shifted))
        logs = np.digitize(self.chains((300,), 3), self.cuts).T
        allowed = logs[..., None] == np.digitize(states, self.cuts)
        down, up = allowed.astype(float), np.ones(allowed.shape)
        for k in range(1, DEPTH):
            down[k] *= down[k - 1] @ step / down[k - 1].sum(1, keepdims=True)
            up[-k - 1] = (up[-k] * allowed[-k]) @ step.T / up[-k].sum(1, keepdims=True)
        both = down * up
        return states, both / both.sum(2, keepdims=True)

    def remaining(self, holes):
        result = np.full((self.columns, DEPTH), bits(self.shares))
        for drilled, _ in holes:
            states, posterior = self.smoothed
            for column, link in enumerate(self.lateral[drilled]):
                if column == drilled:
                    result[column] = 0
                    continue
                below = special.ndtr((self.cuts - link * states[:, None]) / np.sqrt(1 - link**2))
                odds = posterior @ np.diff(below, prepend=0, append=1)
                result[column] -= bits(odds.mean((0, 1))) - bits(odds).mean()
        return result


def unrelated_to(holes, bed, n, seed, **chain):
    """A sample in which the holes' logs come from other realizations than the rest."""
    units, other = bed.sample(n, seed, **chain), bed.sample(n, seed + 10_000, **chain)
    for column, length in holes:
        units[:, column, :length] = other[:, column, :length]
    return units


def false_gain(bed, units, holes):
    entropy, remaining, drilled = bed.estimate(bed.ensemble(units), holes)
    return 1 - remaining[~drilled].sum() / entropy[~drilled].sum()


def lost_to_picks(ensemble, picks, others, **settings):
    """The share of their entropy that the other cells of a row lose to a pick, on average."""
    measure = pv.MutualInformation(Input=ensemble, **settings)
    lost = left = 0
    for pick in picks:
        measure.Point = [pick + 0.5, 0.5, 0.5]
        lost += np.nansum(cells(measure, "MutualInformation")[others])
        left += np.nansum(cells(measure, "ConditionalEntropy")[others])
    pv.Delete(measure)
    return lost / (lost + left)
