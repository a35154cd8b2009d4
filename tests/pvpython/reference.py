"""The measures by their definitions, on SciPy. NaN is missing."""

import numpy as np
from scipy import stats


def joint_entropy(*columns):
    counts = np.unique(np.column_stack(columns), axis=0, return_counts=True)[1]
    return stats.entropy(counts, base=2) if len(counts) else np.nan


def entropy(values):
    return np.array([joint_entropy(cell[cell == cell]) for cell in np.asarray(values).T])


def mutual_information(a, b):
    both = (a == a) & (b == b)
    return joint_entropy(a[both]) + joint_entropy(b[both]) - joint_entropy(a[both], b[both])


def corrected_information(a, b):
    """Of independent realizations without gaps. A cell needs no correction against itself."""
    most = min(joint_entropy(a), joint_entropy(b))
    if np.shares_memory(a, b):
        return most
    nats = len(a) * np.log(2)
    mean = (len(set(a)) - 1) * (len(set(b)) - 1) / 2
    chance = mean + min(1.5 * np.sqrt(mean), 14 * mean / max(nats * most - mean, 1))
    return most * max(nats * mutual_information(a, b) - chance, 0) / max(nats * most - chance, 14)


def plug_in(cell, logs):
    logs = np.nan_to_num(logs[cell == cell], nan=-1)
    return joint_entropy(cell[cell == cell], logs) - joint_entropy(logs)
