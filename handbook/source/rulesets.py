"""A ruleset's folder to its model. Nothing here imports Markdown, so `odds` starts quickly."""

from collections.abc import Iterable
from pathlib import Path

from handbook.problems import ContentError, Problem, Problems
from handbook.rules.quoting import with_quotes_filled
from handbook.rules.ruleset import Ruleset
from handbook.schema import Fault, read
from handbook.source.layout import find_ruleset, locate
from handbook.source.rule_files import Gathered, gather


def load_ruleset(name: str | Path) -> Ruleset:
    """A ruleset by its name or folder. Raises UsageError if there is none, or ContentError."""
    folder, problems = find_ruleset(name), Problems()
    gathered = gather(folder, locate(folder).root, problems)
    ruleset = read_ruleset(gathered, problems) if gathered else None
    problems.raise_errors()
    if not ruleset:
        raise ContentError(*problems)
    return ruleset


def ruleset_problems(name: str | Path, faults: Iterable[Fault]) -> list[Problem]:
    """Faults that were found in a loaded ruleset, at their lines."""
    folder, problems = find_ruleset(name), Problems()
    gathered = gather(folder, locate(folder).root, problems)
    return gathered.tree.problems(faults) if gathered else list(problems)


def read_ruleset(gathered: Gathered, problems: Problems) -> Ruleset | None:
    reading = read(Ruleset, gathered.tree.plain())
    ruleset, faults = with_quotes_filled(reading.value)
    problems.extend(gathered.tree.problems(reading.faults + faults))
    return None if reading.faults or faults else ruleset
