"""Any table reads back the same from every form, and any bytes give a table or a refusal."""

import csv
import io
import json
import random
import zipfile
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
import xlwt
from odf import opendocument
from odf import table as ods
from odf.text import P

from id3core.data.reader import read_table
from id3core.data.writing import csv_bytes, frame_csv_bytes
from id3core.words import InputError

INPUTS = Path(__file__).parent / "inputs"
WORDS = [
    "sunny",
    "None",
    "NA",
    "TRUE",
    "青绿",
    "蜷缩",
    "grün",
    "<=30",
    ">40",
    "20-30",
    "$$",
    "R&D",
    "07:15",
    "x_1",
]
AWKWARD = ["very hot", "a,b", "a;b", "a|b", 'say "hi"', "won't", "=1+1", "-x", "@a", "好，坏", "a\\b", "50%"]


def random_table(seed, words):
    """Rows of text with the header first, and which columns are numbers."""
    rng = random.Random(seed)
    rows, columns, numeric = rng.randint(8, 25), [], []
    for position in range(width := rng.randint(2, 6)):
        is_class = position == width - 1
        numeric.append(not is_class and rng.random() < 0.3)
        values = [f"{n}.5" for n in rng.sample(range(-50, 50), 4)] if numeric[-1] else rng.sample(words, 3)
        values += ["?"] * (not is_class and rng.random() < 0.3)
        name = rng.choice(["Wind", "色泽", "Größe"]) + str(position)
        columns.append([name, *values, *rng.choices(values, k=rows - len(values))])
    return [list(row) for row in zip(*columns, strict=True)], numeric


def delimited(separator, encoding="utf-8", **dialect):
    def save(rows):
        file = io.StringIO()
        csv.writer(file, delimiter=separator, **dialect).writerows(rows)
        return file.getvalue().encode(encoding)

    return save


def aligned(rows):
    return "\n".join("".join(cell.ljust(12) for cell in row) for row in rows).encode()


def markdown(rows):
    lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows]
    return "\n".join([lines[0], "|:--" * len(rows[0]) + "|", *lines[1:]]).encode()


def arff(rows):
    def quote(cell):
        return cell if cell == "?" else "'" + cell.replace("\\", "\\\\").replace("'", "\\'") + "'"

    kinds = ["real" if cell.endswith(".5") else "string" for cell in rows[1]]
    head = [f"@attribute {quote(name)} {kind}" for name, kind in zip(rows[0], kinds, strict=True)]
    return "\n".join(
        ["@relation r", *head, "@data", *(",".join(map(quote, row)) for row in rows[1:])]
    ).encode()


def typed(rows):
    return [[None if c == "?" else float(c) if c.endswith(".5") else c for c in row] for row in rows]


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def xlsx(rows, merges=(), book=None):
    book = book or openpyxl.Workbook()
    for row in rows:
        book.worksheets[-1].append(row)
    for cells in book.worksheets[-1].iter_rows():
        for cell in cells:
            cell.data_type = "s" if cell.data_type == "f" else cell.data_type
    for top, left, bottom, right in merges:
        book.worksheets[-1].merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    return saved(book)


def xls(rows, merges=()):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet", cell_overwrite_ok=True)
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            sheet.write(y, x, cell)
    for top, left, bottom, right in merges:
        sheet.merge(top, bottom, left, right)
    return saved(book)


def opendoc(rows, merges=()):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), ods.Table(name="Sheet")
    book.spreadsheet.addElement(sheet)
    spans = {
        (t, x): {"numberrowsspanned": b - t + 1, "numbercolumnsspanned": r - x + 1} for t, x, b, r in merges
    }
    for y, row in enumerate(rows):
        sheet.addElement(line := ods.TableRow())
        for x, value in enumerate(row):
            kind = (
                {"valuetype": "float", "value": value}
                if isinstance(value, float)
                else {"valuetype": "string"}
            )
            line.addElement(cell := ods.TableCell(**kind, **spans.get((y, x), {})))
            cell.addElement(P(text="" if value is None else str(value)))
    return saved(book)


TEXT_FORMS = {
    "comma": delimited(","),
    "quoted": delimited(",", "utf-8-sig", quoting=csv.QUOTE_ALL),
    "semicolon": delimited(";"),
    "tab": delimited("\t", "utf-16"),
    "pipe": delimited("|", lineterminator="\n"),
    "wide comma": delimited("，"),
    "space": delimited(" "),
    "aligned": aligned,
    "markdown": markdown,
    "arff": arff,
    "records": lambda rows: json.dumps(
        [dict(zip(rows[0], r, strict=True)) for r in typed(rows)[1:]]
    ).encode(),
    "list": lambda rows: repr(typed(rows)).encode(),
    "frame": lambda rows: pd.DataFrame(typed(rows)[1:], columns=rows[0]),
    "download": lambda rows: csv_bytes(rows[0], rows[1:]),
}
WORKBOOKS = [xlsx, xls, opendoc]


def cells(table):
    rows = [[column.cell(row) for column in table.columns] for row in range(len(table))]
    return [[column.name for column in table.columns], *rows]


@pytest.mark.parametrize("form", TEXT_FORMS)
def test_any_table_reads_back_the_same(form):
    for seed in range(100):
        rows, numeric = random_table(seed, WORDS if form == "aligned" else WORDS + AWKWARD)
        table = read_table(TEXT_FORMS[form](rows))
        assert (cells(table), [column.is_numeric for column in table.columns]) == (rows, numeric), seed


@pytest.mark.parametrize("save", WORKBOOKS)
def test_any_table_reads_back_from_a_workbook(save):
    for seed in range(8):
        rows, numeric = random_table(seed, WORDS + AWKWARD)
        table = read_table(save(typed(rows)))
        assert (cells(table), [column.is_numeric for column in table.columns]) == (rows, numeric), seed


@pytest.mark.parametrize("save", WORKBOOKS)
def test_merged_cells_are_filled_and_headings_skipped(save):
    rows = [
        [None] * 4,
        [None, "Title", None, None],
        [None, "Weather", None, "c"],
        [None, "a", "b", None],
        [None, "x", "p", "yes"],
        [None, None, "q", "no"],
        [None, "z", None, "no"],
    ]
    table = read_table(save(rows, [(1, 1, 1, 3), (2, 1, 2, 2), (2, 3, 3, 3), (4, 1, 5, 1), (6, 1, 6, 2)]))
    assert cells(table) == [["a", "b", "c"], ["x", "p", "yes"], ["x", "q", "no"], ["z", "z", "no"]]
    assert "rows 2 and 3" in table.notices[0].text()


def test_the_first_sheet_with_a_table_is_read():
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    book.create_sheet("First")
    xlsx([["a", "c"], [0.1 + 0.2, "y"]], book=book)
    book.create_sheet("Second")
    data = xlsx([["b", "d"], ["x", "y"]], book=book)
    assert cells(read_table(data)) == [["a", "c"], ["0.3", "y"]]
    assert read_table(data).notices[0].option == "sheet"
    assert read_table(data, sheet="Second").target.name == "d"
    with pytest.raises(InputError, match="Sheet, First and Second"):
        read_table(data, sheet="Third")


@pytest.mark.parametrize("cell", ["XFD1048576", "CV1000000"])
def test_a_far_away_cell_is_refused(cell):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active[cell] = "x"
    with pytest.raises(InputError, match="stray cell"):
        read_table(saved(book))


def test_a_workbook_counts_as_unpacked():
    file = io.BytesIO(xlsx([["a", "c"], ["x", "y"]]))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/padding.xml", bytes(50 * 2**20))
    with pytest.raises(InputError, match="Unpacked"):
        read_table(file.getvalue())


def damaged(data, rng):
    pieces = [b"", b"\n", b",", b"\t", b" ", b'"', b"'", b"[", b"]", b"{", b"}", b"|", b"?", b"-", b"1", b";"]
    for _ in range(rng.randint(1, 6)):
        at = rng.randrange(len(data) + 1)
        new = rng.choice(pieces) if rng.random() < 0.9 else rng.randbytes(2)
        data = data[:at] + new + data[at + rng.choice([0, 1, 1, 5, 40]) :]
    return data


def outcome(data):
    try:
        table = read_table(data)
    except InputError as refusal:
        messages, result = [refusal.message], "refused"
    else:
        messages, result = [*table.notices, *table.caveats], "read"
        assert all(len(column.codes) == len(table) > 0 for column in table.columns)
        assert all(column.codes.max() == len(column.values) - 1 for column in table.columns)
    assert all(message.text("en").encode() and message.html("zh").encode() for message in messages)
    return result


def test_arbitrary_bytes_give_a_table_or_a_refusal():
    rng = random.Random(0)
    texts = [
        p.read_bytes() for p in sorted(INPUTS.glob("[!.]*")) if p.suffix != ".xlsx" and p.stem != "index"
    ]
    books = [save([["a", "c"], ["x", "y"]]) for save in WORKBOOKS]
    samples = [damaged(data, rng) for data in texts * 40 + books * 6]
    samples += [rng.randbytes(rng.randrange(60)) for _ in range(300)]
    samples += [bytes(rng.choices(b"ab1,;\t \n\n\"'|-?[]{}", k=rng.randrange(30))) for _ in range(2000)]
    assert set(map(outcome, samples)) == {"read", "refused"}


def test_no_downloaded_cell_is_a_formula_and_each_reads_back():
    rng = random.Random(0)
    for _ in range(400):
        texts = [
            "".join(rng.choices("=+-@'\";,|\t\n[ 1a", k=rng.randint(1, 4))).strip() or "a" for _ in range(9)
        ]
        header, rows = [texts[0] + "x", texts[1] + "y"], [[text, "yes"] for text in texts[2:]]
        data = csv_bytes(header, rows)
        for separator in ",;":
            for row in csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator):
                for cell in row if separator == "," else row[1:]:
                    assert cell.strip()[:1] not in tuple("=+-@") or cell in ("-", "+") or float(cell) < 0
        assert cells(read_table(data, guess=False, header=True)) == [header, *rows]


def test_negative_numbers_stay_numbers_in_a_download():
    frame = pd.DataFrame({"天气": [-1.5, None, -3], "c": ["-1e-3", "-1+1", None]})
    data = frame_csv_bytes(frame)
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(data.decode("utf-8-sig").splitlines()))
    assert rows == [["天气", "c"], ["-1.5", "-1e-3"], ["", "'-1+1"], ["-3", ""]]
