"""Applies effects to the party's state, and notes them on an event. Nothing else walks them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from handbook.journey.luck import Amounts, refuse_endless_day
from handbook.journey.marches import Marches
from handbook.journey.record import Event
from handbook.journey.route import Route
from handbook.journey.scene import Seats
from handbook.journey.shortages import going_without
from handbook.journey.state import State
from handbook.rules.condition import Condition, alternatives
from handbook.rules.formula import Formula
from handbook.rules.parts import Effects, Verb
from handbook.rules.sections import Track
from handbook.rules.situation import Situation
from handbook.rules.syntax import Number

MOST_UNITS_SHARED_OUT = 1000


@dataclass(slots=True)
class Cause:
    """Whose effects these are, where they are noted, and the dice for their amounts."""

    event: Event
    seat: int
    amounts: Amounts
    among: Seats
    """Those for whom it spends the party's supplies, and who go without if they run short."""
    befalls: Seats = ()
    """Whose personal tracks and tags change, if not this seat's alone."""
    is_joint: bool = False
    """It comes of no one character, but of all those `among`, so their order must not matter."""
    is_vacant: bool = False
    """Nobody took the activity, so its outcome moves nobody's own tracks."""

    def narrowed(self, seat: int, among: Seats, befalls: Seats) -> "Cause":
        """Gives the same cause, for other characters."""
        return Cause(self.event, seat, self.amounts, among, befalls, self.is_joint, self.is_vacant)


class Waiting(NamedTuple):
    """Effects for the next dawn, with the numbers of the roll that caused them."""

    effects: Effects
    cause: Cause
    numbers: Mapping[str, Number]


class Consequences:
    """`follow` rolls whatever an effect goes on to. `events` is the current day's."""

    def __init__(
        self, state: State, route: Route | None, follow: Callable[[tuple[str, ...], Cause], None]
    ) -> None:
        self._state, self._follow = state, follow
        self._marches = route and Marches(state.ruleset, route)
        self._tracks = state.ruleset.tracks
        self.waiting: list[Waiting] = []
        self.events: list[Event] = []
        self._leg_at_dawn = self.leg = 0
        """The leg whose tags the party now has."""

    def note(self, event: Event) -> Event:
        self.events.append(event)
        refuse_endless_day(len(self.events))
        return event

    def apply(self, effects: Effects, cause: Cause) -> None:
        state = self._state
        if effects.affects == "everyone" and cause.is_joint:
            cause = cause.narrowed(cause.seat, state.seats, state.seats)
        if effects.when:
            judged = cause.among if cause.is_joint else (cause.seat,)
            if not (seats := self._meeting(effects.when, judged)):
                return
            if cause.is_joint:
                cause = cause.narrowed(seats[0], seats, cause.befalls and seats)
        cause.event.effects.append(effects)
        if effects.starts == "tomorrow":
            self.waiting.append(Waiting(effects, cause, state.passing))
        else:
            self._carry_out(effects, cause)

    def fall_due(self, phase: str) -> None:
        """Begins a day with what yesterday left for it, unless that was for one who has died."""
        self._leg_at_dawn = self.leg
        waiting, self.waiting, state = self.waiting, [], self._state
        for effects, cause, numbers in waiting:
            if state.dead.issuperset(cause.among if cause.is_joint else [cause.seat]):
                continue
            event = self.note(Event("due", phase, cause.event.subject, cause.event.seats))
            event.effects.append(effects)
            before = state.passing
            state.pass_on(numbers)
            self._carry_out(effects, replace(cause, event=event))
            state.go_back_to(before)

    def _carry_out(self, effects: Effects, cause: Cause) -> None:
        state = self._state
        if effects.affects == "everyone" and not cause.is_joint:
            seats, cause = state.seats, cause.narrowed(cause.seat, state.seats, cause.befalls)
        else:
            seats = state.present(cause.befalls or (cause.seat,))
        if effects.moves:
            is_nobodys = cause.is_vacant and effects.affects != "everyone"
            self._move_tracks(effects, cause, () if is_nobodys else seats)
        for tag in effects.clear:
            state.mark(tag, seats, on=False)
        for tag in effects.grant:
            state.mark(tag, seats, on=True)
        if effects.stop:
            cause.event.stop = True
        if effects.roll:
            self._follow(effects.roll, cause)
        for nested in effects.also:
            self.apply(nested, cause)
        if effects.offered:
            self._pick(effects, cause)

    def _pick(self, effects: Effects, cause: Cause) -> None:
        """Takes the first options that are open, judging each after the one before is done.

        Where everyone picks, an option is applied once, to all who take it.
        """
        is_each = effects.affects == "everyone"
        count = self._situation(cause).value(effects.pick) if effects.pick else 1
        left = dict.fromkeys(cause.among if is_each else (cause.seat,), count)
        for option in effects.offered:
            judged = cause.among if cause.is_joint and not is_each else tuple(left)
            takers = self._meeting(option.when, judged)
            if is_each and (takers := tuple([seat for seat in takers if left[seat] >= 1])):
                left.update({seat: left[seat] - 1 for seat in takers})
                own = cause.narrowed(takers[0], takers if cause.is_joint else cause.among, takers)
                own.is_vacant = False
                self.apply(option, own)
            elif not is_each and takers and left[cause.seat] >= 1:
                left[cause.seat] -= 1
                self.apply(option, cause)

    def _meeting(self, condition: Condition, seats: Seats) -> Seats:
        """Picks out the living for whom a condition holds."""
        state = self._state
        if state.dead:
            seats = tuple([seat for seat in seats if seat not in state.dead])
        return state.scene.meeting(condition, seats)

    def _situation(self, cause: Cause) -> Situation:
        if cause.is_joint:
            return self._state.scene.in_common(cause.among)
        return self._state.situations[cause.seat]

    def _move_tracks(self, effects: Effects, cause: Cause, seats: Seats) -> None:
        for verb, name, formula, amount, owners in self._amounts(effects, cause, seats):
            if not (track := self._tracks.get(name)):
                for one, share in self._shared_out(name, amount, cause.seat):
                    self._move(verb, self._tracks[one], formula, share, owners, cause)
            else:
                self._move(verb, track, formula, amount, owners, cause)
        if self._state.is_mortal:
            for name in effects.tracks:
                self.bury(self._tracks[name], cause.event.phase)

    def bury(self, track: Track, phase: str) -> None:
        """Takes those whom a track has killed out of play."""
        state = self._state
        if track.death:
            dead = state.scene.meeting(track.death, state.seats)
            if dead:
                state.kill(dead)
                self.note(Event("death", phase, track, dead, stop=True))

    def _amounts(
        self, effects: Effects, cause: Cause, seats: Seats
    ) -> list[tuple[Verb, str, Formula, Number, Seats]]:
        """Gives each amount, and whose it is. What befalls all alike goes by each one's numbers."""
        amounts, now = [], self._situation(cause)
        for verb, name, formula in effects.moves:
            if formula.has_dice:
                amount, faces = cause.amounts(name, formula, now.number)
                cause.event.faces += faces
                amounts.append((verb, name, formula, amount, seats))
            elif cause.is_joint and name in self._tracks and self._tracks[name].per == "person":
                each = self._state.situations
                amounts += [(verb, name, formula, each[s].value(formula), (s,)) for s in seats]
            else:
                amounts.append((verb, name, formula, now.value(formula), seats))
        return amounts

    def _move(
        self, verb: Verb, track: Track, formula: Formula, amount: Number, seats: Seats, cause: Cause
    ) -> None:
        if verb == "gain" and track.kind == "progress":
            amount = self._march(formula, amount, cause)
        for seat in seats if track.per == "person" else (cause.seat,):
            if verb == "lose":
                self._lose(track, formula, amount, seat, cause)
            elif verb == "gain":
                self._gain(track, amount, seat, cause.event)
            else:
                cause.event.changes += self._state.put(track, amount, seat)

    def _shared_out(self, name: str, amount: Number, seat: int) -> list[tuple[str, Number]]:
        """Shares 'food or water' out, unit by unit to whichever the party has less of."""
        numbers = self._state.numbers[seat]
        shares: dict[str, Number] = dict.fromkeys(alternatives(name), 0)
        unit = max(1, amount // MOST_UNITS_SHARED_OUT)
        while amount > 0:
            lowest = min(shares, key=lambda n: numbers[self._tracks[n].counts_as or n] + shares[n])
            shares[lowest] += min(unit, amount)
            amount -= unit
        return list(shares.items())

    def _march(self, formula: Formula, amount: Number, cause: Cause) -> Number:
        if not self._marches or formula.has_dice or amount <= 0:
            return amount
        now, legs = self._situation(cause), (self._leg_at_dawn, self.leg)
        return self._marches.distance(formula, amount, now, cause.event.phase, legs)

    def _gain(self, track: Track, amount: Number, seat: int, event: Event) -> None:
        for rule in self._state.ruleset.blockers[track.name] if amount > 0 else ():
            if self._state.situations[seat].holds(rule.when):
                event.cancelled_by += (rule,)
                return
        changes = self._state.change(track, amount, seat)
        event.changes += changes
        if track.kind == "strain" and changes and amount > 0:
            situation = self._state.situations[seat]
            felt = situation.numbers[track.name] - situation.value(track.buffer)
            if felt > 0:
                seats = (seat,) if track.per == "person" else ()
                self.note(Event("strain", event.phase, track, seats, stop=True, amount=felt))

    def _lose(
        self, track: Track, formula: Formula, amount: Number, seat: int, cause: Cause
    ) -> None:
        state = self._state
        is_own_meal = cause.event.kind == "rule" and cause.event.seats
        if is_own_meal and not state.situations[seat].tags.isdisjoint(track.not_for):
            return
        changes = state.change(track, -amount, seat)
        cause.event.changes += changes
        if track.kind != "supply" or amount <= 0:
            return
        if (short := amount + sum([change.amount for change in changes])) <= 0:
            return
        among = [
            one
            for one in ([seat] if track.per == "person" else cause.among)
            if one in state.seats and state.situations[one].tags.isdisjoint(track.not_for)
        ]
        if not among:
            return
        unfed = going_without(state, formula, amount, short, among)
        event = self.note(Event("short", cause.event.phase, track, unfed, stop=True, amount=short))
        for one in unfed if track.if_short else ():
            self.apply(track.if_short or Effects(), Cause(event, one, cause.amounts, (one,)))
