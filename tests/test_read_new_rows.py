"""Rows to classify are coded as the table's own rows are."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from id3core.data.new_rows import encode, encode_classes, read_rows
from id3core.data.reader import read_table
from id3core.words import InputError

HERE = Path(__file__).parent
NAN, UNSEEN = np.nan, -2
LIKE = read_table(b"Day,Sky,Rent,Play\nD1,sunny,14K,no\nD2,rain,9K,yes\nD3,rain,22K,yes")


def table_of(values):
    return read_table(pd.DataFrame({"v": values, "c": "y"}))


@pytest.mark.parametrize("path", sorted((HERE / "reference" / "tables").glob("*.csv")), ids=lambda p: p.stem)
def test_a_table_s_own_rows_get_their_own_codes(path):
    table = read_table(path)
    for frame in read_rows(path, table), pd.read_csv(path, keep_default_na=False).iloc[:, ::-1]:
        np.testing.assert_array_equal(encode(table, frame), table.cells)
        np.testing.assert_array_equal(encode_classes(table, frame), table.target.codes)


@pytest.mark.parametrize(
    ("values", "new", "expected"),
    [
        (
            ["hot", "cold"],
            [" HOT", "ｃｏｌｄ", "mild", "NA", "?", "", "-", None],
            [0, 1, UNSEEN, UNSEEN] + [NAN] * 4,
        ),
        (["AA", "Aa", "aa"], ["Aa ", "aa", "aA"], [1, 2, UNSEEN]),
        (["TRUE", "FALSE"], [False, True], [1, 0]),
        (["1", "0", "1"], [0.0, 1.0, NAN, 2.0], [1, 0, NAN, UNSEEN]),
        ([1.0, 0.0, 1.0], ["0", "1.0", "NA"], [1, 0, NAN]),
        (["01", "02", "01"], [2, 1], [1, 0]),
        (["01", "1", "01"], [1, "01"], [1, 0]),
        (["✓", "-"], ["-"], [1]),
        (["+", "++"], ["-"], [UNSEEN]),
        (["14K", "9K"], ["20k", "7.5", 3, "NA", "-"], [20, 7.5, 3, NAN, NAN]),
        (["1,5", "2,25"], ["1,750", "1.750"], [1.75, 1.75]),
        (["1.200,5", "7"], ["1.750", "2,5"], [1750, 2.5]),
        (["1,200.5", "7"], ["1,750", "2,5"], [1750, 2.5]),
        ([0.5, 1.5], pd.array([2, None], dtype="Int64"), [2, NAN]),
        ([0.5, 1.5], [], []),
    ],
)
def test_new_cells_follow_the_reader_s_rules(values, new, expected):
    (cells,) = encode(table_of(values), pd.DataFrame({"extra": 0, "v": new}))
    assert cells.dtype == np.float64
    np.testing.assert_array_equal(cells, expected)


def test_a_missing_cell_is_the_question_mark_where_that_is_a_value():
    table = table_of(["a", "?", "a"]).with_missing_as_value()
    assert encode(table, pd.DataFrame({"v": [None, "", "?", "a"]}))[0].tolist() == [1, 1, 1, 0]


@pytest.mark.parametrize("cell", ["many", "5kg", np.inf])
def test_a_cell_that_is_not_a_number_is_named(cell):
    with pytest.raises(InputError, match=f"“{cell}” in row 2 of the column “Rent”"):
        encode(LIKE, pd.DataFrame({"Sky": "rain", "Rent": [1, cell]}))


def test_new_and_missing_classes():
    assert encode_classes(LIKE, pd.DataFrame({"Play": ["Yes", "maybe", "?", None]})).tolist() == [
        1,
        -2,
        -1,
        -1,
    ]


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("rent;SKY;note\n5;Rain;x", {"Rent": "5", "Sky": "Rain", "note": "x"}),
        ("Sky,Rent\nrain,", {"Sky": "rain", "Rent": ""}),
        ("rain,5K", {"Sky": "rain", "Rent": "5K"}),
        ("fog 5K", {"Sky": "fog", "Rent": "5K"}),
        ("rain,5K,no", {"Sky": "rain", "Rent": "5K", "Play": "no"}),
        ("D9,rain,5K", {"Day": "D9", "Sky": "rain", "Rent": "5K"}),
        ("D9,rain,5K,no", {"Day": "D9", "Sky": "rain", "Rent": "5K", "Play": "no"}),
        ("D9,,5K,no", {"Day": "D9", "Sky": "", "Rent": "5K", "Play": "no"}),
        ("D9,rain,5K,,,", {"Day": "D9", "Sky": "rain", "Rent": "5K"}),
        ("rain,", {"Sky": "rain", "Rent": ""}),
        ("rain,,no", {"Sky": "rain", "Rent": "", "Play": "no"}),
        ("['rain', 5]", {"Sky": "rain", "Rent": "5"}),
        ('{"Rent": 5, "Sky": "rain"}', {"Rent": "5", "Sky": "rain"}),
    ],
)
def test_one_new_row_in_any_form(text, row):
    assert read_rows(text.encode(), LIKE).to_dict("records") == [row]


def test_one_attribute_needs_only_one_column():
    assert read_rows(b"v\nhot\ncold", table_of(["hot", "cold"]))["v"].tolist() == ["hot", "cold"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Sky,Play\nrain,no", "lack the column Rent"),
        ("Weather,Cost\nrain,5", "lack the columns Sky and Rent"),
        ("a,b,c,d,e\nf,g,h,i,j", "Add a header"),
        ("Sky,Rent", "no rows"),
    ],
)
def test_rows_that_do_not_fit_are_refused(text, words):
    with pytest.raises(InputError, match=words):
        read_rows(text.encode(), LIKE)
