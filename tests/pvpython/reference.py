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


def plug_in(cell, logs):
    logs = np.nan_to_num(logs[cell == cell], nan=-1)
    return joint_entropy(cell[cell == cell], logs) - joint_entropy(logs)
