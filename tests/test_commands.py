"""`id3-tutor predict`, and how the app is started."""

import csv
import os
import tomllib
from pathlib import Path

import pytest

from id3core.cli import main, serve

ROOT = Path(__file__).parents[1]
BADMINTON = str(ROOT / "datasets" / "badminton.en.csv")


def test_predict(tmp_path, capsys):
    rows = tmp_path / "rows.csv"
    rows.write_text(
        "windy,outlook,humidity,temperature\ntrue,Rainy,high,hot\ntrue,=1+1,high,hot\ntrue,?,high,hot\n"
    )
    assert main(["predict", BADMINTON, str(rows)]) == 0
    found = list(csv.reader(capsys.readouterr().out.splitlines()))
    assert [row[4:6] for row in found] == [
        ["predicted play", "share of the vote"],
        ["no", "1.000"],
        ["yes", "0.643"],
        ["no", "0.714"],
    ]
    assert [row[6].split(":")[0] for row in found[1:]] == ["", "unseen value", "missing value"]
    assert not found[2][1].startswith("=")


def test_a_refusal_is_one_message_and_status_2(tmp_path, capsys):
    rows = tmp_path / "rows.csv"
    rows.write_text("outlook,windy\nsunny,true\n")
    assert main(["predict", BADMINTON, str(rows)]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert "temperature and humidity" in error


@pytest.fixture
def started(monkeypatch):
    commands = []
    monkeypatch.setattr(os, "execv", lambda _, command: commands.append(command))
    monkeypatch.setattr(serve.subprocess, "call", commands.append)
    return commands


def test_by_default_the_app_is_private(started):
    main(["--port", "8600"])
    assert started[0][-2:] == [str(ROOT / "app.py"), "--server.port=8600"]
    config = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text(encoding="utf-8"))
    assert (config["server"]["address"], config["server"]["allowedHosts"]) == (
        "127.0.0.1",
        ["localhost", "127.0.0.1"],
    )
    assert not config["browser"]["gatherUsageStats"] and not config["server"]["showEmailPrompt"]


def test_a_classroom_gets_an_address_that_the_server_answers_to(started, monkeypatch, capsys):
    monkeypatch.setattr(serve, "network_addresses", lambda: ["192.0.2.7"])
    main(["--classroom"])
    assert "http://192.0.2.7:8501" in capsys.readouterr().out
    assert {"--server.address=0.0.0.0", "--server.allowedHosts=192.0.2.7", "--server.port=8501"} <= set(
        started[0]
    )
