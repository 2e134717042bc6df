"""Journey and party files."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from handbook.journey.plan import Journey
from handbook.problems import ContentError, Problem, Problems, UsageError
from handbook.rules.party import Party
from handbook.rules.ruleset import Ruleset
from handbook.schema import Fault, read
from handbook.source import layout
from handbook.source.files import ProjectFiles, spelled
from handbook.source.rule_files import files_of, is_readable_format
from handbook.source.rulesets import load_ruleset
from handbook.source.yaml import Node, read_tree


def load_journey(path: Path) -> tuple[Ruleset, Journey]:
    """A journey with its ruleset, and with the party file's party if it names none.

    Its seed may be empty. Raises UsageError if there is no such file, or ContentError.
    """
    if not path.is_file():
        raise UsageError(f"There is no journey file '{spelled(path)}'. Check its name.")
    problems = Problems()
    tree = _journey_tree(path, problems)
    folder = _ruleset_folder(path, tree)
    ruleset = load_ruleset(folder)
    party = read_party([path.parent, folder, layout.root_of(folder)], ruleset, problems)
    journey = read_journey(tree, ruleset, party, problems)
    problems.raise_errors()
    if not journey:
        raise ContentError(*problems)
    return ruleset, journey


def load_party(name: str | Path, ruleset: Ruleset) -> Party | None:
    """The party file that goes with a ruleset's name or folder, if there is one."""
    folder, problems = layout.find_ruleset(name), Problems()
    party = read_party([folder, layout.locate(folder).root], ruleset, problems)
    problems.raise_errors()
    return party


def journey_problems(path: Path, faults: Iterable[Fault]) -> list[Problem]:
    """Faults that were found in a loaded journey, at their lines."""
    return _journey_tree(path, Problems()).problems(faults)


def read_journey(
    tree: Node, ruleset: Ruleset | None, party: Party | None, problems: Problems
) -> Journey | None:
    if not is_readable_format(tree, problems):
        return None
    reading = read(Journey, tree.plain())
    problems.extend(tree.problems(reading.faults))
    return None if reading.faults else replace(reading.value, party=reading.value.party or party)


def read_party(
    folders: Iterable[Path], ruleset: Ruleset | None, problems: Problems
) -> Party | None:
    """The first party file in these folders."""
    for folder in folders:
        for path in layout.yaml_named(folder, "party"):
            tree = read_tree(path, files_of(folder, folder), problems)
            if not tree or not is_readable_format(tree, problems):
                return None
            reading = read(Party, tree.plain())
            problems.extend(tree.problems(reading.faults))
            return None if reading.faults else reading.value
    return None


def _journey_tree(path: Path, problems: Problems) -> Node:
    if tree := read_tree(path, ProjectFiles(path.resolve().parent), problems):
        return tree
    raise ContentError(*problems)


def _ruleset_folder(path: Path, tree: Node) -> Path:
    named, owner = tree.get("ruleset"), layout.above(path.parent)
    in_ruleset = layout.name_of(path.parent) == "journeys" and layout.is_ruleset(owner)
    start = owner if in_ruleset else path.parent
    if not named.text:
        if layout.is_ruleset(start):
            return start
        fix = "Add 'ruleset:' with its name or folder."
        raise ContentError(Problem(tree.place, "This journey names no ruleset.", fix))
    for place in (start, Path()):
        try:
            return layout.find_ruleset(named.text, place)
        except UsageError as error:
            complaint = str(error)
    raise ContentError(Problem(named.place, complaint))
