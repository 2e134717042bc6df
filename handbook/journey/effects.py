"""Applies effects to the party's state, and notes them on an event."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from handbook.journey.record import Event
from handbook.journey.route import Route
from handbook.journey.state import State
from handbook.rules.checks import throw
from handbook.rules.condition import alternatives
from handbook.rules.formula import Die, Formula
from handbook.rules.parts import Effects
from handbook.rules.sections import Track
from handbook.rules.situation import Situation
from handbook.rules.syntax import Number

MOST_UNITS_SHARED_OUT = 1000


class Cause(NamedTuple):
    """Whose effects these are, where they are noted, and the dice for their amounts."""

    event: Event
    seat: int
    die: Die


class Consequences:
    """`follow` rolls whatever an effect goes on to. `events` is the current day's."""

    def __init__(
        self, state: State, route: Route, follow: Callable[[tuple[str, ...], Cause], None]
    ) -> None:
        self._state, self._route, self._follow = state, route, follow
        self._tracks = state.ruleset.tracks
        self._blockers = [rule for rule in state.ruleset.rules.values() if rule.blocks]
        self._waiting: list[tuple[Effects, Cause]] = []
        self.events: list[Event] = []
        self.leg = 0

    def note(self, event: Event) -> Event:
        self.events.append(event)
        return event

    def apply(self, effects: Effects, cause: Cause) -> None:
        if effects.when and not self._state.situation(cause.seat).holds(effects.when):
            return
        cause.event.effects.append(effects)
        if effects.starts == "tomorrow":
            self._waiting.append((effects, cause))
        else:
            self._carry_out(effects, cause)

    def fall_due(self, phase: str) -> None:
        """Carry out what yesterday left for this dawn."""
        waiting, self._waiting = self._waiting, []
        for effects, cause in waiting:
            event = self.note(Event("due", phase, cause.event.subject, cause.event.seats))
            event.effects.append(effects)
            self._carry_out(effects, cause._replace(event=event))

    def _carry_out(self, effects: Effects, cause: Cause) -> None:
        state = self._state
        seats = state.seats if effects.affects == "everyone" else (cause.seat,)
        if effects.lose or effects.gain or effects.set:
            self._move_tracks(effects, cause, tuple(seats))
        for tag in effects.clear:
            state.mark(tag, seats, on=False)
        for tag in effects.grant:
            state.mark(tag, seats, on=True)
        cause.event.stop |= effects.stop
        if effects.roll:
            self._follow(effects.roll, cause)
        for nested in effects.also:
            self.apply(nested, cause)
        if picks := effects.pick_one:
            holding = (pick for pick in picks if state.situation(cause.seat).holds(pick.when))
            self.apply(next(holding, picks[-1]), cause)

    def _move_tracks(self, effects: Effects, cause: Cause, seats: tuple[int, ...]) -> None:
        lost = self._amounts(effects.lose, cause)
        gained, put = self._amounts(effects.gain, cause), self._amounts(effects.set, cause)
        for name, amount in lost:
            for seat in self._owners(name, seats):
                self._lose(self._tracks[name], amount, seat, cause)
        for name, amount in gained:
            for one, share in self._shared_out(name, amount, cause.seat):
                if self._tracks[one].kind == "progress":
                    share = self._march(effects.gain[name], share, cause.seat)
                for seat in self._owners(one, seats):
                    self._gain(self._tracks[one], share, seat, cause.event)
        for name, amount in put:
            for seat in self._owners(name, seats):
                cause.event.changes += self._state.put(self._tracks[name], amount, seat)

    def _amounts(self, formulas: Mapping[str, Formula], cause: Cause) -> list[tuple[str, Number]]:
        amounts = []
        for name, formula in formulas.items():
            amount, faces = throw(formula, self._state.situation(cause.seat).number, cause.die)
            cause.event.faces += faces
            amounts.append((name, amount))
        return amounts

    def _owners(self, track: str, seats: tuple[int, ...]) -> tuple[int, ...]:
        return seats if self._tracks[track].per == "person" else seats[:1]

    def _shared_out(self, name: str, amount: Number, seat: int) -> list[tuple[str, Number]]:
        """For 'food or water': unit by unit to whichever the party has less of."""
        if name in self._tracks:
            return [(name, amount)]
        numbers = self._state.numbers[seat]
        shares: dict[str, Number] = dict.fromkeys(alternatives(name), 0)
        unit = max(1, amount // MOST_UNITS_SHARED_OUT)
        while amount > 0:
            lowest = min(shares, key=lambda n: numbers[self._tracks[n].counts_as or n] + shares[n])
            shares[lowest] += min(unit, amount)
            amount -= unit
        return list(shares.items())

    def _march(self, formula: Formula, amount: Number, seat: int) -> Number:
        if formula.has_dice or amount <= 0:
            return amount
        now, legs = self._state.situation(seat), self._route.tags

        def amount_on(leg: int) -> Number:
            there = Situation(now.ruleset, now.tags - legs[self.leg] | legs[leg], now.numbers)
            return formula.value(there.number)

        return self._route.covered(now.numbers[now.ruleset.progress.name], amount, amount_on)

    def _gain(self, track: Track, amount: Number, seat: int, event: Event) -> None:
        situation = self._state.situation(seat)
        for rule in self._blockers:
            if track.name in rule.blocks and situation.holds(rule.when):
                event.cancelled_by += (rule,)
                return
        changes = self._state.change(track, amount, seat)
        event.changes += changes
        if track.kind == "strain" and changes and amount > 0:
            felt = situation.numbers[track.name] - situation.value(track.buffer)
            if felt > 0:
                seats = (seat,) if track.per == "person" else ()
                self.note(Event("strain", event.phase, track, seats, stop=True, amount=felt))

    def _lose(self, track: Track, amount: Number, seat: int, cause: Cause) -> None:
        short = amount - self._state.numbers[seat][track.name]
        cause.event.changes += self._state.change(track, -amount, seat)
        if track.kind != "supply" or short <= 0:
            return
        # Rations go round in seat order, so it is the last seats that go without.
        everyone = tuple(self._state.seats)
        unfed = everyone[-math.ceil(len(everyone) * short / amount) :]
        unfed = (seat,) if track.per == "person" else unfed
        event = self.note(Event("short", cause.event.phase, track, unfed, stop=True, amount=short))
        for one in unfed if track.if_short else ():
            self.apply(track.if_short or Effects(), Cause(event, one, cause.die))
