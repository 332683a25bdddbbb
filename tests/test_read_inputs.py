"""The files in tests/inputs and the textbook tables, read as people saved them."""

import csv
import json
import subprocess
import sys
from collections import Counter
from math import log2
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from id3core.data.reader import read_grid, read_table
from id3core.words import InputError

HERE = Path(__file__).parent
INPUTS = HERE / "inputs"
TABLES = sorted((HERE / "reference" / "tables").glob("*.csv"))
INDEX = json.loads((INPUTS / "index.json").read_text(encoding="utf-8"))

NOTICES = {
    "one_class.csv": ["one_class"],
    "gbk.csv": ["encoding"],
    "utf16_tab.txt": ["encoding"],
    "semicolon_decimal.csv": ["encoding", "numbers"],
    "merged_cells.xlsx": ["title"],
    "range_became_date.xlsx": ["dates"],
    "missing_cells.csv": ["missing"],
    "numeric_class.csv": ["codes"],
    "bread_no_header.txt": ["no_header"],
    "bread_spaces_id_end.txt": ["footnote", "id_name"],
    "bread_title_blank_rows.csv": ["title"],
    "bread_list.txt": ["no_header"],
    "bread_case_and_spaces.csv": ["merged", "merged"],
    "bread_digits.csv": ["codes"],
    "bread_name_is_a_value.csv": ["doubtful_header"],
    "genotypes.csv": ["case_kept"],
    "numbers_with_na.csv": ["numbers", "missing"],
    "numbers_with_units.csv": ["numbers"],
    "counting_attribute.csv": ["counts_up", "numbers"],
    "dash_means_no.csv": ["dash_value"],
    "tab_with_blank_cell.txt": ["missing"],
}


def entropy(labels):
    return -sum(n / len(labels) * log2(n / len(labels)) for n in Counter(labels).values())


def gain(column, classes):
    known = [(code, label) for code, label in zip(column.codes.tolist(), classes, strict=True) if code >= 0]

    def by(branch):
        parts = [[y for x, y in known if branch(x) == b] for b in {branch(x) for x, _ in known}]
        remainder = sum(len(part) / len(known) * entropy(part) for part in parts)
        return (entropy([y for _, y in known]) - remainder) * len(known) / len(classes)

    if column.is_numeric:
        return max(by(lambda code, cut=cut: code <= cut) for cut in range(len(column.values)))
    return by(lambda code: code)


@pytest.mark.parametrize("case", [case for case in INDEX if "error" not in case], ids=lambda c: c["file"])
def test_each_file_gives_its_root_gain_and_only_its_notices(case):
    table = read_table(INPUTS / case["file"], **case.get("options", {}))
    gains = {column.name: gain(column, table.target.codes.tolist()) for column in table.attributes}
    assert len(table) == case["rows"]
    assert table.target.name == (case["target"] or "A4")
    assert max(gains.values()) == pytest.approx(case["root_gain"] or 0, abs=1e-6)
    if case["root"]:
        assert gains[case["root"]] == pytest.approx(case["root_gain"], abs=1e-6)
    assert [notice.name for notice in table.notices] == NOTICES.get(case["file"], [])


@pytest.mark.parametrize(
    ("file", "column", "values"),
    [
        ("none_is_a_value.csv", "Topping", ["None", "NA", "null", "olive"]),
        ("cell_types.xlsx", "Flag", ["TRUE", "1", "FALSE", "0"]),
        ("cell_types.xlsx", "Room", ["01", "1", "2"]),
        ("range_became_date.xlsx", "Minutes", ["2025-05-09", "40-70"]),
        ("quotes_backslash.csv", 'Disc "size"', ['7"', "\\", "old\\New", "in\\none"]),
        ("semicolon_decimal.csv", "Größe", ["1,5", "2,25"]),
        ("bread_case_and_spaces.csv", "Dough", ["rye", "spelt", "wheat"]),
        ("numbers_with_units.csv", "Rent", ["9K", "14K", "18K", "22K", "27K", "31K"]),
    ],
)
def test_values_read_as_typed(file, column, values):
    assert list(read_table(INPUTS / file).column(column).values) == values


@pytest.mark.parametrize(
    ("file", "words"), [("error_extra_cell.csv", "line 7"), ("error_header_only.csv", "no rows")]
)
def test_faulty_files_are_refused(file, words):
    with pytest.raises(InputError, match=words):
        read_table(INPUTS / file)


def test_a_doubtful_encoding_is_named_and_can_be_changed():
    path = INPUTS / "gbk_class_only.csv"
    assert read_grid(path).origin.encoding.upper() in read_table(path).notices[0].text()
    assert list(read_table(path, encoding="gbk").classes) == ["是", "否"]


@pytest.mark.parametrize("path", TABLES, ids=lambda path: path.stem)
def test_textbook_tables_keep_every_cell_and_get_their_roles(path):
    header, *rows = csv.reader(path.read_text(encoding="utf-8").splitlines())
    measured = {"密度", "含糖率", "Annual Income"} | (set(header[:4]) if path.stem == "iris" else set())
    measured |= {"temperature", "humidity"} if path.stem == "weather_numeric" else set()
    table = read_table(path)
    assert [[column.cell(i) for column in table.columns] for i in range(len(table))] == [
        ["?" if cell == "-" else cell for cell in row] for row in rows
    ]
    assert {column.name for column in table.ignored} == {header[0]} & {"ID", "RID", "Day", "Example", "编号"}
    assert {column.name for column in table.attributes if column.is_numeric} == measured & set(header)
    assert not any(notice.asks or notice.name == "typo" for notice in table.notices)
    for ours, theirs in zip(
        table.columns, read_table(pd.read_csv(path, keep_default_na=False)).columns, strict=True
    ):
        assert ours.role == theirs.role
        np.testing.assert_array_equal(ours.codes, theirs.codes)


def test_a_plain_file_loads_no_slow_library():
    program = (
        "import sys; from id3core.data.reader import read_table;"
        "read_table(sys.argv[1], encoding='utf-8');"
        "print(*{'chardet', 'clevercsv', 'python_calamine', 'scipy'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", program, INPUTS / "bread_clean.csv"]
    assert subprocess.run(command, capture_output=True, check=True, cwd=HERE.parent).stdout.strip() == b""
