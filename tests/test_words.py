"""Both languages say everything, with the same facts."""

import tomllib
from pathlib import Path
from string import Formatter

import pytest

from id3core.words import Message
from id3core.words.numbers import amount, exact, fixed

WORDS = Path(__file__).parents[1] / "id3core" / "words"


def entries(table, prefix=""):
    found = {}
    for key, entry in table.items():
        found |= entries(entry, f"{prefix}{key}.") if isinstance(entry, dict) else {prefix + key: entry}
    return found


def facts(entry, printed_only=False):
    """A count that only chooses between "row" and "rows" is not printed."""
    return {
        name for _, name, spec, _ in Formatter().parse(entry) if name and not (printed_only and "|" in spec)
    }


@pytest.mark.parametrize("file", sorted({path.name for path in WORDS.glob("*/*.toml")}))
def test_languages_match(file):
    english, chinese = (
        entries(tomllib.loads((WORDS / tag / file).read_text(encoding="utf-8"))) for tag in ("en", "zh")
    )
    assert english.keys() == chinese.keys()
    for key in english.keys() - {"list.more"}:  # English counts the rest, and Chinese the whole
        assert facts(english[key], printed_only=True) <= facts(chinese[key]) <= facts(english[key]), key


def test_facts_are_text_in_html():
    message = Message("steps.new.pure", names=["<b>", "R&D", "{x}"])
    assert message.text() == "The branches <b>, R&D and {x} are pure, so they end in leaves."
    assert "<b>&lt;b&gt;</b>, <b>R&amp;D</b> and <b>{x}</b>" in message.html()


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        (fixed(0.4375, 3), "0.438"),
        (fixed(0.125, 2), "0.13"),
        (fixed(1.005, 2), "1.01"),
        (fixed(-1e-17, 3), "0.000"),
        (amount(100.0), "100"),
        (amount(7 + 14 / 15), "7.933"),
        (amount(0.00004321), "0.000043"),
        (exact(84.0), "84"),
    ],
)
def test_numbers_print_as_on_paper(printed, expected):
    assert printed == expected
