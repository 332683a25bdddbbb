"""Links: they keep opening, they carry a table only on request, and a damaged one gets one message."""

import base64
import json
import random
import zlib
from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from reading_pages import words

from id3core import InputError, grow, read_table
from id3core.data.reader import to_table
from id3core.learn.settings import Settings
from pages.shared import link
from pages.shared.work import OWN, Source, Work

INPUTS = Path(__file__).parent / "inputs"
READABLE = [case for case in json.loads((INPUTS / "index.json").read_bytes()) if "root" in case]
VERSION_1 = (
    "1.eNqLVnqyd86THbMUDJV0oqOV_PL1lHSUni5Z-WzDFCCjPDMvBUgV5CRWKsXqRCsBFSk9m7kFJJOamA"
    "2k8vLB4kZA5svZKxDilanFYAljuAaEYhO44uKSovy8dJjy2FgA0KMvUQ"
)


def table_of(work):
    return to_table(work.source.grid(work.language), work.source.options)


def carried(work):
    return dict(parse_qsl(link.carrying(work, work.source.grid(work.language), table_of(work))))


def own(data, **reading):
    return Work().opening(Source(OWN, "mine", data, tuple(reading.items())))


def packed(plain):
    return "1." + base64.urlsafe_b64encode(zlib.compress(plain)).decode().rstrip("=")


def test_a_stored_link_still_opens():
    stored = {"table": "own", "lang": "zh", "step": "2", "criterion": "gini", "data": VERSION_1}
    stored["reading"] = '{"target":"play","ignore":["wind"]}'
    work = link.opened(stored, "zh")
    assert (work.source.name, work.step, work.settings) == ("作业 1", 1, Settings(criterion="gini"))
    assert work.source.grid("zh").rows()[2] == ("3", "晴", "", "no")
    assert [column.name for column in table_of(work).ignored] == ["No.", "wind"]
    assert link.parameters(work) == stored  # so a reload returns here


@pytest.mark.parametrize("case", READABLE, ids=lambda case: case["file"])
def test_a_link_gives_the_tree_that_the_file_gave(case):
    data, options = (INPUTS / case["file"]).read_bytes(), case.get("options", {})
    arrived = link.opened(carried(own(data, **options)), "en")
    assert grow(table_of(arrived)).to_dict()["root"] == grow(read_table(data, **options)).to_dict()["root"]


@pytest.mark.parametrize(
    "data",
    [
        b"x;y\n1,500;a\n2,250;b\n0,125;b\n",
        b"@relation r\n@attribute x {1,2,3}\n@attribute z {-,p,q}\n@attribute y {a,b}\n"
        b"@data\n1,-,a\n2,p,b\n3,q,b",
        b"@relation r\n@attribute x numeric\n@attribute y {a,b}\n@data\n1,a\n1,a\n2,b\n3,b\n2,b\n",
    ],
)
def test_what_only_the_file_told_travels_too(data):
    arrived = link.opened(carried(own(data)), "en")
    assert grow(table_of(arrived)).to_dict()["root"] == grow(read_table(data)).to_dict()["root"]


def test_nothing_of_an_own_table_is_in_the_url_unasked():
    work = own(b"secret,b,y\np,r,1\nq,s,0\np,s,1\n", categorical=("secret",)).choosing((), "secret")
    assert link.parameters(work) == {"table": "own", "lang": "en", "step": "1"}
    assert link.opened(carried(work), "en").settings.choices == (((), "secret"),)


def test_the_table_leaves_the_url_with_a_change_of_table():
    work = link.opened({"data": VERSION_1}, "en")
    assert "data" in link.parameters(replace(work, step=3).in_language("zh"))
    assert "data" not in link.parameters(work.opening(Source("xor")))


@pytest.mark.parametrize("rows", [1_500, 60_000])
def test_a_large_table_is_not_packed(rows):
    dice = random.Random(1)
    work = own(("x,y\n" + "".join(f"{dice.random()},{row % 2}\n" for row in range(rows))).encode())
    with pytest.raises(InputError, match="too large for a link"):
        carried(work)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("data", VERSION_1[:-3]),
        ("data", VERSION_1[:30] + "AAAA" + VERSION_1[34:]),
        ("data", "2" + VERSION_1[1:]),
        ("data", "1.天气"),
        ("data", packed(b'["bomb",[["a","b"],["x","' + b"y" * 4_000_000 + b'"]]]')),
        ("data", packed(b"[" * 90_000)),
        ("data", packed(b'[7,[["a","b"],["x","y"]]]')),
        ("data", packed(b'["n",[["a","b"],["x"]]]')),
        ("data", packed(b'["n",[["a","b"],["x",1]]]')),
        ("data", packed(b'["n",[["a","b"]]]')),
        ("reading", '{"colour":["wind"]}'),
        ("reading", '{"encoding":"punycode"}'),
        ("reading", '{"ignore":"wind"}'),
        ("reading", '{"target":["play"]}'),
        ("reading", '{"ignore":["no such column"]}'),
        ("choices", '[[[],"no such column"]]'),
        ("choices", '[[[1e999],"wind"]]'),
        ("min_rows", "1e300"),
        ("significance", "nan"),
        ("notation", "mine"),
        ("decimals", "99"),
        ("criterion", "luck"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_part_is_named(name, value):
    with pytest.raises(InputError, match=f"damaged at “{name}”"):
        link.opened({"data": VERSION_1, name: value}, "en")


NAMES = ["table", "data", "step", *link._WORK, *(name for part in link._PARTS.values() for name in part)]
ATOMS = ["wind", "play", "\ud800", "", "ignore", "target", "numeric", 0, 1, -1, 0.5, 10**30, True, None]
TEXTS = ["nan", "inf", "1e400", "٣", "\0", "[" * 5000, "9" * 5000, "own", "xor", "rows", "stop", "2", "99"]


def junk(dice, depth=3):
    kind = dice.randrange(3) if depth else 0
    if not kind:
        return dice.choice(ATOMS)
    items = [junk(dice, depth - 1) for _ in range(dice.randrange(3))]
    return items if kind == 1 else {str(dice.choice(ATOMS)): item for item in items}


def test_any_link_opens_or_gets_the_message():
    dice, opened = random.Random(5), 0
    for _ in range(4000):
        given = {"data": VERSION_1} if dice.random() < 0.5 else {}
        for name in dice.sample(NAMES, dice.randint(1, 2)):
            text = json.dumps(junk(dice))
            given[name] = dice.choice([text, text, dice.choice(TEXTS), packed(text.encode())])
        try:
            work = link.opened(given, "en")
        except InputError as error:
            assert error.message.key in ("app.link.damaged", "app.link.own_table")
        else:
            opened += 1
            grow(table_of(work), work.settings)
            assert link.opened(link.parameters(work), "en") == work
    assert opened > 50


@pytest.mark.parametrize(("lang", "message"), [("en", "link is damaged"), ("zh", "已损坏")])
def test_the_page_says_so_once_and_goes_on(open_page, lang, message):
    text = words(open_page(lang=lang, table="own", data=VERSION_1[:-9]))
    assert text.count(message) == 1
    assert "0.247" in text
