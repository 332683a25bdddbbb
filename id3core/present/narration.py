"""What happens at a node and why, in sentences."""

from itertools import groupby

from id3core.learn.candidates import Candidate
from id3core.learn.measures import TIE, Impurity
from id3core.learn.nodes import Stop
from id3core.learn.tree import Node, Tree
from id3core.present.colours import FEW_CLASSES
from id3core.present.display import Display
from id3core.present.formulas import QUANTITIES
from id3core.present.gain_table import headings
from id3core.present.names import branch_name, class_counts, condition, place, shortened
from id3core.teach.steps import Kind, Step
from id3core.words import Message
from id3core.words.numbers import amount, exact, percent

MOST_LEAVES_EXPLAINED = 2  # one by one, in their parent's step


def narrate(step: Step, display: Display) -> tuple[list[Message], list[Message]]:
    """A step's headline, and the remarks under it."""
    node = step.node
    if step.kind == Kind.LEAF:
        return [opening(node), *leaf(node, display)], []
    if step.kind == Kind.IMPURITY:
        value = display.figure(node.impurity(display.base))
        return [opening(node), Message(f"steps.impurity.{_impurity(node)}", value=value)], [
            Message("steps.guess")
        ]
    if step.kind == Kind.ATTRIBUTE:
        assert step.scored
        return [opening(node), *scoring(node, node.survey.candidates[step.scored - 1], display)], []
    headline, *remarks = choice(node, display)
    return [opening(node), headline], remarks + (new_leaves(node, display) if step.kind == Kind.SPLIT else [])


def explain(node: Node, display: Display) -> list[Message]:
    """All that there is to say of one node, apart from its `opening`."""
    return leaf(node, display) if node.is_leaf else choice(node, display)


def opening(node: Node) -> Message:
    """Where the node is, and its rows."""
    if not node.weight:
        return Message("steps.opening_empty", place=place(node))
    counts = class_counts(node.tree.table, node.counts)
    if len(counts) > FEW_CLASSES:
        return Message("steps.opening_many", place=place(node), rows=amount(node.weight), classes=len(counts))
    return Message("steps.opening", place=place(node), rows=amount(node.weight), counts=counts)


def scoring(node: Node, candidate: Candidate, display: Display) -> list[Message]:
    name, split = candidate.column.name, display.rebased(candidate.split)
    if not split.divides:
        return [Message("steps.one_value", attribute=name)]
    figures = {name: display.figure(getattr(split, name)) for name in ("remainder", "gain", "gain_ratio")}
    said = [Message(f"steps.scored.{node.tree.settings.criterion}", attribute=name, **figures)]
    return (
        said
        if candidate.allowed
        else [*said, Message("steps.too_small", rows=amount(node.tree.settings.min_leaf))]
    )


def choice(node: Node, display: Display) -> list[Message]:
    """Which attribute an inner node tests; then whatever else had a part in that."""
    settings, chosen, leaders = node.tree.settings, node.chosen, node.survey.leaders
    names = [leader.column.name for leader in leaders]
    facts = {"attribute": chosen.column.name, "value": _score(node, chosen, display), "names": names}
    if not chosen.leads:
        best = _score(node, leaders[0], display)
        said = [Message("steps.overruled", measure=_measure(node), best=best, winner=names[0], **facts)]
    elif not any(candidate.split.gain for candidate in node.survey.candidates if candidate.allowed):
        said = [Message("steps.zero_gain", **facts)]
    elif len(leaders) > 1:
        key = "steps.tie" if chosen is leaders[0] else "steps.tie_chosen"
        said = [Message(key, measure=_measure(node), **facts)]
    else:
        said = [Message(f"steps.best.{_basis(node)}", **facts)]
    said += _about_the_test(chosen)
    if passed_over := [c.column.name for c in node.survey.candidates if c.allowed and not c.shortlisted]:
        average = display.figure(node.survey.average_gain * display.bit)
        said.append(Message("steps.below_average", names=passed_over, average=average))
    if small := [c.column.name for c in node.survey.candidates if c.split.divides and not c.allowed]:
        said.append(Message("steps.small_branches", names=small, rows=amount(settings.min_leaf)))
    return said


def _about_the_test(chosen: Candidate) -> list[Message]:
    test, name, said = chosen.test, chosen.column.name, []
    if test.threshold is not None:
        said.append(Message("steps.threshold", attribute=name, threshold=exact(test.threshold)))
    if test.subsets:
        said.append(Message("steps.subsets", condition=shortened(condition(test, 0), 80)))
    if chosen.took_shortcut:
        said.append(Message("steps.shortcut", attribute=name))
    if chosen.split.missing:
        split, facts = chosen.split, {"attribute": name, "rows": amount(chosen.split.missing)}
        weights = [
            f"{amount(size)}/{amount(split.known)}" for size in split.sizes[split.sizes > 0][:6].tolist()
        ]
        said.append(
            Message(
                "steps.missing_weights" if len(weights) < 6 else "steps.missing", weights=weights, **facts
            )
        )
    if chosen.column.has_many_values:
        said.append(Message("steps.many_values", attribute=name, values=len(chosen.column.values)))
    return said


def cost_of_choice(node: Node, usual: Tree, display: Display) -> list[Message]:
    """What the user's attribute costs, against the `usual` tree in which the criterion chooses."""
    chosen, best, heading = node.chosen, node.survey.leaders[0], headings(node)[-1]
    names = {"attribute": chosen.column.name, "best": best.column.name}
    lost = heading.of(best, display) - heading.of(chosen, display)
    score = Message(f"lesson.term.{heading.quantity}")
    gain = Message(
        "lesson.cost.gain" if lost > TIE else "lesson.cost.none",
        lost=display.figure(lost),
        score=score,
        **names,
    )
    sizes = {
        "nodes": node.tree.size,
        "depth": node.tree.depth,
        "usual_nodes": usual.size,
        "usual_depth": usual.depth,
    }
    return [gain, Message("lesson.cost.size", **names, **sizes)]


def leaf(node: Node, display: Display) -> list[Message]:
    """Why a node is a leaf, and how it gets its class."""
    if node.stop in (Stop.PURE, Stop.EMPTY):
        return [Message(f"steps.stop.{node.stop.name.lower()}", label=node.class_name)]
    vote = "steps.tied_vote" if len(node.commonest) > 1 else "steps.vote"
    return [_stop(node, display), Message(vote, label=node.class_name, classes=node.commonest)]


def _stop(node: Node, display: Display) -> Message:
    """With the figures that were compared."""
    settings, key = node.tree.settings, f"steps.stop.{node.stop.name.lower()}"
    match node.stop:
        case Stop.MAX_DEPTH:
            return Message(key, limit=settings.max_depth)
        case Stop.MIN_ROWS:
            return Message(key, rows=amount(node.weight), limit=amount(settings.min_rows))
        case Stop.MIN_LEAF:
            best = max(c.split.smallest_branch for c in node.survey.candidates if c.split.divides)
            return Message(key, rows=amount(best), limit=amount(settings.min_leaf))
        case Stop.MIN_GAIN:
            key += "_bits" if _impurity(node) is Impurity.ENTROPY else ""
            gain = display.figure(node.chosen.split.gain)
            return Message(key, attribute=node.test.column.name, gain=gain, limit=exact(settings.min_gain))
        case Stop.NOT_SIGNIFICANT:
            split = node.chosen.split
            figures = {"chi": display.figure(split.chi_square), "p": display.figure(split.p_value)}
            return Message(
                key,
                attribute=node.test.column.name,
                df=split.degrees_of_freedom,
                limit=settings.significance,
                **figures,
            )
        case Stop.VALIDATION:
            split_accuracy, leaf_accuracy = map(percent, node.tree.trials[node.number])
            return Message(key, attribute=node.test.column.name, split=split_accuracy, leaf=leaf_accuracy)
    return Message(key)


def new_leaves(node: Node, display: Display) -> list[Message]:
    """Those of a node's children that end where they begin."""
    test, said = node.test, []
    leaves = sorted((child for child in node.children if child.is_leaf), key=lambda child: child.stop)
    for stop, group in groupby(leaves, key=lambda child: child.stop):
        children = list(group)
        names = [shortened(branch_name(test, child.branch), 30) for child in children]
        if stop in (Stop.PURE, Stop.EMPTY):
            label = children[0].class_name
            key = f"steps.new.{stop.name.lower()}" + ("_one" if len(names) == 1 else "")
            said.append(Message(key, names=names, label=label))
        elif len(children) <= MOST_LEAVES_EXPLAINED:
            for name, child in zip(names, children, strict=True):
                reason, vote = leaf(child, display)
                said.append(Message("steps.new.stopped", name=name, reason=reason, vote=vote))
        else:
            reason = Message(f"steps.stop_name.{stop.name.lower()}")
            said.append(Message("steps.new.many_stopped", names=names, reason=reason))
    return said


def _impurity(node: Node) -> Impurity:
    return node.tree.settings.impurity


def _basis(node: Node) -> str:
    """Books compare Gini and error by what is left. With missing cells only the scaled fall is comparable."""
    settings = node.tree.settings
    if settings.by_ratio:
        return "gain_ratio"
    _, remainder, gain = QUANTITIES[settings.impurity]
    has_gaps = any(candidate.split.missing for candidate in node.survey.candidates)
    return gain if settings.impurity is Impurity.ENTROPY or has_gaps else remainder


def _measure(node: Node) -> Message:
    return Message(f"steps.measure.{_basis(node)}")


def _score(node: Node, candidate: Candidate, display: Display) -> str:
    split, basis = display.rebased(candidate.split), _basis(node)
    if basis == "gain_ratio":
        return display.figure(split.gain_ratio)
    return display.figure(split.remainder if basis.endswith("_index") else split.gain)
