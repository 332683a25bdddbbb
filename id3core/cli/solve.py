"""`id3-tutor solve`: a table's tree and its working."""

import json
from argparse import ArgumentParser, Namespace

from id3core.cli import arguments as shared
from id3core.learn.growth import grow
from id3core.present.dot import tree_dot
from id3core.present.nested import nested


def add_arguments(parser: ArgumentParser) -> None:
    shared.add_table(parser)
    shared.add_settings(parser)
    shared.add_display(parser)
    parser.add_argument("--format", choices=("json", "dict", "dot"), default="dict")


def run(arguments: Namespace) -> None:
    tree = grow(shared.table_from(arguments), shared.settings_from(arguments))
    if arguments.format == "dot":
        print(tree_dot(tree, shared.display_from(arguments)))
    else:
        print(json.dumps(tree.to_dict() if arguments.format == "json" else nested(tree), ensure_ascii=False))
