"""Users' text comes out as that text, in every export."""

import csv
import html
import io
import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import pytest
from markdown_it import MarkdownIt

from id3core import grow, read_table
from id3core.present.display import Display
from id3core.present.solution.exports import FORMATS, export
from id3core.present.solution.plan import Solution
from id3core.present.solution.to_latex import escape

LATEX = {
    "$4-$9": r"\$4-\$9",
    "R&D": r"R\&D",
    "50%": r"50\%",
    "a_b": r"a\_b",
    "<none>": r"\textless{}none\textgreater{}",
    "=1+1": "=1+1",
    '7"': r"7\textquotedbl{}",
    "*a*|`b`": r"*a*\textbar{}\textasciigrave{}b\textasciigrave{}",
    "[x](y)": "[x](y)",
    "a--b": r"a-\kern0pt-b",
    r"\par{#^~": r"\textbackslash{}par\{\#\textasciicircum{}\textasciitilde{}",
}
VALUES = list(LATEX)


def everywhere(value, **options):
    """A solution in which the value is the title, an attribute's name, a branch and a class."""
    frame = pd.DataFrame({value: [value, value, "other", "other"], "kind": [value, value, "no", "no"]})
    return Solution(grow(read_table(frame), **options), value, Display())


def exported(value, form, **options):
    return export(everywhere(value, **options), form).decode("utf-8-sig")


def shown(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def sentences(value):
    return [
        f"Worked solution: {value}",
        f"Splitting on {value}",
        f"IF {value} = {value} THEN kind = {value} (",
    ]


@pytest.mark.parametrize("value", VALUES)
def test_text_rules_json_and_csv(value):
    assert f"{value} = {value}: {value} (2 rows)" in exported(value, "text")
    assert sentences(value)[-1] in exported(value, "rules")
    assert json.loads(exported(value, "dict")) == {value: {value: value, "other": "no"}}
    assert json.loads(exported(value, "json"))["root"]["attribute"] == value
    (row,) = csv.DictReader(io.StringIO(exported(value, "csv")))
    assert row["Attribute"] == ("'=1+1" if value == "=1+1" else value)  # which a spreadsheet does not run


@pytest.mark.parametrize("value", [*VALUES, "<script>a</script>"])
def test_html(value):
    page = exported(value, "html")
    assert all(sentence in shown(page) for sentence in [*sentences(value), f"Gain(S, {value})"])
    drawing = ElementTree.fromstring(re.search("<svg.*</svg>", page)[0])
    assert [text.text for text in drawing.iter("text")].count(value) == 3
    assert not re.search(r"<script|<link|src=|url\(|@import", page)


@pytest.mark.parametrize("value", VALUES)
def test_markdown(value):
    prose, diagram, rules = exported(value, "markdown").split("```")
    formulas = re.findall(r"(?<!\\)\$(.*?)\$", prose)
    assert len(formulas) > 5
    assert not any(re.search(r'\\[^a-zA-Z]|[<>"`*&%#]', formula) for formula in formulas)
    reader = MarkdownIt("commonmark").enable("table")
    page = reader.render(re.sub(r"(?<!\\)\$.*?\$", "", prose) + rules)
    assert all(sentence in shown(page) for sentence in sentences(value))
    assert f">{html.escape(value)}</td>" in page
    labels = [
        html.unescape(label.split("<br>")[0].replace("#", "&#")) for label in re.findall('"(.*?)"', diagram)
    ]
    assert labels == [value, value, value, "other", "no"]


@pytest.mark.parametrize(("value", "latex"), LATEX.items())
def test_latex_source(value, latex):
    assert escape(value) == latex
    source = exported(value, "latex")
    assert rf"\text{{{latex}}}" in source
    assert rf"\bfseries {latex}}}" in source
    assert value == latex or value not in source.replace(latex, "")


@pytest.mark.parametrize("value", VALUES[:7])
def test_dot(value):
    labels = re.findall("<font[^>]*>(.*?)</font>", exported(value, "dot"))
    assert [shown(label) for label in labels].count(value) == 3


@pytest.mark.parametrize("form", [form for form in FORMATS if form != "csv"])
def test_no_control_character_gets_out(form):
    text = exported("a\x1b[2Jb\x07\x9b\u202ec\nd", form)
    assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", text)
    assert "c\nd" not in text


def compiled(solution, folder):
    find_packages = ["kpsewhich", "ctex.sty", "forest.sty"]
    has_programs = all(map(shutil.which, ("xelatex", "pdftotext")))
    if not (os.environ.get("CI") or (has_programs and not subprocess.call(find_packages))):
        pytest.skip("needs xelatex with ctex and forest, and pdftotext")
    (folder / "key.tex").write_bytes(export(solution, "latex"))
    run = subprocess.run(
        ["xelatex", "-interaction=batchmode", "-halt-on-error", "key.tex"], cwd=folder, check=False
    )
    log = (folder / "key.log").read_text(encoding="utf-8", errors="replace")
    assert run.returncode == 0, log[-2000:]
    assert "Missing character" not in log
    assert "Overfull" not in log
    return subprocess.check_output(["pdftotext", "-layout", "key.pdf", "-"], cwd=folder).decode()


def test_latex_compiles_with_awkward_values(tmp_path):
    frame = pd.DataFrame({"#_&": VALUES * 2, "long": ["x" * 110, "a b " * 25] * 11})
    frame["50%"] = VALUES[:3] * 2 + VALUES[3:5] * 2 + ["R&D"] * 12
    text = compiled(Solution(grow(read_table(frame), max_depth=1), "R&D", Display()), tmp_path)
    assert [value for value in VALUES if f"IF #_& = {value} THEN" not in " ".join(text.split())] == []


def test_latex_compiles_in_chinese(tmp_path):
    tree = grow(
        read_table(Path(__file__).parent / "reference/tables/watermelon_3_0.csv"), criterion="gain_ratio"
    )
    text = compiled(Solution(tree, "西瓜", Display("zh", "zhou"), depth=1), tmp_path)
    assert "详细解答" in text
    assert "含糖率≤0.126" in text.replace(" ", "")
