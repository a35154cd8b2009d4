"""Divergence, Gaussian gain and maximum entropy as a careful user would write them in NumPy.

They work in blocks that stay in the cache, and in single precision where the data are.
Divergence uses the textbook formulas, which take less work than the plugin's corrected ones.
"""

from collections.abc import Callable

import numpy as np
from baselines import BLOCK
from scipy import optimize, special, stats


def _by_blocks(
    work: Callable[[np.ndarray], np.ndarray], stack: np.ndarray, size: int = BLOCK
) -> np.ndarray:
    firsts = range(0, stack.shape[1], size)
    return np.concatenate([work(stack[:, first : first + size]) for first in firsts], axis=-1)


def _entropy(shares: np.ndarray) -> np.ndarray:
    return -(shares * np.log2(shares.clip(1e-30))).sum(0)


def unit_divergence(after: np.ndarray, before: np.ndarray, units: int) -> list[np.ndarray]:
    def count(block: np.ndarray) -> np.ndarray:
        return np.array([(block == unit).sum(0, dtype=np.uint16) for unit in range(units)])

    p, q = (_by_blocks(count, stack) / np.float32(len(stack)) for stack in (after, before))
    ours, theirs = _entropy(p), _entropy(q)
    cross = -(p * np.log2(q.clip(0.5 / len(before)))).sum(0)
    return [cross - ours, _entropy((p + q) / 2) - (ours + theirs) / 2, ours - theirs]


def _moments(block: np.ndarray) -> np.ndarray:
    mean = block.mean(0)
    anomalies = block - mean
    return np.array([mean, np.einsum("rc,rc->c", anomalies, anomalies) / (len(block) - 1)])


def gaussian_divergence(after: np.ndarray, before: np.ndarray) -> list[np.ndarray]:
    (mean, ours), (other_mean, theirs) = (
        _by_blocks(_moments, side, 2048) for side in (after, before)
    )
    change = np.log2(ours / theirs) / 2
    kl = ((ours + (mean - other_mean) ** 2) / theirs - 1) / np.log(4) - change
    z = np.linspace(-5, 5, 21, dtype=np.float32)[:, None]
    weights = special.softmax(-(z[:, 0] ** 2) / 2)

    def jensen_shannon(fits: np.ndarray) -> np.ndarray:
        shift, ratio = fits
        r = np.exp((np.log(ratio) + (z**2 - (shift + ratio * z) ** 2) / 2).clip(-80))
        return 1 - weights @ (np.log1p(r) + r * np.log1p(1 / r)) / np.log(4)

    wide = np.maximum(ours, theirs)
    fits = np.array([(mean - other_mean) / np.sqrt(wide), np.sqrt(np.minimum(ours, theirs) / wide)])
    return [kl, _by_blocks(jensen_shannon, fits, 2048), change]


def _screen(strengths: np.ndarray, n: int, level: float) -> tuple[np.ndarray, float, float]:
    """The weights, chance share and limit of docs/gaussian-gain.md."""
    noise = optimize.brentq(lambda x: x - 1 + (strengths / (strengths + x)).sum() / n, 0, 1)
    weights = strengths / (strengths + noise)
    scaled = weights / weights[0]
    mean = scaled.sum() / n
    firmness = mean * (1 - mean) * (n + 2) / (2 * (scaled @ scaled / n - mean**2)) - 1
    limit = stats.beta.isf(level, mean * firmness, (1 - mean) * firmness)
    return weights, weights.sum() / n, weights[0] * limit


class GaussianGain:
    """Keeps the anomalies, so that new measurements take one pass."""

    def __init__(self, values: np.ndarray, noise: float, corrected: bool) -> None:
        self.anomalies = values - values.mean(0)
        self.squares = np.einsum("rc,rc->c", self.anomalies, self.anomalies)
        self.n, self.noise, self.corrected = len(values) - 1, noise, corrected
        if corrected:
            peak = np.maximum(self.anomalies.max(0), -self.anomalies.min(0)) ** 2 / self.squares
            usual = 2 * np.log(20 * len(values)) / len(values)
            self.most_remaining = np.where(peak > usual, (1 - peak) * (1 - usual), 1)

    def of_samples(self, cells: np.ndarray) -> list[np.ndarray]:
        remaining = self._remaining(self.anomalies[:, cells])
        own = 1 / (1 + self.squares[cells] / self.n / self.noise**2)
        remaining[cells] = np.minimum(remaining[cells], own)
        return self._maps(remaining)

    def of_linear(self, sensitivities: np.ndarray) -> list[np.ndarray]:
        return self._maps(self._remaining(self.anomalies @ sensitivities.T))

    def _maps(self, remaining: np.ndarray) -> list[np.ndarray]:
        prior = self.squares / self.n
        ratios = 2 * np.pi * np.e * prior, 1 / remaining, 1 + remaining * prior / self.noise**2
        return [np.log2(ratio) / 2 for ratio in ratios]

    def _project(
        self, vectors: np.ndarray, reduce: Callable[[np.ndarray], np.ndarray]
    ) -> np.ndarray:
        rows = vectors.T.astype(self.anomalies.dtype)
        return _by_blocks(lambda block: reduce(rows @ block), self.anomalies, 2048) / self.squares

    def _remaining(self, responses: np.ndarray) -> np.ndarray:
        n, whitened = self.n, responses.astype(float) / (self.noise * np.sqrt(self.n))
        vectors, s, _ = np.linalg.svd(whitened, full_matrices=False)
        if not self.corrected:
            return 1 - self._project(
                vectors * s / np.sqrt(1 + s**2), lambda parts: np.einsum("kc,kc->c", parts, parts)
            )

        usable = min(len(s), 3 * n // 4)
        counts = [min(2**power, usable) for power in range((usable - 1).bit_length() + 1)]
        screens = [_screen(s[:count] ** 2, n, 1e-3 / len(counts)) for count in counts]
        weights = np.array([np.pad(w, (0, usable - len(w))) for w, _, _ in screens], np.float32)
        chances, limits = np.array([screen[1:] for screen in screens], np.float32).T[:, :, None]
        explained = self._project(
            vectors[:, :usable], lambda parts: weights @ np.square(parts, out=parts)
        )
        remaining = np.where(explained > limits, (1 - explained) / (1 - chances), 1).min(0)
        if (s**2 / (1 + s**2)).sum() / n > 0.25:
            singles = whitened / np.sqrt(1 + (whitened**2).sum(0))
            best = self._project(singles, lambda parts: np.square(parts, out=parts).max(0))
            limit = stats.beta.isf(1e-3 / singles.shape[1], 0.5, (n - 1) / 2)
            remaining = np.minimum(remaining, np.where(best > limit, (1 - best) * n / (n - 1), 1))
        return np.where(remaining > self.most_remaining, 1, remaining)


def unit_share(stack: np.ndarray, unit: int) -> np.ndarray:
    return np.array([np.count_nonzero(model == unit) for model in stack]) / stack.shape[1]


def weighted_entropy(stack: np.ndarray, units: int, unit: int, share: float) -> np.ndarray:
    excess = unit_share(stack, unit) - share
    excess /= np.ptp(excess)
    tilt = optimize.brentq(lambda tilt: special.softmax(tilt * excess) @ excess, -500, 500)
    weights = special.softmax(tilt * excess).astype(np.float32)

    def weigh(block: np.ndarray) -> np.ndarray:
        sums = np.zeros((units, block.shape[1]), np.float32)
        lowest, highest = block.min(), block.max()
        for present in range(lowest, highest):
            sums[present] = weights @ (block == present).astype(np.float32)
        sums[highest] = 1 - sums.sum(0)
        return sums

    return _entropy(_by_blocks(weigh, stack, 1024))
