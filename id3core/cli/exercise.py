"""`id3-tutor exercise`: exercises and their answer keys."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from id3core.cli import arguments as shared
from id3core.cli.output import write
from id3core.present.solution.exports import WRITERS
from id3core.present.solution.handouts import Handout
from id3core.teach.practice.draw import SIZES
from id3core.teach.practice.exercises import EDITIONS, Exercise, fresh_seed, series
from id3core.words import InputError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="of the first exercise (default: a new one)")
    parser.add_argument("--count", type=int, default=1, metavar="N", help="how many different exercises")
    parser.add_argument("--size", choices=SIZES, default=Exercise.size, help="8, 12 or 16 rows")
    parser.add_argument("--ties", action="store_true", help="make attributes tie at some node")
    parser.add_argument("--edition", type=int, choices=EDITIONS, default=Exercise.edition)
    parser.add_argument("--answers", action="store_true", help="print the answer keys instead")
    parser.add_argument("--by-hand", action="store_true", help="round each line of the keys")
    parser.add_argument(
        "--format",
        choices=[*WRITERS, "csv"],
        help="csv is one exercise's table (default: text, or html in a ZIP file)",
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="FILE",
        help="write to this new file; one that ends in .zip gets the exercises, their keys and their tables",
    )
    shared.add_display(parser)


def run(arguments: Namespace) -> None:
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    first = Exercise(seed, arguments.size, arguments.ties, arguments.edition)
    handout = Handout(series(first, arguments.count), shared.display_from(arguments), arguments.by_hand)
    is_bundle = arguments.output is not None and arguments.output.suffix.lower() == ".zip"
    if arguments.format == "csv":
        if is_bundle or arguments.count > 1 or arguments.answers:
            raise InputError("practice.one_table")
        content = first.csv(arguments.language)
    elif is_bundle:
        content = handout.bundle(arguments.format or "html")
    else:
        document = handout.keys() if arguments.answers else handout.sheets()
        content = WRITERS[arguments.format or "text"](document).encode()
    write(content, arguments.output)
