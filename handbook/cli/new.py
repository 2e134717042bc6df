"""Start a project: a small working ruleset of your own, or house rules for an existing one.

No file is ever overwritten.
"""

import os
import shlex
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path, PureWindowsPath

from handbook.cli.options import as_typed
from handbook.problems import UsageError
from handbook.source.files import NOTE_SUFFIXES, spelled
from handbook.source.github_workflow import workflow_files
from handbook.source.layout import yaml_named
from handbook.source.starter import starter_files, starter_from_notes

EXAMPLES = """
handbook new my-rules
handbook new our-table --from long-march
handbook new my-march --from long-march --copy
handbook new our-table --from notes.md
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the project's folder")
    parser.add_argument(
        "--from",
        dest="parent",
        metavar="RULESET|NOTES.md",
        help="write house rules, which state only how they differ from this ruleset; "
        "or write a ruleset from a Markdown file",
    )
    parser.add_argument(
        "--cards",
        type=as_typed,
        action="append",
        default=[],
        metavar="HEADING",
        help="with Markdown: a heading whose sections are the activities; may be repeated",
    )
    parser.add_argument(
        "--copy", action="store_true", help="with --from: copy the whole ruleset, to rewrite it"
    )
    parser.add_argument(
        "--github",
        action="store_true",
        help="add a workflow that publishes the site from GitHub, for sources that anyone may read",
    )


def run(arguments: Namespace) -> None:
    folder: Path = arguments.folder
    if arguments.copy and not arguments.parent:
        raise UsageError("--copy needs a ruleset to copy. Add --from with its name.")
    if os.path.lexists(folder) and not folder.is_dir():
        raise UsageError(f"'{spelled(folder)}' is a file. Choose another name for the folder.")
    if arguments.github and yaml_named(folder, "handbook") and not arguments.parent:
        _add_workflow(folder)
        return
    if (arguments.parent or "").lower().endswith(NOTE_SUFFIXES):
        starter = starter_from_notes(folder, Path(arguments.parent), arguments.cards)
    else:
        starter = starter_files(folder, arguments.parent, copy=arguments.copy)
    if os.path.lexists(folder / starter.ruleset):
        taken = spelled(folder / starter.ruleset)
        raise UsageError(f"'{taken}' already exists, so nothing was written. Choose a new folder.")
    for name, content in starter.files.items():
        _write_new(folder / name, content)
    if arguments.github:
        _add_workflow(folder)
    print(f"Made {spelled(folder)}. Your rules are in {spelled(folder / starter.ruleset)}. Next:\n")
    print(f"  cd {_quoted(folder)}\n  handbook build")


def _add_workflow(folder: Path) -> None:
    files, where = workflow_files(), spelled(folder / ".github")
    if any(os.path.lexists(folder / name) for name in files):
        print(f"Kept the workflow in {where}. Delete that and run this again to have today's.")
        return
    for name, content in files.items():
        _write_new(folder / name, content)
    print(f"Added a workflow in {where}.")
    print("In a public repository, players can read your journeys, comments and hidden notes.")


def _quoted(folder: Path) -> str:
    """Quotes a folder for the shell. Only double quotes suit both cmd.exe and PowerShell."""
    if sys.platform != "win32":
        return shlex.quote(spelled(folder))
    return f'"{PureWindowsPath(folder)}"'


def _write_new(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        print(f"Kept your {spelled(path)}.")
