"""`id3-tutor solve`: a table's tree and its working."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from id3core.cli import arguments as shared
from id3core.cli.output import write
from id3core.learn.growth import grow
from id3core.present.solution.exports import FORMATS, export
from id3core.present.solution.plan import Solution


def add_arguments(parser: ArgumentParser) -> None:
    shared.add_table(parser)
    group = parser.add_argument_group("what to print")
    group.add_argument(
        "--format",
        choices=FORMATS,
        default="text",
        help="text: the gain tables and the tree; html, markdown, latex: the worked solution; "
        "csv: the gain tables; rules, dot, json, dict: the tree",
    )
    group.add_argument(
        "--by-hand", action="store_true", help="round each line, and go on from what is written"
    )
    group.add_argument(
        "--depth", type=int, metavar="N", help="show only the first N levels (json and dict are always whole)"
    )
    group.add_argument("--hide-empty", action="store_true", help="leave out branches that have no rows")
    group.add_argument("-o", "--output", type=Path, metavar="FILE", help="write to this new file")
    shared.add_settings(parser)
    shared.add_display(parser)


def run(arguments: Namespace) -> None:
    solution = Solution(
        grow(shared.table_from(arguments), shared.settings_from(arguments)),
        arguments.file.stem,
        shared.display_from(arguments),
        by_hand=arguments.by_hand,
        depth=arguments.depth,
        show_empty=not arguments.hide_empty,
    )
    write(export(solution, arguments.format), arguments.output)
