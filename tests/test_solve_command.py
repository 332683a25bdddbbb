"""`id3-tutor solve`."""

import json
import sys
from pathlib import Path

import pytest
from wcwidth import width

from id3core.cli import main

TABLES = Path(__file__).parent / "reference" / "tables"


@pytest.fixture
def solve(capsys):
    def run(file, *options):
        status = main(["solve", str(file), *map(str, options)])
        return status, *capsys.readouterr()

    return run


def test_gain_tables_line_up_in_chinese(solve):
    _, text, _ = solve(TABLES / "watermelon_3_0.csv", "--language", "zh")
    rows = [line for line in text.split("第 2 步")[0].splitlines() if line.startswith("  ") and "0." in line]
    gains = ["0.108", "0.143", "0.141", "0.381", "0.289", "0.006", "0.262", "0.349"]
    assert len({width(row[: row.index(f" {gain} ")]) for row, gain in zip(rows, gains, strict=True)}) == 1
    assert "编号" in text.splitlines()[0]  # the notice that it is left out
    assert "|   密度 ≤ 0.3815：否（2 个样本）" in text


def test_the_columns_follow_the_criterion(solve):
    assert "Gini index" in solve(TABLES / "fish.csv", "--criterion", "gini")[1]
    assert "Split information" in solve(TABLES / "fish.csv", "--preset", "c45")[1]
    assert "Split information" not in solve(TABLES / "fish.csv")[1]


def test_dict_and_json(solve):
    tree = json.loads(solve(TABLES / "weather_numeric.csv", "--format", "dict")[1])
    assert tree["outlook"]["sunny"] == {"humidity": {"<=77.5": "yes", ">77.5": "no"}}
    record = json.loads(solve(TABLES / "weather_numeric.csv", "--format", "json")[1])
    assert (record["rows"], record["root"]["attribute"]) == (14, "outlook")


@pytest.mark.parametrize("form", ["text", "rules", "dot", "latex", "json", "dict"])
def test_a_tree_a_thousand_levels_deep_is_printed_or_refused(solve, tmp_path, form):
    (tmp_path / "deep.csv").write_text("x,y\n" + "".join(f"{n}.5,{'ab'[n % 2]}\n" for n in range(1050)))
    status, text, refusal = solve(tmp_path / "deep.csv", "--format", form, *["--depth", 3] * (form == "text"))
    if form in ("json", "dict"):
        assert (status, text) == (2, "")
        assert "1,049 levels deep" in refusal
    else:
        assert status == 0
        assert ("1,049" if form in ("text", "latex") else "1049") in text


def test_the_deepest_json_can_be_read_back(solve, tmp_path):
    (tmp_path / "deep.csv").write_text("x,y\n" + "".join(f"{n}.5,{'ab'[n % 2]}\n" for n in range(251)))
    assert json.loads(solve(tmp_path / "deep.csv", "--format", "json")[1])["rows"] == 251


def test_a_terminal_gets_no_control_characters_even_as_csv(solve, tmp_path, monkeypatch):
    (tmp_path / "loud.csv").write_text("a\u202eb,y\np,1\nq,0\np,1\n", encoding="utf-8")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert r"a\u202eb" in solve(tmp_path / "loud.csv", "--format", "csv", "--encoding", "utf-8")[1]


def test_an_output_file_is_never_replaced(solve, tmp_path):
    file = tmp_path / "key.md"
    assert solve(TABLES / "fish.csv", "--format", "markdown", "-o", file) == (0, "", "")
    status, _, refusal = solve(TABLES / "xor.csv", "-o", file)
    assert (status, "already exists" in refusal) == (2, True)
    assert file.read_text(encoding="utf-8").startswith("# Worked solution: fish")
    assert solve(TABLES / "xor.csv", "-o", tmp_path / "no" / "folder")[0] == 2
    assert solve(TABLES / "xor.csv", "--depth", 0)[0] == 2


def test_a_tree_in_text_shows_the_counts_that_its_key_explains(capsys):
    main(["exercise", "--answers", "--format", "text"])
    tree = capsys.readouterr().out.split("Each node shows")[0].rsplit("==", 1)[1]
    lines = [line for line in tree.splitlines() if "->" in line]
    assert lines
    assert all(line.endswith(")") for line in lines)
    assert " : " in lines[0]
