"""When a node whose classes are mixed becomes a leaf all the same."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from id3core.data.table import Ints
from id3core.learn.measures import TIE, Figure, at_least
from id3core.learn.nodes import Stop
from id3core.learn.settings import Settings


@dataclass(frozen=True)
class Prospects:
    """What one node, or each of an array of nodes, has to offer."""

    depth: int
    weight: Figure
    attributes_left: Figure
    can_divide: Figure  # by some attribute
    may_divide: Figure  # and leave no branch too small
    best: Callable[[str], Figure]  # a property of the `Split` that it would make


def reason_to_stop(node: Prospects, settings: Settings) -> Ints:
    """The first reason that holds."""
    reasons = {
        Stop.NO_ATTRIBUTES: node.attributes_left == 0,
        Stop.SAME_VALUES: np.logical_not(node.can_divide),
        Stop.MAX_DEPTH: node.depth == settings.max_depth,
        Stop.MIN_ROWS: ~at_least(node.weight, settings.min_rows),
        Stop.MIN_LEAF: np.logical_not(node.may_divide),
        Stop.MIN_GAIN: bool(settings.min_gain) and node.best("gain") < settings.min_gain - TIE,
        Stop.NOT_SIGNIFICANT: bool(settings.significance) and node.best("p_value") > settings.significance,
    }
    stop = np.zeros(np.shape(node.weight), np.int8)
    for reason, holds in reversed(reasons.items()):
        stop[holds] = reason
    return stop
