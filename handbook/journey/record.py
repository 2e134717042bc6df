"""What happened on a trip, kept as references to the rules. `handouts` puts it into words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from handbook.journey.lineup import Settled
from handbook.journey.roster import Roster
from handbook.journey.state import Change, Snapshot
from handbook.rules.activities import Rule
from handbook.rules.characters import Approach
from handbook.rules.checks import Roll, Terms
from handbook.rules.condition import Clause
from handbook.rules.parts import Effects, Named
from handbook.rules.syntax import Number
from handbook.rules.world import Entry, Weather

EventKind = Literal[
    "activity",
    "vacant",
    "skipped",
    "rule",
    "due",
    "table",
    "encounter",
    "discovery",
    "lost",
    "mishaps",
    "short",
    "spoiled",
    "strain",
    "death",
]


class Attempt(NamedTuple):
    """One roll of a check. The party's own roll has no seat."""

    seat: int | None
    approach: Approach
    terms: Terms
    roll: Roll


@dataclass(slots=True)
class Event:
    kind: EventKind
    phase: str
    subject: Named | Entry
    seats: tuple[int, ...] = ()
    check: Settled | None = None
    rolls: Sequence[Roll] = ()
    outcome: int | None = None
    stop: bool = False
    """Play should stop here."""
    effects: list[Effects] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    faces: list[int] = field(default_factory=list)
    """The dice of its amounts."""
    table_faces: tuple[int, ...] = ()
    """The dice that found the row of its random table."""
    amount: Number = 0
    """How much was short, or the level of a strain that now counts."""
    unmet: Clause | None = None
    cancelled_by: tuple[Rule, ...] = ()

    @property
    def attempts(self) -> list[Attempt]:
        if not self.check:
            return []
        lineup = self.check.lineup
        by_party = lineup.activity.rolled_by == "party"
        rolled = zip(lineup.rollers, self.check.members, self.rolls, strict=True)
        return [
            Attempt(None if by_party else roller.seat, roller.approach, terms, roll)
            for roller, terms, roll in rolled
        ]


class PlayedDay(NamedTuple):
    number: int
    weather: Weather
    leg: int
    options: tuple[str, ...]
    rosters: dict[str, Roster]
    """By phase, with the whole day's under no name."""
    events: list[Event]
    dawn: Snapshot
    end: Snapshot
