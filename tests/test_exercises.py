"""Exercises: that a seed keeps its table, and that the table is fit to solve by hand."""

import csv
import hashlib
import io
import json
import math
import tomllib
import zipfile
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from id3core import InputError, grow
from id3core.cli import main
from id3core.teach.practice import exercises
from id3core.teach.practice.exercises import Exercise, series
from id3core.teach.practice.progress import Progress

KINDS = list(product(("small", "medium", "large"), (False, True)))


def test_edition_1_never_changes():
    """If this fails, teachers' seeds have changed their meaning. Undo the change, and add an edition."""
    assert Exercise(5, "small").csv().decode("utf-8-sig").split() == [
        "rooms,rent,street,take",
        "dark,low,noisy,no",
        "dark,medium,quiet,yes",
        "sunny,low,quiet,yes",
        "dark,high,quiet,no",
        "dark,high,noisy,no",
        "dark,medium,noisy,no",
        "sunny,medium,quiet,yes",
        "sunny,high,noisy,no",
    ]
    cases = product((*range(24), 999_999_999), KINDS, ("en", "zh"))
    tables = b"".join(Exercise(seed, *kind).csv(language) for seed, kind, language in cases)
    assert digest(tables) == "4a5c5d3d2afcf1f1c92be0f7324952fde7a02eb13f29b61106928d77fd076fa4"
    themes = tomllib.loads(Path(exercises.__file__).with_name("themes_1.toml").read_text("utf-8"))
    assert digest(json.dumps(themes).encode()) == (
        "591163b5a0f069e307263877d95084efdef9c55360b56f7c9e9e4fbb35b90aaa"
    )


def digest(content):
    return hashlib.sha256(content).hexdigest()


def entropy(rows):
    return -sum(n / len(rows) * math.log2(n / len(rows)) for n in Counter(row[-1] for row in rows).values())


def branches(rows, column):
    return [[row for row in rows if row[column] == value] for value in {row[column] for row in rows}]


def margins(rows, left):
    """At every node of every ID3 tree: how many attributes lead, and by how much."""
    if entropy(rows) == 0:
        return
    gains = {a: entropy(rows) - sum(len(b) / len(rows) * entropy(b) for b in branches(rows, a)) for a in left}
    leaders = [a for a in left if gains[a] > max(gains.values()) - 1e-9]
    yield len(leaders), gains[leaders[0]] - max([0, *(gains[a] for a in left if a not in leaders)])
    for leader in leaders:
        for branch in branches(rows, leader):
            yield from margins(branch, left - {leader})


@pytest.mark.parametrize(("size", "ties"), KINDS)
def test_every_node_has_a_clear_winner_or_an_exact_tie(size, ties):
    for seed in range(1000, 1032):
        header, *rows = csv.reader(io.StringIO(Exercise(seed, size, ties).csv().decode("utf-8-sig")))
        found = list(margins(rows, set(range(len(header) - 1))))
        assert len(rows) == {"small": 8, "medium": 12, "large": 16}[size]
        assert len(found) >= 2
        assert min(margin for _, margin in found) > 0.05 - 1e-9
        assert any(leaders > 1 for leaders, _ in found) == ties


@pytest.mark.parametrize("seed", range(32))
def test_both_languages_have_the_same_exercise(seed):
    english, chinese = (Exercise(seed).table(language) for language in ("en", "zh"))
    assert [c.codes.tolist() for c in english.columns] == [c.codes.tolist() for c in chinese.columns]
    assert len(english.attributes) == len(chinese.attributes) == 4
    assert not any(column.missing or column.name.isascii() for column in chinese.columns)


def test_a_series_is_all_different():
    tables = [exercise.csv().split() for exercise in series(Exercise(999_999_990, "small"), 100)]
    assert len({frozenset(table) for table in tables}) == 100


@pytest.mark.parametrize("wrong", [{"seed": -1}, {"seed": 10**9}, {"size": "huge"}, {"edition": 2}])
def test_refusals(wrong):
    with pytest.raises(InputError):
        Exercise(**{"seed": 1} | wrong)


@pytest.mark.parametrize("seed", range(8))
def test_a_student_may_break_a_tie_either_way(seed):
    table, progress = Exercise(seed, ties=True).table(), Progress()
    while node := progress.current(tree := progress.tree(table)):
        assert progress.so_far(tree).size < tree.size
        progress = progress.choosing(node, table.attributes.index(node.survey.leaders[-1].column))
    assert progress.misses == 0
    assert tree.to_dict() != grow(table).to_dict()
    assert all(node.impurity() == 0 for node in tree.walk() if node.is_leaf)


def test_the_command_keeps_answers_off_the_sheet(capsys):
    assert main(["exercise", "--seed", "5", "--size", "small"]) == 0
    sheet = capsys.readouterr().out
    assert "Exercise 5: Finding a flat" in sheet
    assert "0." not in sheet
    main(["exercise", "--seed", "5", "--size", "small", "--answers"])
    assert "IF street = noisy THEN take = no (4 rows)" in capsys.readouterr().out
    assert main(["exercise", "--count", "101"]) == main(["exercise", "--count", "2", "--format", "csv"]) == 2


def test_a_class_set_in_one_file(tmp_path):
    main(["exercise", "--seed", "7", "--count", "3", "--language", "zh", "-o", str(tmp_path / "set.zip")])
    with zipfile.ZipFile(tmp_path / "set.zip") as bundle:
        assert bundle.namelist() == [
            "exercises.html",
            "answer-keys.html",
            *(f"tables/{n}.csv" for n in (7, 8, 9)),
        ]
        assert bundle.read("exercises.html").count(b"<svg") == 0
        assert bundle.read("answer-keys.html").count(b"<svg") == 3
        assert bundle.read("tables/8.csv") == Exercise(8).csv("zh")
