"""Says what was read from notes, and what would have made the rest of the kit."""

from collections.abc import Collection, Iterator, Sequence

from handbook.problems import UsageError, did_you_mean
from handbook.rules.written import WrittenRuleset
from handbook.source.project import System
from handbook.source.prose.groups import heading_key

MOST_TITLES_LISTED = 12

_FOR_CARDS = (
    "No cards. To have some, give each role, activity or task a subheading or a bold first word "
    "under a heading such as Roles, or name your own heading with --cards HEADING."
)
_FOR_TARGETS = "No DC tables: they need a table without dice, or a card's check with its DC."
_FOR_A_SCREEN = "No GM screen: it needs cards, or a table of rules."
_FOR_PLAY = (
    "Sheets and journeys need rules that say how a day goes. To start them from these notes, run "
    "'handbook new my-rules --from NOTES.md'."
)


def refuse_unknown_headings(systems: Sequence[System], headings: Collection[str]) -> None:
    """Raises UsageError if `--cards` names a heading that gave none."""
    notes = [system for system in systems if _is_notes(system)]
    used = {
        heading_key(kind.plural)
        for system in notes
        for kind in (system.ruleset.kinds.values() if system.ruleset else ())
    }
    chapters = [chapter for system in notes for chapter in system.book.chapters]
    known = {text for c in chapters for text in (c.title, *(one.text for one in c.headings))}
    for heading in (heading for heading in headings if heading_key(heading) not in used):
        if not notes:
            raise UsageError("--cards is for Markdown alone, and here the cards come from YAML.")
        if heading_key(heading) in map(heading_key, known):
            raise UsageError(f"Nothing under '{heading}' can be a card.", "Name another heading.")
        raise UsageError(f"There is no heading '{heading}'.", did_you_mean(heading, known))


def _is_notes(system: System) -> bool:
    return not system.ruleset or isinstance(system.ruleset, WrittenRuleset)


def reading_report(systems: Sequence[System], asked: Collection[str]) -> Iterator[str]:
    """Gives lines for the end of a build. `asked` are the kinds named with `--only`, if any."""
    for system in filter(_is_notes, systems):
        prefix = f"{system.name}: " if len(systems) > 1 else ""
        yield from (prefix + line for line in _lines(system, asked))


def _lines(system: System, asked: Collection[str]) -> Iterator[str]:
    ruleset = system.ruleset
    activities = list(ruleset.activities.values()) if ruleset else []
    if not asked or "cards" in asked:
        for name, kind in ruleset.kinds.items() if ruleset else ():
            titles = [one.title for one in activities if one.kind == name]
            more = len(titles) - MOST_TITLES_LISTED
            listed = ", ".join(titles[:MOST_TITLES_LISTED]) + (
                f" and {more} more" if more > 0 else ""
            )
            yield f"Cards from '{kind.plural}': {listed}."
        if not activities:
            yield _FOR_CARDS
    tables = ruleset.tables.values() if ruleset else ()
    has_targets = any(one.check for one in activities) or any(not one.roll for one in tables)
    if "dc-tables" in asked and not has_targets:
        yield _FOR_TARGETS
    if "gm-screen" in asked and not ruleset:
        yield _FOR_A_SCREEN
    if {"camp-sheet", "travel-log", "party", "journeys", "player-screen"} & set(asked):
        yield _FOR_PLAY
