"""Print the JSON Schema of a kind of YAML file. Editors use it to complete and explain keys."""

from argparse import ArgumentParser, Namespace

from handbook.cli import options
from handbook.source.file_kinds import FILE_KINDS, schema_text

EXAMPLES = """
handbook schema
handbook schema journey > .schemas/journey.json
"""


def add_arguments(parser: ArgumentParser) -> None:
    kinds = tuple(FILE_KINDS)
    options.add_choice(
        parser,
        "kind",
        kinds,
        nargs="?",
        default=kinds[0],
        help="the kind of file (default: ruleset)",
    )


def run(arguments: Namespace) -> None:
    print(schema_text(arguments.kind), end="")
