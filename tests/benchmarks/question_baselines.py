"""Divergence, Gaussian gain and maximum entropy as a careful user would write them in NumPy.

They work in blocks that stay in the cache, in single precision where the data are, and with the
textbook formulas, which take less work than the plugin's corrected ones.
"""

from collections.abc import Callable

import numpy as np
from baselines import BLOCK
from scipy import optimize, special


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


class GaussianGain:
    """Keeps the anomalies, so that new measurements take one pass."""

    def __init__(self, values: np.ndarray) -> None:
        self.anomalies = values - values.mean(0)
        self.degrees = len(values) - 1
        self.variance = np.einsum("rc,rc->c", self.anomalies, self.anomalies) / self.degrees

    def of_samples(self, cells: np.ndarray, noise: float) -> list[np.ndarray]:
        return self._maps(self.anomalies[:, cells], noise)

    def of_linear(self, sensitivities: np.ndarray, noise: float) -> list[np.ndarray]:
        return self._maps(self.anomalies @ sensitivities.T, noise)

    def _maps(self, responses: np.ndarray, noise: float) -> list[np.ndarray]:
        whitened = responses.astype(float) / (noise * np.sqrt(self.degrees))
        vectors, s, _ = np.linalg.svd(whitened, full_matrices=False)
        gains = (vectors * s / np.sqrt((1 + s**2) * self.degrees)).T.astype(self.anomalies.dtype)

        def explain(block: np.ndarray) -> np.ndarray:
            parts = gains @ block
            return np.einsum("kc,kc->c", parts, parts)

        posterior = self.variance - _by_blocks(explain, self.anomalies)
        ratios = (
            2 * np.pi * np.e * self.variance,
            self.variance / posterior,
            1 + posterior / noise**2,
        )
        return [np.log2(ratio) / 2 for ratio in ratios]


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
