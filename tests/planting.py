"""Mistakes planted in random tables, with arithmetic that shares no code with id3core.

`python tests/planting.py 1000` prints the rates for so many tables.
"""

import math
import random
import sys
from collections import Counter

import pandas as pd

from id3core import check, read_table

ACCEPTED = ("right", "rounding")


def random_rows(rng):
    """8 to 30 rows, 3 to 6 attributes of 2 to 4 values, and 2 or 3 classes."""
    widths = {f"a{n}": rng.randint(2, 4) for n in range(rng.randint(3, 6))} | {"y": rng.randint(2, 3)}
    return [{a: rng.choice("pqrs"[:n]) for a, n in widths.items()} for _ in range(rng.randint(8, 30))]


def table_of(rows):
    return read_table(pd.DataFrame(rows), categorical=list(rows[0])[:-1])


def entropy(rows, column="y", base=2):
    return -sum(
        n / len(rows) * math.log(n / len(rows), base) for n in Counter(r[column] for r in rows).values()
    )


def gini(rows):
    return 1 - sum((n / len(rows)) ** 2 for n in Counter(row["y"] for row in rows).values())


def figures(rows, attribute, whole, write, mistake=None, base=2):
    """Every figure of a split, with `write` applied to each line."""
    parts = [
        [row for row in rows if row[attribute] == value] for value in sorted({r[attribute] for r in rows})
    ]
    weight = {
        "unweighted_sum": lambda part: 1,
        "unweighted_mean": lambda part: 1 / len(parts),
        "root_weights": lambda part: len(part) / len(whole),
    }.get(mistake, lambda part: len(part) / len(rows))
    found = {}
    for names, impurity in (
        (("entropy", "remainder", "gain"), lambda some: entropy(some, base=base)),
        (("gini", "gini_index", "gini_gain"), gini),
    ):
        before = write(impurity(whole if mistake == "root_entropy" else rows))
        after = write(sum(write(weight(part) * write(impurity(part))) for part in parts))
        gain = after if mistake == "remainder_as_gain" else before - after
        found |= dict(zip(names, (write(impurity(rows)), after, gain), strict=True))
    found["split_info"] = write(entropy(rows, attribute, base))
    divisor = found["entropy" if mistake == "ratio_by_class_entropy" else "split_info"]
    return found | {"gain_ratio": found["gain"] / divisor}


def planted(rng, rows, attribute, whole, write):
    """Each mistake's figures."""
    right = figures(rows, attribute, whole, write)
    others = [a for a in list(rows[0])[:-1] if a != attribute and len({row[a] for row in rows}) > 1]
    steps = ("remainder_as_gain", "unweighted_sum", "unweighted_mean", "root_entropy", "root_weights")
    slip = rng.choice((10, 0.1))
    found = {
        name: figures(rows, attribute, whole, write, name) for name in (*steps, "ratio_by_class_entropy")
    }
    found["log10"] = figures(rows, attribute, whole, write, base=10)
    found["ln"] = figures(rows, attribute, whole, write, base=math.e)
    found["whole_table"] = figures(whole, attribute, whole, write)
    found["sign"] = {name: -figure for name, figure in right.items()}
    found["decimal_slip"] = {name: slip * figure for name, figure in right.items()}
    if others:
        found["other_attribute"] = figures(rows, rng.choice(others), whole, write)
    return found


def with_a_miscount(rng, rows, whole):
    row = rng.choice(rows)
    label = rng.choice(sorted({other["y"] for other in whole} - {row["y"]}))
    return [other | {"y": label} if other is row else other for other in rows]


def questions(rng, tables):
    """A split of mixed rows in each table: half at the root, half one level down."""
    while tables:
        whole = random_rows(rng)
        attribute, above = rng.sample(list(whole[0])[:-1], 2)
        at = {above: whole[0][above]} if tables % 2 else {}
        rows = [row for row in whole if all(row[name] == value for name, value in at.items())]
        if entropy(rows) and entropy(rows, attribute):
            tables -= 1
            yield whole, rows, attribute, at


def on_paper(figure):
    return math.copysign(math.floor(abs(figure) * 1000 + 0.5 + 1e-9) / 1000, figure)


def measure(tables, seed=0, numbers=20):
    rng, tally, furthest = random.Random(seed), Counter(), 0.0
    for whole, rows, attribute, at in questions(rng, tables):
        table, truth = table_of(whole), figures(rows, attribute, whole, float)

        def verdict(quantity, figure, table=table, attribute=attribute, at=at):
            return check(table, quantity, f"{on_paper(figure):.3f}", attribute=attribute, at=at)

        state = rng.getstate()
        exact = planted(rng, rows, attribute, whole, float)
        rng.setstate(state)
        written = planted(rng, rows, attribute, whole, on_paper)
        for mistake in exact:
            for quantity in ("gain", rng.choice(list(truth))):
                way, figure = rng.choice((("exact", exact), ("paper", written)))
                figure = figure[mistake][quantity]
                # A mistake that leaves the figure as it was is not there to be found.
                if abs(exact[mistake][quantity] - truth[quantity]) > 1e-9 and on_paper(figure) != on_paper(
                    truth[quantity]
                ):
                    causes = verdict(quantity, figure).causes
                    tally.update({"planted": 1, "found": mistake in causes, "causes": len(causes)})
                    tally[f"missed {mistake} {quantity} {way}"] += mistake not in causes
        if at and on_paper(term := truth["entropy"] * len(rows) / len(whole)) != on_paper(truth["entropy"]):
            for quantity, figure in (("entropy", term), ("weighted_term", truth["entropy"])):
                causes = verdict(quantity, figure).causes
                tally.update({"planted": 1, "found": "weighted_for_plain" in causes, "causes": len(causes)})
        miscounted = figures(with_a_miscount(rng, rows, whole), attribute, whole, float)["gain"]
        if on_paper(miscounted) != on_paper(truth["gain"]):
            tally.update({"miscounts": 1, "recounts": verdict("gain", miscounted).causes == ["miscount"]})
        for number in range(numbers):
            quantity, figure = "gain" if number % 2 else rng.choice(list(truth)), rng.randint(0, 1000) / 1000
            found = verdict(quantity, figure)
            tally.update({"uniform": 1, "chance": bool(set(found.causes) - {"miscount"})})
            near = truth[quantity] + rng.uniform(-0.04, 0.04)
            if verdict(quantity, near).status in ACCEPTED:
                furthest = max(furthest, abs(on_paper(near) - truth[quantity]))
    return {
        "planted": tally["planted"],
        "found": tally["found"] / tally["planted"],
        "causes": tally["causes"] / tally["planted"],
        "miscounts": tally["miscounts"],
        "recounts": tally["recounts"] / tally["miscounts"],
        "uniform": tally["uniform"],
        "chance": tally["chance"] / tally["uniform"],
        "furthest": furthest,
        "missed": {name: n for name, n in tally.items() if name.startswith("missed") and n},
    }


if __name__ == "__main__":
    print(measure(int(sys.argv[1]), seed=1))
