"""The Data page, in both languages. The grid and the clipboard need a browser: see browser/test_data.py."""

import io
import json
from pathlib import Path

import openpyxl
import pytest
from reading_pages import words

from id3core.data.options import ReadOptions
from id3core.words import Message
from pages.data_parts.draft import Draft
from pages.shared import work

INPUTS = Path(__file__).parent / "inputs"


@pytest.fixture(params=["en", "zh"])
def lang(request):
    return request.param


class Page:
    def __init__(self, test):
        self.test = test

    @property
    def work(self):
        return self.test.session_state["work"]

    @property
    def text(self):
        return words(self.test)

    @property
    def notices(self):
        return sum('class="notice"' in element.proto.body for element in self.test.get("html"))

    def says(self, key, **facts):
        return Message(key, **facts).text(self.work.language) in self.text

    def set(self, kind, name, value):
        getattr(self.test, kind)(key=f"{name}-{self.work.language}").set_value(value).run()
        assert not self.test.exception

    def choose(self, name, label):
        menu = self.test.selectbox(key=f"{name}-{self.work.language}")
        self.set("selectbox", name, menu.options.index(label))

    def click(self, key):
        self.test.button(key=key).click().run()

    def upload(self, name, data=None):
        self.set("button_group", "way", "upload")
        self.test.file_uploader[0].upload(name, (INPUTS / name).read_bytes() if data is None else data).run()

    def paste(self, text):
        self.set("button_group", "way", "paste")
        self.set("text_area", "pasted", text)


@pytest.fixture
def data_page(open_page):
    return lambda **link: Page(open_page("data", **link))


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row.split())
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_a_clean_table_shows_its_gains_and_credit_and_no_notice(data_page, lang):
    page = data_page(lang=lang)
    assert all(fact in page.text for fact in ("0.940", "0.247", "0.029", "0.152", "0.048", "Quinlan"))
    assert page.says("data.translated") == (lang == "zh")
    assert page.notices == 0
    page.set("selectbox", "table", "xor")
    assert not page.says("data.translated")


def test_an_identifier_put_back_shows_the_trap_and_can_be_taken_out_again(data_page, lang):
    page, trap = data_page(lang=lang, table="play_tennis"), {"attribute": "Day", "values": 14}
    assert not page.says("steps.many_values", **trap)
    page.click("overturn-0")
    assert page.says("steps.many_values", **trap)
    page.click("undo-categorical")
    assert page.says("reading.notice.id_name", columns=["Day"], count=1)


def test_class_and_roles_follow_the_language(data_page):
    page = data_page(lang="en")
    page.set("selectbox", "role-0", "ignored")
    page.set("selectbox", "role-3", "ignored")
    page.set("selectbox", "class", "windy")
    page.set("button_group", "language", "zh")
    assert page.work.source.options == ReadOptions(target="风", ignore=("天气",))
    assert "0.985" in page.text  # the entropy of 8 against 6


def test_an_impossible_role_is_refused_and_the_menu_goes_back(data_page, lang):
    page = data_page(lang=lang, step=2)
    page.set("selectbox", "role-0", "number")
    assert sum('alert error"' in element.proto.body for element in page.test.get("html")) == 1
    assert (page.test.selectbox(key=f"role-0-{lang}").value, page.work.step) == ("category", 1)


def test_every_sample_file_draws(data_page):
    page = data_page(lang="zh")
    for case in json.loads((INPUTS / "index.json").read_bytes()):
        if case.get("root"):
            page.upload("table", (INPUTS / case["file"]).read_bytes())
            page.set("selectbox", "class", case["target"])
            assert f"{case['root_gain']:.3f}" in page.text, case["file"]


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "picture"),
        (b"PK\x03\x04 cut short", "broken_workbook"),
        (b"play\nyes\nno\nyes\n", "one_column"),
    ],
)
def test_a_refusal_is_one_message_and_keeps_table_and_step(data_page, lang, data, key):
    page = data_page(lang=lang, table="dapaidang", step=2)
    before = page.work
    page.upload("bad.csv", data)
    assert page.text.count(Message(f"reading.error.{key}").text(lang)) == 1
    assert page.work == before


def test_a_refused_file_is_read_once_the_option_is_given(data_page):
    page = data_page()
    page.upload("many.csv", ("y,x\n" + "".join(f"{'ab'[n % 2]},{n}\n" for n in range(300))).encode())
    assert "the limit is 200" in page.text
    page.choose("refused-target", "y")
    assert "300 rows, 1 attribute, 2 classes" in page.text

    page.upload("book.xlsx", workbook(Notes=["a b", "c d e f", "g h", "i j"], Rows=["x y", "p 1", "q 0"]))
    assert page.work.source.name == "many.csv"
    page.choose("refused-sheet", "Rows")
    assert "2 rows, 1 attribute, 2 classes" in page.text

    page.upload("lists.txt", b"x,z y\na,b,c no\na,b yes\na,b yes\na,c no\n")
    page.choose("refused-separator", "Spaces")
    assert "4 rows, 1 attribute, 2 classes" in page.text


def test_guesses_can_be_changed_and_changed_back(data_page):
    page = data_page()
    page.upload("bread_no_header.txt")
    page.set("selectbox", "role-0", "ignored")
    page.click("overturn-0")
    assert "9 rows" in page.text
    assert page.work.source.options.ignore not in ((), ("A1",))  # the same column, by its new name
    page.click("undo-header")
    assert "10 rows" in page.text
    assert page.work.source.options == ReadOptions(ignore=("A1",))

    page.upload("gbk_class_only.csv")
    page.choose("notice-encoding", "GBK (Chinese)")
    assert "是" in page.text

    page.paste("sky,play\nSun,yes\nsun,no\nSun,yes\nRain,no\n")
    assert "Sun ×3" in page.text
    page.click("overturn-0")
    assert "Sun ×2" in page.text
    page.click("undo-keep_spellings")
    assert "Sun ×3" in page.text


def test_a_replaced_table_can_be_brought_back(data_page):
    page = data_page()
    page.paste("sky\tplay\nsun\tyes\nrain\tno\nsun\tyes\n")
    mine = page.work.source
    page.set("button_group", "way", "pick")
    page.set("selectbox", "table", "xor")
    page.upload("bread_clean.csv")
    page.set("selectbox", "earlier", "1. Pasted table")
    assert page.work.source == mine


def test_a_large_table_is_read_once_and_shown_in_part(data_page, monkeypatch):
    page, reads, read_grid = data_page(), [], work.read_grid
    monkeypatch.setattr(work, "read_grid", lambda *given: reads.append(1) or read_grid(*given))
    rows = (",".join([f"name{n}", *"ab"[n % 2] * 39]) for n in range(15_000))
    page.upload("big.csv", "\n".join([",".join(f"c{n}" for n in range(40)), *rows]).encode())
    page.click("overturn-0")
    page.set("button_group", "language", "zh")
    page.set("button_group", "language", "en")
    assert "15,000 values in all" in page.text
    assert len(page.text) < 10_000
    page.set("button_group", "way", "type")
    assert "too large to edit here" in page.text
    assert len(reads) == 1


def test_choices_follow_columns_through_a_rename_an_insertion_and_a_removal():
    draft = Draft((("new", "", "B2", "y"), ("p", "", "q", "r")), ids=(7, 8, 1, 2), in_use=(0, 1, 2))
    chosen = ReadOptions(target="y", ignore=("a", "b"))
    assert draft.following(chosen, ("a", "b", "y")) == ReadOptions(target="y", ignore=("B2",))
