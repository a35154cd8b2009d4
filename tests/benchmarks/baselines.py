"""What a careful user would write without the plugin."""

import ctypes
import functools
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

BLOCK = 8192


@functools.cache
def _compiled_byte_loop() -> Any:
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder) / "byte_loop.so"
        source = Path(__file__).with_name("byte_loop.cpp")
        options = ["-O3", "-march=native", "-fopenmp", "-shared", "-fPIC"]
        subprocess.run(["g++", *options, "-o", str(library), str(source)], check=True)
        loop = ctypes.CDLL(str(library)).byte_loop
    loop.argtypes = [ctypes.c_void_p, *[ctypes.c_size_t] * 3, ctypes.c_void_p]
    return loop


def byte_loop(stack: np.ndarray, units: int) -> np.ndarray:
    entropy = np.empty(stack.shape[1], np.float32)
    _compiled_byte_loop()(stack.ctypes.data, *stack.shape, units, entropy.ctypes.data)
    return entropy


def _n_log_n(groups: list[np.ndarray], units: int) -> np.ndarray:
    """For each cell, the sum of n log2 n over the counts of each unit in each group of rows."""
    counts = np.arange(sum(map(len, groups)) + 1)
    table = counts * np.log2(counts.clip(1))
    total = np.zeros(groups[0].shape[1])
    for rows in groups:
        for unit in range(units):
            total += table[(rows == unit).sum(0, dtype=np.uint16)]
    return total


def numpy_entropy(stack: np.ndarray, units: int) -> np.ndarray:
    blocks = (stack[:, first : first + BLOCK] for first in range(0, stack.shape[1], BLOCK))
    sums = np.concatenate([_n_log_n([block], units) for block in blocks])
    return np.log2(len(stack)) - sums / len(stack)


def numpy_mutual_information(
    stack: np.ndarray, units: int, entropy: np.ndarray, picked: int
) -> np.ndarray:
    """Given the entropy, so that a new pick takes one pass."""
    groups = [np.flatnonzero(stack[:, picked] == unit) for unit in np.unique(stack[:, picked])]
    sums = [
        _n_log_n([stack[rows, first : first + BLOCK] for rows in groups], units)
        for first in range(0, stack.shape[1], BLOCK)
    ]
    joint = np.log2(len(stack)) - np.concatenate(sums) / len(stack)
    return entropy + entropy[picked] - joint


def numpy_convergence(stack: np.ndarray, units: int) -> tuple[np.ndarray, np.ndarray]:
    """The mean entropy of ever more realizations, and each cell's error. It ignores dependence."""
    sizes = [len(stack)]
    while sizes[0] * 2 // 3 >= 5:
        sizes.insert(0, sizes[0] * 2 // 3)
    logs = np.log2(np.arange(len(stack) + 1).clip(1)).astype(np.float32)
    curve, errors = np.zeros(len(sizes)), []
    for first in range(0, stack.shape[1], BLOCK):
        block = stack[:, first : first + BLOCK]
        counts = np.zeros((units, block.shape[1]), np.uint16)
        for step, (start, size) in enumerate(zip([0, *sizes], sizes, strict=False)):
            for unit in range(units):
                counts[unit] += (block[start:size] == unit).sum(0, dtype=np.uint16)
            surprise = logs[size] - logs[counts]
            entropy = (counts * surprise).sum(0) / size
            curve[step] += entropy.sum()
        errors.append(np.sqrt((counts * (surprise - entropy) ** 2).sum(0)) / len(stack))
    return curve / stack.shape[1], np.concatenate(errors)
