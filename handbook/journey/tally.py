"""Plays one trip of a forecast, and keeps only what it came to."""

import math
from collections import Counter, defaultdict
from typing import NamedTuple

from handbook.journey.record import Event
from handbook.journey.state import Snapshot
from handbook.journey.trip import Trip
from handbook.rules.ruleset import Ruleset
from handbook.rules.syntax import Number

PLENTY = 10_000


class Tally(NamedTuple):
    days: int
    arrived: bool
    needed: dict[str, int]
    """For each supply, the least that it could have set out with. A personal one is for each."""
    packed: dict[str, int]
    """What it did set out with."""
    kinds: Counter[str]
    days_short: int
    """Days on which it went without, or was driven to a last resort."""
    days_barred: int
    """Days on which the rules ruled its pace out."""
    deaths: int
    used: dict[str, int]
    """What it would have needed of each supply if it had found none."""


def supplies_of(ruleset: Ruleset) -> list[str]:
    """Gives the supplies that a party packs."""
    return [n for n, t in ruleset.tracks.items() if t.kind == "supply" and not t.counts_as]


def tally(trip: Trip) -> Tally:
    """Plays a trip that has not begun."""
    expedition, ruleset = trip.expedition, trip.expedition.ruleset
    pace = list(ruleset.choices).index(ruleset.pace.name) if ruleset.pace else None
    stock, kinds, days, short, barred = _Stock(ruleset), list[str](), 0, 0, 0
    for day in trip.days_left(expedition.cap + expedition.first_day - 1):
        trip.wake(day)
        if not days:
            stock.pack(trip.state.snapshot())
        options, _, events = trip.play_out()
        today = [event.kind for event in events]
        forced = [one for one in events if _is_forced(one, trip)] if expedition.last_resorts else ()
        stock.follow([one for one in events if one not in forced] if forced else events)
        kinds += today
        days, short = days + 1, short + ("short" in today or bool(forced))
        if pace is not None and options[pace] != expedition.orders(day).options[pace]:
            barred += 1
    deaths = len(trip.state.dead) if "death" in kinds else 0
    needed, counted = stock.needed(), Counter(kinds)
    return Tally(
        days, trip.arrived, needed, stock.packed, counted, short, barred, deaths, stock.used()
    )


def _is_forced(event: Event, trip: Trip) -> bool:
    """Tells whether the party paid for supplies with strain, as with full packs it would not."""
    rule = trip.expedition.last_resorts.get(event.subject.name) if event.kind == "rule" else None
    if not rule:
        return False
    state = trip.state
    full = dict.fromkeys(supplies_of(state.ruleset), PLENTY)
    return not any(state.situations[n].plus(numbers=full).holds(rule.when) for n in state.seats)


class _Stock:
    """The load needed is the deepest that the party's own stock was ever drawn down."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._tracks = ruleset.tracks
        self._deepest: dict[str, Number] = dict.fromkeys(supplies_of(ruleset), 0)
        self._drawn: dict[tuple[str, int | None], Number] = {}
        self._used: dict[tuple[str, int | None], Number] = defaultdict(int)
        self.packed = dict.fromkeys(self._deepest, 0)

    def pack(self, dawn: Snapshot) -> None:
        for name in self._deepest:
            levels = [own[name] for own in dawn.personal if name in own] or [dawn.levels[name]]
            self.packed[name] = math.ceil(max(levels))

    def follow(self, events: list[Event]) -> None:
        for event in events:
            for name, amount, seat, _ in event.changes:
                if name in self._deepest:
                    self._draw(name, seat, -amount)
                if amount < 0 and event.kind != "spoiled":
                    self._used[name, seat] -= amount
            if event.kind == "short" and (name := event.subject.name) in self._deepest:
                is_personal = self._tracks[name].per == "person"
                self._draw(name, seat := event.seats[0] if is_personal else None, event.amount)
                self._used[name, seat] += event.amount

    def _draw(self, name: str, seat: int | None, amount: Number) -> None:
        drawn = self._drawn[name, seat] = self._drawn.get((name, seat), 0) + amount
        if drawn > self._deepest[name]:
            self._deepest[name] = drawn

    def needed(self) -> dict[str, int]:
        return {name: math.ceil(amount) for name, amount in self._deepest.items()}

    def used(self) -> dict[str, int]:
        """Gives what was used of each supply and its stand-ins. If personal, the most by anyone."""
        used: dict[str, Number] = dict.fromkeys(self._deepest, 0)
        most: dict[str, Number] = {}
        for (name, _), amount in self._used.items():
            most[name] = max(most.get(name, 0), amount)
        for name, amount in most.items():
            if (packed := self._tracks[name].counts_as or name) in used:
                used[packed] += amount
        return {name: math.ceil(amount) for name, amount in used.items()}
