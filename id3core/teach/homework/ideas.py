"""Other ways to see impurity and gain."""

from math import log

import numpy as np

from id3core.data.table import Floats
from id3core.learn.measures import TINY, Split, entropy, shares

SMALL_SHARES = (0.1, 0.01, 0.001, 0.0001)


def surprise_term(share: float, base: float) -> float:
    """One class's part of an entropy: −p log p."""
    return -share * log(share, base)


def mixtures(counts: Floats, points: int = 201) -> Floats:
    """Class shares in which the first class goes from 0 to 1, and the others keep their proportions."""
    first = np.linspace(0, 1, points)
    others = counts[1:] if counts[1:].any() else np.ones(max(len(counts) - 1, 1))
    return np.vstack([first, np.outer(shares(others), 1 - first)])


def joint_entropy(split: Split) -> float:
    """Of branch and class together."""
    return float(entropy(split.counts.ravel(), split.base))


def divergences(split: Split) -> Floats:
    """Kullback and Leibler's, of each branch's class shares from the node's."""
    branch, node = shares(split.counts.T), shares(split.class_counts)[:, None]
    ratios = np.maximum(branch, TINY) / np.maximum(node, TINY)
    return np.asarray((branch * np.log(ratios)).sum(axis=0) / log(split.base))
