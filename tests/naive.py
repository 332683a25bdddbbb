"""ID3 as the books write it: recursive, slow, and sharing no code with id3core.

A row is (dict of cells, class, weight); a missing cell is None.
"""

from collections import Counter
from itertools import combinations, pairwise
from math import log2

from scipy.stats import chi2_contingency

EPSILON = 1e-12


def weight(rows):
    return sum(w for _, _, w in rows)


def tally(rows):
    counts = Counter()
    for _, label, w in rows:
        counts[label] += w
    return counts


def entropy_of(amounts):
    return -sum(n / sum(amounts) * log2(n / sum(amounts)) for n in amounts if n)


def impurity(rows, criterion):
    amounts = list(tally(rows).values())
    if criterion == "gini":
        return 1 - sum((n / sum(amounts)) ** 2 for n in amounts)
    if criterion == "error":
        return 1 - max(amounts) / sum(amounts)
    return entropy_of(amounts)


class Learner:
    def __init__(self, rows, numeric=(), **options):
        self.numeric, self.options = numeric, options
        self.criterion = options.get("criterion", "gain")
        self.classes = list(dict.fromkeys(label for _, label, _ in rows))
        self.values = {
            a: list(dict.fromkeys(x[a] for x, _, _ in rows if x[a] is not None)) for a in rows[0][0]
        }
        for values in self.values.values():
            values.sort(key=lambda value: value == "?")
        self.root = self.grow(rows, None, ())

    def divisions(self, rows, attribute):
        """Each is a dict of branch name to question."""
        present = {x[attribute] for x, _, _ in rows} - {None}
        if attribute in self.numeric:
            cuts = [round((a + b) / 2, 9) for a, b in pairwise(sorted(present))]
            return [{("<=", t): lambda v, t=t: v <= t, (">", t): lambda v, t=t: v > t} for t in cuts]
        if self.options.get("splits") != "binary":
            return [{(value,): (value,).__contains__ for value in self.values[attribute]}]
        values = [value for value in self.values[attribute] if value in present]
        subsets = [s for size in range(1, len(values)) for s in combinations(values, size)]
        pairs = [(s, tuple(v for v in values if v not in s)) for s in subsets]
        return [{side: side.__contains__ for side in pair} for pair in pairs]

    def best_division(self, rows, attribute):
        known = [row for row in rows if row[0][attribute] is not None]
        best = None
        for division in self.divisions(rows, attribute):
            parts = [
                part for asks in division.values() if (part := [r for r in known if asks(r[0][attribute])])
            ]
            if len(parts) < 2:
                continue
            share = weight(known) / weight(rows)
            if min(map(weight, parts)) / share < self.options.get("min_leaf", 0) - 1e-9:
                continue
            after = sum(weight(part) / weight(known) * impurity(part, self.criterion) for part in parts)
            gain = share * (impurity(known, self.criterion) - after)
            if best is None or gain > best["gain"] + EPSILON:
                missing = weight([row for row in rows if row[0][attribute] is None])
                ratio = gain / entropy_of([*map(weight, parts), missing])
                best = {
                    "attribute": attribute,
                    "division": division,
                    "parts": parts,
                    "gain": gain,
                    "ratio": ratio,
                }
        return best

    def choose(self, rows, path):
        offers = [offer for attribute in self.values if (offer := self.best_division(rows, attribute))]
        for offer in offers:
            if (path, offer["attribute"]) in self.options.get("choices", ()):
                return offer
        score = "ratio" if self.criterion == "gain_ratio" else "gain"
        if score == "ratio" and self.options.get("average_gain_rule") and offers:
            average = sum(offer["gain"] for offer in offers) / len(offers)
            offers = [offer for offer in offers if offer["gain"] >= average - EPSILON]
        return next((o for o in offers if o[score] >= max(other[score] for other in offers) - EPSILON), None)

    def stops(self, rows, best, depth):
        if best is None or depth == self.options.get("max_depth"):
            return True
        if weight(rows) < self.options.get("min_rows", 0) - 1e-9:
            return True
        if best["gain"] < self.options.get("min_gain", 0) - EPSILON:
            return True
        if level := self.options.get("significance"):
            classes = {label for part in best["parts"] for _, label, _ in part}
            table = [[tally(part)[label] for label in classes] for part in best["parts"]]
            return chi2_contingency(table, correction=False).pvalue > level
        return False

    def grow(self, rows, parent, path):
        counts = tally(rows)
        shares = {label: counts[label] / weight(rows) for label in self.classes} if rows else parent["shares"]
        node = {"counts": counts, "shares": shares, "label": self.winner(shares), "children": {}}
        best = self.choose(rows, path) if len(counts) > 1 else None
        if self.stops(rows, best, len(path)):
            return node
        attribute = best["attribute"]
        node |= {"attribute": attribute, "division": best["division"], "gain": best["gain"]}
        known = [row for row in rows if row[0][attribute] is not None]
        for number, (name, asks) in enumerate(best["division"].items()):
            part = [row for row in known if asks(row[0][attribute])]
            share = weight(part) / weight(known)
            part += [(x, label, w * share) for x, label, w in rows if x[attribute] is None and share]
            node["children"][name] = self.grow(part, node, (*path, number))
        return node

    def winner(self, shares):
        return next(label for label in self.classes if shares[label] >= max(shares.values()) - 1e-9)

    def shares(self, x, node=None):
        node = node or self.root
        if not node["children"]:
            return node["shares"]
        value = x[node["attribute"]]
        if value is None:
            mix = Counter()
            for child in node["children"].values():
                for label, share in self.shares(x, child).items():
                    mix[label] += share * child["counts"].total() / node["counts"].total()
            return mix
        taken = [name for name, asks in node["division"].items() if asks(value)]
        return self.shares(x, node["children"][taken[0]]) if taken else node["shares"]

    def predict(self, x):
        return self.winner(self.shares(x))

    def right(self, rows):
        return sum(self.predict(x) == label for x, label, _ in rows)

    def inner(self, node=None, depth=0):
        node = node or self.root
        if node["children"]:
            yield node, depth
            for child in node["children"].values():
                yield from self.inner(child, depth + 1)

    def reduced_error(self, validation, cut_ties):
        for node, _ in sorted(self.inner(), key=lambda pair: -pair[1]):
            children, before = node["children"], self.right(validation)
            node["children"] = {}
            if self.right(validation) < before + (not cut_ties):
                node["children"] = children

    def pre_prune(self, validation):
        grown = {id(node): node["children"] for node, _ in self.inner()}
        for node, _ in list(self.inner()):
            node["children"] = {}

        def consider(node):
            before = self.right(validation)
            node["children"] = grown.get(id(node), {})
            if self.right(validation) <= before:
                node["children"] = {}
            for child in node["children"].values():
                consider(child)

        consider(self.root)
