"""`id3-tutor predict TABLE ROWS`: grow a tree on one file and classify the rows of another."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from id3core.cli import arguments as shared
from id3core.data.new_rows import read_rows
from id3core.data.writing import frame_csv_bytes
from id3core.learn.growth import grow
from id3core.present.predictions import classified


def add_arguments(parser: ArgumentParser) -> None:
    shared.add_table(parser)
    parser.add_argument(
        "rows", type=Path, help="the rows to classify; they are printed as CSV, with their classes"
    )
    shared.add_settings(parser)
    shared.add_display(parser)


def run(arguments: Namespace) -> None:
    table, display = shared.table_from(arguments), shared.display_from(arguments)
    tree = grow(table, shared.settings_from(arguments))
    result = classified(tree, read_rows(arguments.rows, table), display)
    for notice in table.notices:
        print(notice.text(display.language), file=sys.stderr)
    sys.stdout.buffer.write(frame_csv_bytes(result))
