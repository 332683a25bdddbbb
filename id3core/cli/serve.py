"""`id3-tutor` with no subcommand: start the app."""

import os
import sys
from argparse import ArgumentParser, Namespace

from id3core.home import HOME


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help="default: 8501, or the next one that is free")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")


def run(arguments: Namespace) -> int:
    command = [sys.executable, "-m", "streamlit", "run", str(HOME / "app.py")]
    if arguments.port:
        command.append(f"--server.port={arguments.port}")
    if arguments.no_browser:
        command.append("--server.headless=true")
    os.execv(sys.executable, command)
