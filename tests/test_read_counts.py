"""A column that says how many examples each row stands for, and lines that end in punctuation."""

import pytest
from test_read_rules import cells, read, said

from id3core import grow
from id3core.cli import main
from id3core.data.new_rows import encode_classes, read_rows
from id3core.learn.evaluation import Holdout, score
from id3core.words import InputError

COUNTED = "Day,a,c,count\nD1,x,yes,2\nD2,w,maybe,0\nD3,z,no,3\nD4,z,yes,1"


@pytest.mark.parametrize("text", [COUNTED, "计数,a,c\n64,x,y\n32,z,n\n64,z,y"])
def test_counts_are_asked_about(text):
    table = read(text)
    notice = table.notices[said(table).index("row_counts")]
    assert (notice.asks, notice.option) == (True, "counts")
    assert any("every row counts once" in caveat.text() for caveat in table.caveats)


def test_rows_are_repeated_and_the_identifier_stays_one():
    table = read(COUNTED, counts="count")
    assert [row[1:3] for row in cells(table)[1:]] == [["x", "yes"]] * 2 + [["z", "no"]] * 3 + [["z", "yes"]]
    assert ([column.name for column in table.attributes], list(table.classes)) == (["a"], ["yes", "no"])
    assert said(table) == ["id_name", "repeated"]


@pytest.mark.parametrize(
    ("count", "words"),
    [
        ("-1", "“-1” in line 3"),
        ("1.5", "not a count"),
        ("?", "not a count"),
        ("many", "“many” in line 3"),
        ("1000000", "1,000,000 rows"),
        ("1e300", "1,000,000 rows"),
    ],
)
def test_what_is_no_count_is_refused(count, words):
    with pytest.raises(InputError, match=words):
        read(f"a,c,n\nx,y,1\nz,n,{count}", counts="n")


def test_the_command_repeats_rows_and_keeps_notices_out_of_a_bare_tree(tmp_path, capsys):
    file = tmp_path / "counted.csv"
    file.write_text(COUNTED)
    main(["solve", str(file), "--counts", "count", "--format", "dict"])
    out, err = capsys.readouterr()
    assert "".join(out.replace('"', "'").split()) == "{'a':{'x':'yes','z':'no'}}"
    assert "gives 6 rows" in err


def test_a_long_list_loses_its_punctuation_and_so_do_new_rows():
    text = "a,b,c\n" + "x,p,yes;\nz,q,no;\n" * 20 + "x,q,yes."
    table = read(text)
    assert list(table.classes) == ["yes", "no"]
    assert encode_classes(table, read_rows(text.encode(), table)).tolist() == [0, 1] * 20 + [0]


def validated(file):
    table = read(COUNTED, counts="count")
    _, examples = Holdout("file", file=file.encode()).divide(table)
    return score(grow(table), examples), examples


def test_a_validation_file_is_counted_as_its_table_is():
    result, examples = validated("a,c,Count\nx,yes,9\nx,no,0\nz,yes,1")
    assert (result.right, result.rows) == (9, 10)
    assert [examples.row_number(row) for row in (0, 8, 9)] == [1, 1, 3]
    assert validated("a,c\nx,yes\nz,yes")[0].accuracy == 0.5


@pytest.mark.parametrize(
    ("count", "words"), [("1.5", "not a count"), ("0", "no rows"), ("1e300", "1,000,000 rows")]
)
def test_a_validation_files_bad_count_is_refused(count, words):
    with pytest.raises(InputError, match=words):
        validated(f"a,c,count\nx,yes,{count}")
