"""A whole project: its settings, and each system with its rules, prose, party and journeys."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from handbook.book import Book
from handbook.journey.plan import Journey
from handbook.names import fold
from handbook.problems import Problems
from handbook.rules.party import Party
from handbook.rules.ruleset import Ruleset
from handbook.schema import read
from handbook.settings import Settings
from handbook.source import layout
from handbook.source.house_rules.differences import Difference
from handbook.source.journeys import read_journey, read_party
from handbook.source.layout import Layout
from handbook.source.markdown import read_book
from handbook.source.rule_files import files_of, gather
from handbook.source.rulesets import read_ruleset
from handbook.source.yaml import YAML_SUFFIXES, read_tree


@dataclass(frozen=True)
class System:
    """What one folder of handouts is made from. Notes with no rules data have no ruleset."""

    name: str
    ruleset: Ruleset | None
    book: Book
    party: Party | None = None
    journeys: Mapping[str, Journey] = field(default_factory=dict)
    differences: tuple[Difference, ...] = ()


@dataclass(frozen=True)
class Project:
    layout: Layout
    settings: Settings
    systems: tuple[System, ...]


def load_project(source: Path | None, problems: Problems, excluded: Iterable[Path] = ()) -> Project:
    """Faults go to `problems`, and a system with faulty rules is left out. Raises UsageError."""
    found = layout.locate(source, excluded)
    systems = [load_system(path, found, problems) for path in (*found.rulesets, *found.notes)]
    return Project(found, load_settings(found, problems), tuple(filter(None, systems)))


def load_settings(found: Layout, problems: Problems) -> Settings:
    for path in layout.yaml_named(found.root, "handbook"):
        if tree := read_tree(path, found.files, problems):
            reading = read(Settings, tree.plain())
            problems.extend(tree.problems(reading.faults))
            return reading.value
    return Settings()


def load_system(path: Path, found: Layout, problems: Problems) -> System | None:
    """One of a layout's `rulesets` or `notes`."""
    name = layout.name_of(path)
    if path in found.notes:
        return System(name, None, read_book([path], found.files, problems))
    gathered = gather(path, found.root, problems)
    ruleset = read_ruleset(gathered, problems) if gathered else None
    if not ruleset:
        return None
    files = files_of(path, found.root)
    party = read_party([path, found.root], ruleset, problems)
    journeys = {}
    for file in files.find(*YAML_SUFFIXES, under=path / "journeys"):
        tree = read_tree(file, files, problems)
        if tree and (journey := read_journey(tree, ruleset, party, problems)):
            journeys[layout.name_of(file)] = journey
    from handbook.rules.glossary import RulesGlossary

    chapters = [p for p in files.find(".md", under=path) if fold(p.stem) != "readme"]
    book = read_book(
        chapters,
        files,
        problems,
        title=ruleset.title,
        language=ruleset.language,
        glossary=RulesGlossary(ruleset),
    )
    book = replace(book, subtitle=ruleset.subtitle, credit=ruleset.credit, version=ruleset.version)
    return System(name, ruleset, book, party, journeys)
