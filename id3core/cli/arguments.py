"""The options that several subcommands share."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import fields, replace
from pathlib import Path

from id3core.data.reader import read_table
from id3core.data.table import Table
from id3core.learn import settings as learning
from id3core.learn.settings import PRESETS, Settings
from id3core.present import display as displaying
from id3core.present.display import Display
from id3core.present.solution.document import printable

BARE_FORMATS = ("csv", "rules", "dot", "dict")  # these have no place for the reader's notices


def add_table(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, help="the table: CSV or other text, a workbook, ARFF, Markdown or JSON"
    )
    group = parser.add_argument_group("reading the table")
    group.add_argument("--target", metavar="COLUMN", help="the class (default: the last column)")
    for name, purpose in {
        "ignore": "leave out",
        "numeric": "read as numbers",
        "odd-as-missing": "read as numbers, with any other cell missing",
        "categorical": "read as categories",
    }.items():
        group.add_argument(
            f"--{name}", metavar="COLUMN", action="append", help=f"a column to {purpose}; may be repeated"
        )
    group.add_argument("--counts", metavar="COLUMN", help="repeat each row as often as this column says")
    group.add_argument("--header", action="store_const", const=True, help="the first row has the names")
    group.add_argument(
        "--no-header", dest="header", action="store_const", const=False, help="the first row is data"
    )
    group.add_argument("--encoding", help="such as gbk")
    group.add_argument("--sheet", help="the sheet of a workbook")


def table_from(arguments: Namespace) -> Table:
    columns = ("target", "ignore", "numeric", "odd_as_missing", "categorical", "counts")
    names = (*columns, "header", "encoding", "sheet")
    table = read_table(arguments.file, **{name: getattr(arguments, name) for name in names})
    if getattr(arguments, "format", None) in BARE_FORMATS:
        for notice in table.notices:
            print(printable(notice.text(getattr(arguments, "language", "en"))), file=sys.stderr)
    return table


def add_settings(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("growing the tree")
    group.add_argument("--preset", choices=PRESETS, default="id3")
    for name, options in learning.OPTIONS.items():
        group.add_argument(f"--{name}", choices=options)
    group.add_argument(
        "--average-gain-rule", action="store_const", const=True, help="C4.5's rule for gain ratio"
    )
    group.add_argument("--max-depth", type=int, metavar="N")
    group.add_argument("--min-rows", type=float, metavar="N", help="do not split a node of fewer rows")
    group.add_argument("--min-leaf", type=float, metavar="N", help="leave no branch with fewer rows")
    group.add_argument("--min-gain", type=float, metavar="GAIN", help="in bits, for entropy")
    group.add_argument(
        "--significance", type=float, metavar="LEVEL", help="stop by the chi-square test, as at 0.05"
    )
    group.add_argument("--root", metavar="COLUMN", help="split the root on this attribute")


def settings_from(arguments: Namespace) -> Settings:
    given = {field.name: getattr(arguments, field.name, None) for field in fields(Settings)}
    if arguments.root:
        given["choices"] = (((), arguments.root),)
    return replace(
        PRESETS[arguments.preset], **{name: value for name, value in given.items() if value is not None}
    )


def add_display(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("wording")
    for name, options in displaying.OPTIONS.items():
        default = getattr(Display(), name)
        group.add_argument(f"--{name}", choices=options, type=type(default), default=default)


def display_from(arguments: Namespace) -> Display:
    return Display(**{name: getattr(arguments, name) for name in displaying.OPTIONS})
