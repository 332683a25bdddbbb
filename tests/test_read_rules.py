"""Each rule of the reader, each way to overturn a guess, and each refusal."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from id3core.data import limits
from id3core.data.options import COLUMN_OPTIONS, ReadOptions
from id3core.data.reader import read_grid, read_table
from id3core.words import InputError

PLAIN = [["a", "b", "c"], ["x", "p", "yes"], ["x", "q", "no"], ["z", "q", "no"]]


def read(text, **options):
    return read_table(text.encode(), **options)


def cells(table):
    rows = [[column.cell(row) for column in table.columns] for row in range(len(table))]
    return [[column.name for column in table.columns], *rows]


def said(table):
    assert all(message.text("zh") != message.text("en") for message in table.notices + table.caveats)
    return [notice.name for notice in table.notices]


def one_column(values, name="v", separator="\t"):
    """A file whose second column has these values."""
    rows = [("w", name, "c"), *(("pq"[i % 2], value, "yn"[i % 2]) for i, value in enumerate(values))]
    return "\n".join(map(separator.join, rows))


@pytest.mark.parametrize(
    ("text", "notices"),
    [
        ('a, b, c\nx, p, yes\nx, "q", no\nz, q, no', []),
        ("a,b,c\rx,p,yes\rx,q,no\rz,q,no\r", []),
        ("a　b　c\nx　p　yes\nx　q　no\nz　q　no", []),
        ("a  b c\n--  - ---\nx p   yes\n x q no \nz\tq no", []),
        ("a\tb\tc\nx p  yes\nx\tq\tno\nz\t\tq\tno", []),
        ("a,b,c\nx,p,yes\nx,q,no\nz，q，no", []),
        ("a；b；c\nx；p；yes\nx;q;no\nz；q；no", []),
        (",a,,b,c,\n,x,,p,yes\n,,,\n,x,,q,no,,\n,z,,q,no", []),
        ("'a','b','c'\n'x',p,yes\nx,q,no\nz,q,'no'", []),
        ("+--+--+---+\n|a |b |c |\n+--+--+---+\n|x|p|yes|\n|x|q|no|\n|z|q|no|\n+--+--+---+", []),
        ("Notes, too\n\n**a**|b|c\n-|-|-\nx|p|`yes`\nx|q|no\nz|q|no\n\nThe end", ["title", "footnote"]),
        ("表4.1 数据集\na b c\nx p yes\nx q no\nz q no", ["title"]),
        ("# made today, by hand\na,b,c\nx,p,yes\nx,q,no\nz,q,no", ["title"]),
        ("My own data\nof last week\nin short\nand so on\nmore\na,b,c\nx,p,yes\nx,q,no\nz,q,no", ["title"]),
        ('```json\n// rows\n[["a","b","c"],["x","p","yes"],["x","q","no"],["z","q","no"]]\n```', []),
        ("a、b、c\nx、p、yes\nx、q、no\nz、q、no", []),
        ("a，b，c\nx，p，yes；\nx，q，no；\nz，q，no。", ["closing_marks"]),
        ("a,b,c;\nx,p,yes;\nx,q,no;\nz,q,no.", ["closing_marks"]),
        ("a b c\nx p yes;\nx q no;\nz q no;", ["closing_marks"]),
        ("a、b、c\nx、p、yes；\nx、q、no；\nz、q、no。", ["closing_marks"]),
        ("sep=;\na;b;c\nx;p;yes\nx;q;no\nz;q;no", ["title"]),
        ("a,b,c,,\nx,p,yes,,0.94\nx,q,no,,\nz,q,no,,", ["beside"]),
        ("a,b,c\nx,p,yes\nx,q,no\n\na,b,c\nz,q,no\nz,p,?", ["header_again", "no_class"]),
        ("{'a': ['x', 'x', 'z'], 'b': ['p', 'q', 'q'], 'c': ['yes', 'no', 'no']}", []),
        ('{"columns":["a","b","c"],"data":[["x","p","yes"],["x","q","no"],["z","q","no"]]}', []),
        ('{"a":"x","b":"p","c":"yes"}\n{"c":"no","b":"q","a":"x"}\n{"a":"z","b":"q","c":"no"}', []),
        ("['a','b','c'],\n['x','p','yes'],\n['x','q','no'],\n['z','q','no']", []),
        (
            "def f():\n  data = [['x','p','yes'], ['x','q','no'], ['z','q','no']]\n  labels = ['a','b','c']",
            [],
        ),
        (
            "@attribute\ta{x,z}\n@attribute 'b' {p,\n q}\n@attribute c string\n"
            "@DATA\n{2 yes}\n% note\nx q no\n'z', q, no % note",
            [],
        ),
    ],
)
def test_one_table_typed_in_many_ways(text, notices):
    table = read(text)
    assert (cells(table), said(table)) == (PLAIN, notices)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("a b  c d\nx y  no\nz    yes", [["a b", "c d"], ["x y", "no"], ["z", "yes"]]),
        ("a b c\nx  no\nz q yes", [["a", "b", "c"], ["x", "?", "no"], ["z", "q", "yes"]]),
        ("a c\n1,5 no\n2,5 yes", [["a", "c"], ["1,5", "no"], ["2,5", "yes"]]),
        ("  a c\n0 x no\n1 x yes", [["A1", "a", "c"], ["0", "x", "no"], ["1", "x", "yes"]]),
        ("a,c\n晴，热,否\n雨，冷,是", [["a", "c"], ["晴，热", "否"], ["雨，冷", "是"]]),
        ("a,c\nx,yes\nz,no\n,yes", [["a", "c"], ["x", "yes"], ["z", "no"], ["?", "yes"]]),
        ('a,c\n"x\ny",yes\nz,no', [["a", "c"], ["x\ny", "yes"], ["z", "no"]]),
        ("a,a,\nx,p,yes", [["a", "a (2)", "A3"], ["x", "p", "yes"]]),
        ("1.5,2,yes\n2.5,3,no", [["A1", "A2", "A3"], ["1.5", "2", "yes"], ["2.5", "3", "no"]]),
        ("|a|c|\n|-|-|\n|x\\|y|+|\n|-|-|", [["a", "c"], ["x|y", "+"], ["-", "-"]]),
        (
            '[{"a":1.50,"c":true},{"a":2,"b":"p","c":false}]',
            [["a", "b", "c"], ["1.50", "?", "true"], ["2", "p", "false"]],
        ),
    ],
)
def test_no_cell_shifts_or_vanishes(text, rows):
    assert cells(read(text)) == rows


@pytest.mark.parametrize(
    ("values", "numbers"),
    [
        (["1.5", "-2", "1.50"], [-2, 1.5]),
        (["1,5", "2,25", "1,5"], [1.5, 2.25]),
        (["1,5", "2.25", "1,5"], [1.5, 2.25]),
        (["0,697", "0,774"], [0.697, 0.774]),
        (["1,234.5", "7"], [7, 1234.5]),
        (["1.234,5", "2.000"], [1234.5, 2000]),
        (["12 500", "7"], [7, 12500]),
        (["１２", "−3", "1e2"], [-3, 12, 100]),
        (["$5", "-$7.5", "$1,000"], [-7.5, 5, 1000]),
        (["125K", "100 k", "N/A"], [100, 125]),
        (["nan", "25%", "#N/A", "7.5%", "-"], [7.5, 25]),
        (list("1234561"), [1, 2, 3, 4, 5, 6]),
        (list("123451"), None),
        (["1.5", "inf", "1.5"], None),
        (["1.5", "1e999", "1.5"], None),
        (["1_0", "2.5", "2.5"], None),
        (["10²", "2.5", "2.5"], None),
        (["5kg", "7lb", "9kg"], None),
        (["20-30", "30-40", "40"], None),
    ],
)
def test_numbers(values, numbers):
    column = read(one_column(values)).column("v")
    assert (column.numbers.tolist() if column.is_numeric else None) == numbers


@pytest.mark.parametrize(
    ("values", "kept", "missing"),
    [
        (["a", "", " ? ", "？", "a", "a"], ["a"], 3),
        (["a", "b", "-", "—", "a"], ["a", "b"], 2),
        (["+", "++", "-", "+"], ["+", "++", "-"], 0),
        (["1", "NA", "2", "1.0"], ["1", "2"], 1),
        (["YES", "yes", "yes\u200b", "yes", "no"], ["yes", "no"], 0),
        (["y", "n", "Y", "n"], ["y", "n"], 0),
        (["café", "cafe\u0301", "x²", "x2"], ["café", "x²", "x2"], 0),
    ],
)
def test_spellings_and_missing_cells(values, kept, missing):
    column = read(one_column(values)).column("v")
    assert (list(column.values), column.missing) == (kept, missing)


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (one_column("317", "No."), ["No."]),
        (one_column("317", "PassengerId"), ["PassengerId"]),
        (one_column("317", "Humid"), []),
        (one_column("313", "Day"), []),
        (one_column("317", ""), ["A2"]),
        (one_column("abcdefghia"), ["v"]),
        (one_column("abcdefghab"), []),
        (one_column("abc"), []),
        ("n,a,c\n" + "".join(f"{i},x,y\n" for i in range(10)), ["n"]),
        ("n,a,c\n" + "".join(f"{i},x,y\n" for i in range(9)), []),
        ("a,n,c\n" + "".join(f"x,{i},y\n" for i in range(10)), []),
        ("ID,c\n1,y\n2,n", []),
        ("ID,name,c\n1,p,y\n2,q,n\n3,r,n\n4,s,n", ["ID"]),
    ],
)
def test_identifiers(text, left_out):
    assert [column.name for column in read(text).ignored] == left_out


@pytest.mark.parametrize(
    ("text", "name", "before", "after"),
    [
        (one_column(["Hot", "hot", "hot"]), "merged", ["hot"], ["Hot", "hot"]),
        (one_column(["AA", "aa", "aa"]), "case_kept", ["AA", "aa"], ["aa"]),
        (one_column("ab-a"), "dash_missing", ["a", "b"], ["a", "b", "-"]),
        (one_column("a-a"), "dash_value", ["a", "-"], ["a"]),
        (one_column("3121"), "codes", ["3", "1", "2"], [1, 2, 3]),
        (one_column("312"), "numbers", [1, 2, 3], ["3", "1", "2"]),
        (one_column("312", "ID"), "id_name", None, ["3", "1", "2"]),
        (one_column(["1,200", "950"]), "thousands", [950, 1200], [1.2, 950]),
        (one_column(["1,200", "9"], separator=";"), "decimal_comma", [1.2, 9], [9, 1200]),
        (one_column(["1,200", "950"], separator=";"), "thousands", [950, 1200], [1.2, 950]),
        (one_column(["$1,200", "$2,500"], separator=";"), "thousands", [1200, 2500], [1.2, 2.5]),
        (one_column(["23岁", "未知", "35岁", "8岁"]), "stray_left_out", None, [8, 23, 35]),
        (one_column([*"12345", "x", "1", "2"]), "stray", [*"12345", "x"], [1, 2, 3, 4, 5]),
        (one_column(["1.200", "950"], separator=";"), "decimal_point", [1.2, 950], [950, 1200]),
        ("v,a,c\n1,x,y\n2,x,n\n3,x,n", "counts_up", [1, 2, 3], None),
    ],
)
def test_a_notice_names_the_option_that_overturns_it(text, name, before, after):
    table = read(text)
    notice = table.notices[said(table).index(name)]
    changed = read_table(text.encode(), ReadOptions().choosing(notice.option, notice.columns))
    for result, expected in (table, before), (changed, after):
        column = result.column(notice.columns[0])
        values = list(column.numbers if column.is_numeric else column.values)
        assert (values if column in result.attributes else None) == expected
    assert name not in said(changed)


@pytest.mark.parametrize(
    ("text", "name", "words"),
    [
        (one_column(["sunny", "sunny", "snuny", "sunny"]), "typo", "“snuny” in line 4"),
        (one_column(["12", "13", "1O", "15", "16", "17"]), "stray_left_out", "“1O” in line 4"),
        ("Sky,,Result\na,b,c\n" + "x,p,yes\nz,q,no\n" * 2, "headings", "line 1"),
        ("a,b,c\ntext,text,label\n" + "x,p,yes\nz,q,no\n" * 2, "odd_row", "line 2"),
        (one_column(["是", "是", "是。", "是"]), "punctuated", "“是。” in line 4"),
        ("a,c,note\n" + "x,y,seen\n" * 6, "one_class", "for note"),
        ("a,b,c\n" + "x,p,yes\nz,q,no\n" * 2 + "Total,,4", "odd_row", "line 6"),
        ('a,b,c\nx,",yes\nz,",no\nx,q,no', "joined_lines", "lines 2 to 3"),
        (one_column(["yes", "yes.", "no", "yes.", "no"]), "punctuated", "“yes.” in line 3"),
        (one_column(["Y", "N", "Yes", "No", "Y"]), "synonyms", "Y, N, Yes and No"),
        (one_column(["7:30", "8:15", "9:05", "6:40"]), "id_quantities", "7:30"),
        (one_column(["800", "1.2万", "950", "2万"]), "id_quantities", "one unit"),
        ("c,a,Day\nn,x,D1\ny,z,D2\ny,z,D3", "all_classes_differ", "for Day"),
        ("a,c,note\nx,y,\nz,n,late\nx,y,\nz,n,", "class_mostly_empty", "note is empty"),
        ("a,c,checked\nx,y,ok\nz,n,ok\nx,y,ok", "one_class", "for checked"),
        ("Net Pay c\n12 K y\n30 K n\n45 K n", "cut_at_spaces", "“K” in Pay"),
        ("Wind Speed c\nvery weak y\nvery strong n\nnot weak y", "cut_at_spaces", "“very” in Wind"),
        ("a c a c\nx y z n\nz n x y", "renamed_halves", "side by side"),
        ("sky,sun,sun,fog,fog\nwind,p,q,q,r\nc,y,n,n,m", "renamed_sideways", "transpose"),
        ("a,b,c\nx,p,\nx,q,\n", "empty", "c has no values"),
        ("a,c\n" + "".join(f"x,n{i}\n" for i in range(6)), "all_classes_differ", "for c"),
        ("X = [[1, 0], [0, 1], [1, 1]]\ny = [0, 0, 1]", "first_list", "line 1"),
    ],
)
def test_likely_slips_are_pointed_out(text, name, words):
    table = read(text)
    assert words in table.notices[said(table).index(name)].text()


def test_rows_with_no_class_sway_no_guess():
    table = read("a,c\nword,?\n2.5,y\n1.5,n")
    assert table.column("a").numbers.tolist() == [1.5, 2.5]
    assert [caveat.text() for caveat in table.caveats] == ["1 row with no class left out", "a as numbers"]


def test_options():
    text = "Day,a,c,note\n1,x,y,p\n2,x,n,p"
    assert [column.role for column in read(text, ignore="note").columns] == [
        "identifier",
        "category",
        "class",
        "ignored",
    ]
    assert read(text, target="A").target.name == "a"
    assert len(read(text, header=False)) == 3
    assert read("x,y\nx,y", header=True).target.name == "y"
    assert cells(read("a:c\nx:y", separator=":")) == [["a", "c"], ["x", "y"]]
    options = ReadOptions(ignore=["a"], numeric="b").choosing("numeric", "a")
    assert {options} == {ReadOptions(numeric=("b", "a"))}


@pytest.mark.parametrize("option", ["target", *COLUMN_OPTIONS])
def test_an_unknown_column_is_named(option):
    with pytest.raises(InputError, match="“nope”"):
        read("a,c\nx,y", **{option: "nope"})


def test_the_grid_has_the_cells_as_typed():
    grid = read_grid("Title\n;a;a\n1; Rye;?\n2;rye;".encode("utf-16"))
    assert (grid.header, grid.names) == (("", "a", "a"), ("A1", "a", "a (2)"))
    assert grid.rows() == [("1", " Rye", "?"), ("2", "rye", "")]
    assert grid.frame().to_numpy().tolist() == [list(row) for row in grid.rows()]
    assert (grid.origin.encoding, grid.origin.separator, list(grid.lines)) == ("utf-16", ";", [3, 4])


def test_arff_types_are_kept():
    table = read("@attribute n integer\n@attribute k {1.5,2}\n@attribute c {是}\n@data\n1,1.5,是\n1,2,是")
    assert ([column.role for column in table.attributes], said(table)) == (["number", "category"], [])


def test_frames_of_every_type():
    frame = pd.DataFrame(
        {
            "float": [2.0, np.nan, 1.0, 2.0],
            "int": pd.array([7, None, 300, 5], dtype="Int64"),
            "mixed": [True, 1, None, 1.0],
            "bool": pd.array([True, None, False, True], dtype="boolean"),
            "category": pd.Categorical([0.5, None, 0.1, 0.5]),
            "date": pd.to_datetime(["2020-01-02", None, "2020-01-01", "2020-01-02"]),
            0: ["y", "n", "y", "n"],
        }
    )
    table = read_table(frame, target=0)
    assert [column.name for column in table.attributes if column.is_numeric] == ["int"]
    assert cells(table)[1:3] == [
        ["2", "7", "True", "True", "0.5", "2020-01-02", "y"],
        ["?", "?", "1", "?", "?", "?", "n"],
    ]
    assert table.column("float").codes.tolist() == [0, -1, 1, 0]


def test_without_guessing_a_frame_is_taken_as_it_is():
    frame = pd.DataFrame(
        {"ID": [1, 2, 3, 4], "t": ["?", "a", "A", None], "s": list("1234"), "c": [1, 0, 1, 0]}
    )
    table = read_table(frame, guess=False)
    assert [column.role for column in table.columns] == ["number", "category", "category", "class"]
    assert (table.column("t").codes.tolist(), table.classes, table.notices) == ([0, 1, 2, -1], ("1", "0"), ())


@pytest.mark.parametrize(("values", "dtype"), [(128, np.int8), (129, np.int16), (40_000, np.int32)])
def test_codes_are_as_small_as_fits(values, dtype):
    numbers = np.arange(values)[::-1] / 2
    frame = pd.DataFrame({"n": numbers, "t": numbers.astype(str), "c": "y"})
    for column in read_table(frame, guess=False).attributes:
        assert (column.codes.dtype, float(column.cell(0)), float(column.cell(values - 1))) == (
            dtype,
            numbers[0],
            0,
        )


@pytest.mark.parametrize(
    ("source", "options", "words"),
    [
        (b"", {}, "empty"),
        (b" \n,,\n", {}, "empty"),
        (b"[]", {}, "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", {}, "picture"),
        (b"%PDF-1.4\n1 0 obj", {}, "kind of file"),
        (b"<html>a b\nc d", {}, "kind of file"),
        (b"PK\x03\x04 cut short", {}, "damaged"),
        (b"only\nx\ny", {}, "one column"),
        (b"a,b,c\nx,p,y\n\nx,y\nx,q,n", {}, "only 2 cells in line 4"),
        (b"a,b,c,\nx,p,y,\nx,p,q,y,\nx,q,n,", {}, "4 cells in line 3"),
        (b"a\tb\tc\nx\t\ty\nx\t\tp\ty\nx\tq\tn", {}, "4 cells in line 3"),
        (b"a,b\nx,p,y\nx,q,n", {}, "2 cells in line 1"),
        (b'a,c\nx,"y\nz,n\nz,n', {}, "quotation mark in line 2"),
        (b"a,c\nx," + b"y" * 200_000, {}, "line 2 is too long"),
        (b"a,c\nx,\xff", {"encoding": "utf-8"}, "Line 2"),
        (b"a,c\nx,y", {"encoding": "rot13"}, "no encoding"),
        (b"a,c\nx,y", {"separator": "ab"}, "one character"),
        (b"a,c\nx,?", {}, "No row has"),
        (b"a,c\nx,y", {"ignore": "a"}, "no column is left"),
        (b"a,c\nx,y", {"ignore": ["a", "c"]}, "No column is left"),
        (b"a,c\nx,y", {"ignore": "c", "target": "c"}, "cannot be left out"),
        (b"a,c\n1,y", {"numeric": "a", "categorical": "a"}, "both"),
        (b"a,c\n1,y\nten,n", {"numeric": "a"}, "“ten” in line 3"),
        (b"[['a', 'c'],\n [print('run'), 'y']]", {}, "line 1"),
        (b"[['a', 'c'], ['x'], ['x', 'y']]", {}, "row 2"),
        (b'[{"a": [1], "c": 2}]', {}, "row 1"),
        (b'[{"a": 1, "a": 2}]', {}, "twice"),
        (b"[" * 100_000, {}, "list"),
        (b"@attribute a real\n@attribute c {y}\n@data\n1,y,2", {}, "3 values in line 4"),
        (b"@attribute a real\n@attribute c {y}\n@data\n1,y,{2}", {}, "line 4"),
        (pd.DataFrame({"a": [1.5, np.inf], "c": ["y", "n"]}), {}, "“inf” in row 2"),
        (pd.DataFrame({"a": 0, "c": range(201)}), {}, "limit is 200"),
        (pd.DataFrame(np.zeros((1_000_001, 2))), {}, "1,000,000 rows"),
        (b"a,c\n" + b"x,y\n" * 3_000_001, {}, "1,000,000 rows"),
        (b"a," * 501 + b"\n" + b"x," * 501, {}, "500 columns"),
        (b"a" + b"," * 100_000 + b"c\nx,y", {}, "500 columns"),
        (b"[#" + b" " * 400_000, {}, "too long"),
        ("no such file.csv", {}, "no file"),
        (".", {}, "folder"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause_and_the_place(source, options, words):
    with pytest.raises(InputError, match=words) as refusal:
        read_table(source, replace(ReadOptions(), **options))
    assert refusal.value.message.text("zh") != str(refusal.value)


def test_the_limits_are_exact(monkeypatch):
    with pytest.raises(InputError, match="50 MB"):
        read_table(bytes(50 * 2**20 + 1))
    assert len(read("a," * 500 + "\n" + "x," * 500).columns) == 500
    monkeypatch.setattr(limits, "ROWS", 5)
    assert len(read("a,c\n" + "x,y\n" * 5)) == 5
    with pytest.raises(InputError, match="5 rows"):
        read("a,c\n" + "x,y\n" * 6)
