"""From a DataFrame to a full tree, against scikit-learn: `python -m benchmarks.learning [TABLE.csv ...]`."""

import resource
import sys
from pathlib import Path

import pandas as pd
from sklearn.preprocessing import OrdinalEncoder
from sklearn.tree import DecisionTreeClassifier

from benchmarks.tables import numeric_table, text_table
from benchmarks.timing import report, seconds
from id3core import grow, read_table


def against_scikit_learn(what: str, frame: pd.DataFrame, rounds: int) -> None:
    cells, labels = frame.iloc[:, :-1], frame.iloc[:, -1]

    def theirs() -> None:
        numbers: object = cells if cells.select_dtypes("str").empty else OrdinalEncoder().fit_transform(cells)
        DecisionTreeClassifier(criterion="entropy").fit(numbers, labels)

    ours, reference = seconds(lambda: grow(read_table(frame)), theirs, rounds=rounds)
    report(what, ours, reference, faster=True)


def main() -> None:
    small, large = text_table(100_000), text_table(1_000_000)
    against_scikit_learn("100,000 x 20 text", small, rounds=5)
    for path in map(Path, sys.argv[1:]):
        against_scikit_learn(path.stem, pd.read_csv(path, dtype=str, keep_default_na=False), rounds=21)
    against_scikit_learn("100,000 x 10 numbers", numeric_table(100_000), rounds=3)
    ours, reference = seconds(lambda: grow(read_table(large)), lambda: grow(read_table(small)), rounds=7)
    report("1,000,000 x 20 against 100,000 x 20", ours, reference)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**30 if sys.platform == "darwin" else 2**20)
    print(f"Peak memory of this whole run: {peak:.2f} GiB")


if __name__ == "__main__":
    main()
