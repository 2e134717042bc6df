"""The table kit: which handouts a system gets, and what each is made from.

To add a handout, write a function like those below, and name it in `_MAKERS` and `request.KINDS`.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace

from handbook.book import Book
from handbook.handouts.document import Document, Measure
from handbook.handouts.rulebook import Rulebook
from handbook.handouts.theme import Theme
from handbook.journey.plan import Journey
from handbook.labels import Labels
from handbook.pipeline.reading import Sources
from handbook.rules.party import Party
from handbook.rules.ruleset import Ruleset
from handbook.settings import Settings
from handbook.source.project import System


@dataclass(frozen=True)
class Brief:
    """All that a handout other than the rulebook may depend on."""

    system: str
    ruleset: Ruleset
    settings: Settings
    theme: Theme
    party: Party | None = None
    journey: Journey | None = None
    mode: str = ""


@dataclass(frozen=True)
class Manuscript:
    """All that a rulebook depends on."""

    book: Book
    ruleset: Ruleset | None
    settings: Settings
    theme: Theme

    def rulebook(self) -> Rulebook:
        if not self.ruleset:
            return Rulebook(self.book, self.settings, self.theme)
        return Rulebook(self.book, self.settings, self.theme, Labels(self.ruleset.labels))


@dataclass(frozen=True)
class Draft:
    """A handout that is ready to print. Each warning is a message and its fix."""

    document: Document
    warnings: tuple[tuple[str, str], ...] = ()


Maker = Callable[[Brief, Measure | None], Draft]


@dataclass(frozen=True)
class Handout:
    """`name` is its file's, without the suffix, in the system's folder."""

    system: str
    kind: str
    name: str
    recipe: Manuscript | tuple[Maker, Brief]


def handouts(system: System, sources: Sources, kinds: Collection[str]) -> Iterator[Handout]:
    name, settings, theme = system.name, sources.settings, sources.theme
    if "rulebook" in kinds:
        manuscript = Manuscript(system.book, system.ruleset, settings, theme)
        yield Handout(name, "rulebook", "rulebook", manuscript)
    if not system.ruleset:
        return
    brief = Brief(name, system.ruleset, settings, theme)
    for kind, make in _MAKERS.items():
        party = system.party if kind in _PERSONALISED else None
        if kind in kinds and (party or kind != "party-sheet"):
            yield Handout(name, kind, kind, (make, replace(brief, party=party)))


_MAKERS: dict[str, Maker] = {}
_PERSONALISED = ("cards", "gm-screen", "camp-sheet", "travel-log", "party-sheet")
