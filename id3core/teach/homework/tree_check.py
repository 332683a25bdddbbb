"""Is this a tree that the algorithm could have grown? Ties may be broken in any way."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

import numpy as np

from id3core.data.spelling import key
from id3core.data.table import Table
from id3core.learn.candidates import Candidate
from id3core.learn.measures import TIE, at_least, commonest
from id3core.learn.nodes import Stop
from id3core.learn.options import Test
from id3core.learn.settings import Settings
from id3core.learn.stops import Prospects, reason_to_stop
from id3core.teach.homework.claims import Claim, read_claim
from id3core.teach.homework.forks import Fork, read_fork
from id3core.teach.homework.places import Place
from id3core.teach.homework.values import code_of
from id3core.words import InputError

NO_CLASS = {"", "none", "null", "nan", "?", "-"}  # what programs print at a branch that has no rows
MOST_NODES_REGROWN = 200  # below a leaf, to see whether it stands for a subtree of equal leaves


@dataclass(frozen=True)
class Fault:
    kind: str
    place: Place
    claim: Claim
    test: Test | None = None  # the student's
    branches: tuple[int, ...] = ()  # of that test: those left out, or given twice
    stop: Stop = Stop.NONE


@dataclass
class TreeVerdict:
    claim: Claim
    fault: Fault | None = None  # the first, depth first
    passed: set[Claim] = field(default_factory=set)
    undecided: int = 0
    ties: list[tuple[Place, Test]] = field(default_factory=list)  # where the student chose among equals

    @property
    def status(self) -> str:
        return "wrong" if self.fault else "unfinished" if self.undecided else "right"


def check_tree(table: Table, tree: object, settings: Settings | None = None, **options: Any) -> TreeVerdict:
    """`tree` is {attribute: {branch: subtree or class}}, or its text. `options` are fields of `Settings`."""
    claim = tree if isinstance(tree, Claim) else read_claim(tree)
    verdict = TreeVerdict(claim)
    waiting = [(Place.of(table, settings=replace(settings or Settings(), **options)), claim)]
    while waiting:
        place, claim = waiting.pop()
        if claim.name is None:
            verdict.undecided += 1
            continue
        fork = read_fork(place, claim) if claim.branches else None
        verdict.fault = _inner_fault(place, claim, fork) if claim.branches else _leaf_fault(place, claim)
        if verdict.fault:
            verdict.passed.discard(claim)  # a merged subtree may have passed on another of its branches
            break
        verdict.passed.add(claim)
        if fork:
            if len(place.survey.leaders) > 1:
                verdict.ties.append((place, fork.test))
            waiting += reversed(list(_below(place, claim, fork)))
    return verdict


def _below(place: Place, claim: Claim, fork: Fork) -> Iterator[tuple[Place, Claim]]:
    """A subtree on merged branches must be right for each of them that has rows."""
    routed = place.routed(fork.test)
    filled = set(np.unique(routed.at).tolist())
    for branches, (_, subtree) in zip(fork.branches, claim.branches, strict=True):
        for branch in [branch for branch in branches if branch in filled] or branches[:1]:
            yield place.below(fork.test, branch, routed), subtree


def stop(place: Place, chosen: Candidate | None) -> Stop:
    """Why the node is a leaf, if `chosen` is the best that it could do."""
    settings, classes = place.settings, np.count_nonzero(place.counts)
    if classes < 2:
        return Stop.PURE if classes else Stop.EMPTY
    candidates = place.survey.candidates
    prospects = Prospects(
        depth=len(place.conditions),
        weight=place.counts.sum(),
        attributes_left=len(candidates),
        can_divide=any(candidate.split.divides for candidate in candidates),
        may_divide=chosen is not None,
        best=lambda figure: getattr(chosen.split, figure) if chosen else 0.0,
    )
    return Stop(int(reason_to_stop(prospects, settings)))


def _leaders(place: Place) -> list[Candidate]:
    return place.survey.leaders if np.count_nonzero(place.counts) > 1 else []


def _leaf_fault(place: Place, claim: Claim) -> Fault | None:
    target, name = place.table.target, claim.name or ""
    label = code_of(target, name)
    if label is None and not place.weight and key(name) in NO_CLASS:
        return None
    if label is None:
        raise InputError("tree_check.error.no_such_class", value=name[:80], classes=list(target.values))
    if not place.weight:
        assert place.parent
        return None if commonest(place.parent.counts)[label] else Fault("empty_class", place, claim)
    if _ends_in(place, label, count()):
        return None
    leaders = _leaders(place)
    if not leaders or any(stop(place, leader) for leader in leaders):
        return Fault("wrong_class", place, claim)
    return Fault("stops_early" if leaders[0].split.gain > TIE else "stops_at_zero", place, claim)


def _ends_in(place: Place, label: int, regrown: Iterator[int]) -> bool:
    """Whether the node is a leaf of this class, or can grow a subtree in which every leaf is."""
    if not commonest(place.counts)[label]:
        return False
    leaders = _leaders(place)
    if not leaders or any(stop(place, leader) for leader in leaders):
        return True
    for leader in leaders:
        if next(regrown) >= MOST_NODES_REGROWN:
            break
        routed = place.routed(leader.test)
        below = (place.below(leader.test, branch, routed) for branch in np.unique(routed.at).tolist())
        if all(_ends_in(child, label, regrown) for child in below):
            return True
    return False


def _inner_fault(place: Place, claim: Claim, fork: Fork | None) -> Fault | None:
    if np.count_nonzero(place.counts) < 2:
        return Fault("goes_on", place, claim, stop=stop(place, None))
    if fork is None:
        return Fault("not_two_way", place, claim)
    test = fork.test
    if test.column not in place.table.attributes:
        return Fault("left_out", place, claim, test)
    if test.column in place.used:
        return Fault("used", place, claim, test)
    return _choice_fault(place, claim, test) or _branch_fault(place, claim, fork)


def _choice_fault(place: Place, claim: Claim, test: Test) -> Fault | None:
    best, leaders = place.survey.of(test.column), place.survey.leaders
    reason = stop(place, best if best.leads else next(iter(leaders), None))
    # Where nothing gains, many books still test an attribute that has one value: it ties with the rest at 0.
    is_idle = test.is_multiway and not best.split.divides and all(c.split.gain <= TIE for c in leaders)
    if is_idle and reason in (Stop.NONE, Stop.SAME_VALUES):
        return None
    if reason:
        return Fault("goes_on", place, claim, test, stop=reason)
    if not best.leads:
        return Fault("wrong_attribute", place, claim, test)
    if test.is_multiway:
        return None
    split = place.split(test)
    is_best = split.divides and split.gain >= best.split.gain - TIE
    if is_best and at_least(split.smallest_branch, place.settings.min_leaf):
        return None
    return Fault("wrong_subsets" if test.subsets else "wrong_threshold", place, claim, test)


def _branch_fault(place: Place, claim: Claim, fork: Fork) -> Fault | None:
    drawn = Counter(branch for branches in fork.branches for branch in branches)
    filled = np.flatnonzero(place.split(fork.test).sizes).tolist()
    twice = tuple(branch for branch in filled if drawn[branch] > 1)
    absent = tuple(branch for branch in filled if not drawn[branch])
    if twice or absent:
        return Fault("twice" if twice else "absent", place, claim, fork.test, twice or absent)
    return None
