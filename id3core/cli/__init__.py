"""The `id3-tutor` command. Each subcommand is a module with `add_arguments(parser)` and `run(arguments)`."""

import io
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module

from id3core.words import InputError

COMMANDS = {
    "solve": "print a table's tree and its working",
    "check": "check one figure or a whole tree",
    "predict": "classify new rows",
    "exercise": "make exercises and their answer keys",
}
REFUSED = 2


def main(argv: Sequence[str] | None = None) -> int:
    argv = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")  # Windows would pipe Chinese through the local code page

    name = argv.pop(0) if argv and argv[0] in COMMANDS else None
    command = import_module(f"{__name__}.{name or 'serve'}")
    parser = _parser(name)
    command.add_arguments(parser)
    arguments = parser.parse_args(argv)
    try:
        return int(command.run(arguments) or 0)
    except InputError as error:
        print(error.message.text(getattr(arguments, "language", "en")), file=sys.stderr)
        return REFUSED
    except BrokenPipeError:  # as in `id3-tutor solve big.csv | head`
        sys.stdout = io.StringIO()
        return 0


def _parser(name: str | None) -> ArgumentParser:
    if name:
        return ArgumentParser(prog=f"id3-tutor {name}", description=COMMANDS[name].capitalize() + ".")
    commands = "; ".join(f"{name} ({purpose})" for name, purpose in COMMANDS.items())
    return ArgumentParser(
        prog="id3-tutor",
        description="Start the app.",
        epilog=f"Commands, each with its own --help: {commands}.",
    )
