"""Every other feature, against growing the table's tree: `python -m benchmarks.features TABLE.csv ...`."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.timing import report, seconds
from id3core import InputError, check, grow, read_table
from id3core.data.new_rows import read_rows
from id3core.data.writing import frame_csv_bytes
from id3core.learn import pruning
from id3core.learn.evaluation import Holdout, cross_validate
from id3core.learn.overfitting import growth_curve
from id3core.learn.settings import PRESETS
from id3core.learn.smallest import smallest_tree
from id3core.present.display import Display
from id3core.present.nested import nested
from id3core.present.predictions import classified
from id3core.present.solution.exports import export
from id3core.present.solution.plan import Solution
from id3core.teach.comparing import rival


def features(path: Path) -> dict[str, Callable[[], object]]:
    table, display = read_table(path), Display()
    training, validation = Holdout().divide(table)
    whole, tree, rows = grow(table), grow(training), read_rows(path, table)
    return {
        "read the file": lambda: read_table(path),
        "grow, C4.5-style": lambda: grow(table, PRESETS["c45"]),
        "grow, CART-style (subsets)": lambda: grow(table, PRESETS["cart"]),
        "pre-prune": lambda: pruning.pre_prune(tree, validation).result,
        "reduced error": lambda: pruning.reduced_error(tree, validation).result,
        "cost complexity": lambda: pruning.cost_complexity(tree),
        "overfitting curve": lambda: growth_curve(tree, validation),
        "5-fold cross-validation": lambda: cross_validate(table, tree.settings, 5),
        "classify every row, to CSV": lambda: frame_csv_bytes(classified(whole, rows, display)),
        "check a wrong gain": lambda: check(table, "gain", "0.777", attribute=table.attributes[0].name),
        "nested dictionary": lambda: nested(whole),
        "to_dict": whole.to_dict,
        "solution, 3 levels, as LaTeX": lambda: export(Solution(whole, path.stem, display, depth=3), "latex"),
        "scikit-learn's tree, drawn as ours": lambda: rival("scikit", table, None),
        "smallest tree": lambda: smallest_tree(table),
    }


def main() -> None:
    for path in map(Path, sys.argv[1:]):
        table = read_table(path)
        print(f"\n{path.stem}: {len(table):,} rows, {grow(table).size:,} nodes")
        for name, feature in features(path).items():
            try:
                ours, reference = seconds(feature, partial(grow, table), rounds=3)
                report(name, ours, reference)
            except InputError:
                print(f"{name:<52}declined")


if __name__ == "__main__":
    main()
