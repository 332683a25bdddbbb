"""`id3-tutor check`: is this figure, or this tree, right? The exit status is 0 if so, and 1 if not."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from id3core.cli import arguments as shared
from id3core.data.forms import detected_encoding
from id3core.data.table import Table
from id3core.present.homework.feedback import Reveal, feedback_text
from id3core.present.homework.tree_feedback import tree_feedback_text
from id3core.present.names import condition
from id3core.teach.homework.checking import ASKED, check
from id3core.teach.homework.claims import MOST_CHARACTERS
from id3core.teach.homework.places import read_conditions
from id3core.teach.homework.tree_check import check_tree
from id3core.words import InputError

Report = tuple[bool, str, dict[str, object]]  # whether it is right, in words, and for JSON


def add_arguments(parser: ArgumentParser) -> None:
    shared.add_table(parser)
    group = parser.add_argument_group("what to check")
    either = group.add_mutually_exclusive_group(required=True)
    either.add_argument("--answer", metavar="FIGURE", help="such as 0.247, 24.7%% or 5/14")
    either.add_argument("--tree", help="a nested dictionary, a file that holds one, or - for standard input")
    group.add_argument("--quantity", choices=ASKED, default="gain", help="what the figure is (default: gain)")
    group.add_argument("--attribute", metavar="COLUMN", help="the attribute that is split")
    group.add_argument(
        "--at",
        metavar="CONDITION",
        action="append",
        help='such as outlook=sunny or "age<=30"; may be repeated',
    )
    group.add_argument(
        "--split", action="append", help="a threshold, or a value on one side of a two-way split"
    )
    group.add_argument(
        "--show",
        choices=[reveal.name.lower() for reveal in Reveal],
        help="how much to give away (default: a hint for a figure, the gains for a tree)",
    )
    group.add_argument("--format", choices=("text", "json"), default="text")
    shared.add_settings(parser)
    shared.add_display(parser)


def run(arguments: Namespace) -> int:
    table = shared.table_from(arguments)
    is_right, words, record = (_figure if arguments.tree is None else _tree)(table, arguments)
    print(json.dumps(record, ensure_ascii=False) if arguments.format == "json" else words)
    return 0 if is_right else 1


def _figure(table: Table, arguments: Namespace) -> Report:
    display, reveal = shared.display_from(arguments), Reveal[(arguments.show or "hint").upper()]
    verdict = check(
        table,
        arguments.quantity,
        arguments.answer,
        attribute=arguments.attribute,
        at=read_conditions(table, arguments.at or ()),
        split=arguments.split,
        base=display.base,
        settings=shared.settings_from(arguments),
    )
    words = feedback_text(verdict, display, reveal)
    if verdict.answer and not verdict.is_accepted and reveal < Reveal.WORKING:
        words += "\n\n" + display.text("homework.show_more")
    return (
        verdict.is_accepted,
        words,
        {"status": verdict.status, "causes": verdict.causes, "exact": verdict.exact},
    )


def _tree(table: Table, arguments: Namespace) -> Report:
    verdict = check_tree(table, _tree_text(arguments.tree), shared.settings_from(arguments))
    words = tree_feedback_text(
        verdict, shared.display_from(arguments), Reveal[(arguments.show or "working").upper()]
    )
    record: dict[str, object] = {"status": verdict.status}
    if fault := verdict.fault:
        candidates = fault.place.survey.candidates if fault.place.weight else ()
        record["fault"] = fault.kind
        record["at"] = [condition(*step) for step in fault.place.conditions]
        record["gains"] = {candidate.column.name: float(candidate.split.gain) for candidate in candidates}
    return verdict.fault is None, words, record


def _tree_text(given: str) -> str:
    if given == "-":
        content = sys.stdin.buffer.read(4 * MOST_CHARACTERS + 4)
    elif "{" in given or "｛" in given or not (Path(given).suffix or Path(given).is_file()):
        return given
    else:
        try:
            with Path(given).open("rb") as file:
                content = file.read(4 * MOST_CHARACTERS + 4)
        except OSError:
            raise InputError("homework.no_tree_file", name=given) from None
    # A Windows shell may have saved the program's output as UTF-16 or GBK.
    return content.decode(detected_encoding(content), errors="replace").removeprefix("\ufeff")
