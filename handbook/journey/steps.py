"""Plays one step of a phase: an activity with its check, a rule, or a random table."""

from dataclasses import replace
from functools import partial

from handbook.journey.company import Company
from handbook.journey.effects import Cause, Consequences
from handbook.journey.lineup import Lineup, Settled
from handbook.journey.luck import Luck, refuse_endless_day
from handbook.journey.record import Event, EventKind
from handbook.journey.route import Route
from handbook.journey.scene import Seats
from handbook.journey.state import State
from handbook.rules.activities import Activity, Rule
from handbook.rules.checks import counting_roll
from handbook.rules.syntax import Number
from handbook.rules.tables import Table


class Steps:
    """With no `route`, a march goes as far as its formula says."""

    def __init__(
        self, company: Company, state: State, luck: Luck, route: Route | None = None
    ) -> None:
        self._company, self._state, self._luck = company, state, luck
        self._ruleset = company.ruleset
        self.consequences = Consequences(state, route, self._follow)
        self.phase = ""

    def rule(self, rule: Rule) -> None:
        state = self._state
        if not rule.then or not (among := state.scene.meeting(rule.when, state.seats)):
            return
        if rule.for_ == "one":
            event = Event("rule", self.phase, rule)
            cause = self._cause(event, among[0], among[0], among)
            cause.is_joint = len(among) == len(state.seats)
            self.consequences.apply(rule.then, cause)
            return
        # Each is judged in turn, since what befalls one may change it for the next.
        for seat in state.seats:
            if seat in state.seats and state.situations[seat].holds(rule.when):
                event = Event("rule", self.phase, rule, (seat,))
                self.consequences.apply(rule.then, self._cause(event, seat, seat, (seat,)))

    def activity(self, activity: Activity, holders: Seats | None) -> None:
        """Plays an activity for those who took it. With no list, it befalls the whole party."""
        state = self._state
        takers = state.present(holders) if holders else ()
        if holders is not None and not takers and not activity.if_nobody:
            return
        due = takers or state.seats
        if activity.when:
            due = state.scene.meeting(activity.when, due)
        rounds = 0
        while due and (not activity.every or self._uses_up(activity, due[0])):
            able = due if takers or holders is None else ()
            if able and activity.requires:
                able = self._able(activity, able, chosen=bool(takers))
            if able:
                self.perform(activity, able, holders)
            elif holders is not None:
                self._vacant(activity)
            if not activity.every:
                return
            due, rounds = state.present(due), rounds + 1
            refuse_endless_day(rounds)

    def _uses_up(self, activity: Activity, seat: int) -> bool:
        situation = self._state.situations[seat]
        costs = {name: situation.value(amount) for name, amount in activity.every.items()}
        if any(cost <= 0 or situation.number(name) < cost for name, cost in costs.items()):
            return False
        for name, cost in costs.items():
            self._state.change(self._ruleset.tracks[name], -cost, seat)
        return True

    def _able(self, activity: Activity, due: Seats, *, chosen: bool) -> Seats:
        able = self._state.scene.meeting(activity.requires, due)
        for seat in due if chosen and able != due else ():
            if seat not in able:
                situation = self._state.situations[seat]
                unmet = next(one for one in activity.requires if not situation.holds((one,)))
                self.consequences.note(Event("skipped", self.phase, activity, (seat,), unmet=unmet))
        return able

    def _vacant(self, activity: Activity) -> None:
        if not (vacancy := activity.if_nobody) or not activity.check:
            return
        state, when = self._state, vacancy.passes_when
        passes = bool(when) and bool(state.scene.meeting(when, state.seats))
        if passes or vacancy.fails:
            outcome = activity.passing if passes else activity.passing - 1
            if activity.by_failures and passes:
                outcome = len(activity.outcomes) - 1
            event = Event("vacant", self.phase, activity, outcome=outcome)
            cause = self._cause(event, state.seats[0], 0, state.seats)
            cause.befalls, cause.is_joint, cause.is_vacant = state.seats, True, True
            for effects in activity.awarded(outcome):
                self.consequences.apply(effects, cause)

    def perform(self, activity: Activity, seats: Seats, holders: Seats | None = None) -> None:
        """Has these seats do an activity whose conditions are met, out of all who hold it."""
        state, lineup_of = self._state, self._company.lineup
        if activity.rolled_by == "each":
            for seat in seats:
                if seat in state.seats:
                    self._resolve(lineup_of(activity, (seat,), holders))
        elif activity.rolled_by in ("group", "best"):
            self._resolve(lineup_of(activity, seats, holders))
        else:
            lead = max(seats, key=partial(self._modifier, activity)) if seats[1:] else seats[0]
            had: frozenset[str] = frozenset()
            if activity.rolled_by == "party" and self._ruleset.is_everyones(activity):
                # The party rolls with whatever any of them has.
                seen = self._company.check_inputs(activity)[0]
                had = had.union(*[state.situations[seat].tags & seen for seat in seats])
            self._resolve(lineup_of(activity, seats, None, lead, had))

    def _modifier(self, activity: Activity, seat: int) -> Number:
        if activity.check and activity.check.modifier and activity.rolled_by == "one":
            return self._state.situations[seat].value(activity.check.modifier)
        return self._company.party[seat].approach(activity).modifier

    def _resolve(self, lineup: Lineup) -> None:
        activity, state, apply = lineup.activity, self._state, self.consequences.apply
        event, numbers = Event("activity", self.phase, activity, lineup.seats), None
        seat, rank, _ = lineup.rollers[0]
        if activity.check:
            seat, numbers = self._check(event, lineup)
        among = (seat,) if activity.rolled_by == "each" else state.seats
        cause, before = self._cause(event, seat, rank, among), state.passing
        if lineup.is_everyones:
            cause.befalls, cause.is_joint = lineup.seats or state.seats, True
        if numbers:
            state.pass_on(numbers)
        if event.check and event.check.has_costs:
            self._pay_for_shifts(event, cause)
        if activity.always:
            apply(activity.always, cause)
        for effects in activity.awarded(event.outcome or 0):
            apply(effects, cause)
        if numbers:
            state.go_back_to(before)

    def _pay_for_shifts(self, event: Event, cause: Cause) -> None:
        for seat, _, _, roll in event.attempts:
            own = cause if seat is None else replace(cause, seat=seat, befalls=(), is_joint=False)
            for rule in roll.shifted_by:
                if rule.then:
                    self.consequences.apply(rule.then, own)

    def _check(self, event: Event, lineup: Lineup) -> tuple[int, dict[str, Number] | None]:
        """Rolls a check onto an event. Gives whose roll counts, and the numbers it supplies."""
        event.check = check = self._settled(lineup)
        members, reads = check.members, lineup.reads
        event.rolls = rolls = self._luck.rolls(members, lineup.ranks, reads)
        if check.has_costs:
            for roller, terms, roll in zip(lineup.rollers, members, rolls, strict=True):
                for tag in () if terms.automatic else terms.spent_by(roll):
                    self._state.mark(tag, (roller.seat,), on=False)
        if lineup.activity.by_failures:
            event.outcome = check.group_outcome(sum([not roll.outcome for roll in rolls]))
            event.cancelled_by = check.cancelled_by
            return lineup.rollers[0].seat, dict.fromkeys(reads, 0)
        lead = counting_roll(members, rolls) if len(rolls) > 1 else 0
        event.outcome = rolls[lead].outcome
        numbers = members[lead].readings(rolls[lead], reads) if reads else None
        return lineup.rollers[lead].seat, numbers

    def _settled(self, lineup: Lineup) -> Settled:
        """Fixes each roller's terms, and uses up whatever spares one of them the roll."""
        state, key = self._state, self._state.with_numbers(lineup, lineup.changing)
        known = (scene := state.scene).known
        if not (check := known.get(key)):
            members = []
            for seat, _, approach in lineup.rollers:
                terms = self._company.terms(lineup.activity, seat, approach, state.situations[seat])
                for tag in terms.automatic.spends if terms.automatic else ():
                    state.mark(tag, (seat,), on=False)
                members.append(terms)
            check = self._company.settled(lineup, members)
            if state.scene is scene:
                known[key] = check
        return check

    def _cause(self, event: Event, seat: int, rank: int, among: Seats) -> Cause:
        """Notes an event, whose effects are about to be applied."""
        self.consequences.note(event)
        return Cause(event, seat, self._luck.amounts(event.subject.name, rank), among)

    def _follow(self, names: tuple[str, ...], cause: Cause) -> None:
        """Rolls each in turn. The numbers that a table's row gives hold for those after it."""
        ruleset, state, before = self._ruleset, self._state, self._state.passing
        for name in names:
            if cause.seat not in state.seats:
                break
            if activity := ruleset.activities.get(name):
                if _is_ones_own(cause) and activity.rolled_by in ("one", "each"):
                    self._alone(activity, cause.seat)
                else:
                    self.activity(activity, None)
            elif table := ruleset.tables.get(name):
                self._table(table, cause)
            elif entry := self._luck.trouble(ruleset.world.trouble(name)):
                kind: EventKind = "lost" if name == "lost" else "mishaps"
                self.consequences.note(Event(kind, self.phase, entry))
        state.go_back_to(before)

    def _alone(self, activity: Activity, seat: int) -> None:
        if self._state.situations[seat].holds((*activity.when, *activity.requires)):
            self._resolve(self._company.lineup(activity, (seat,), None))

    def _table(self, table: Table, cause: Cause) -> None:
        seat, situation = cause.seat, self._state.situations[cause.seat]
        total, faces = self._luck.on_table(table, situation.number)
        event = Event("table", self.phase, table, table_faces=tuple(faces))
        if row := table.row_for(total):
            event.seats = (seat,) if _is_ones_own(cause) and row.affects != "everyone" else ()
            self._state.pass_on({name: situation.value(n) for name, n in row.values.items()})
            own = self._cause(event, seat, seat, cause.among)
            own.befalls, own.is_joint = cause.befalls, cause.is_joint
            self.consequences.apply(row, own)
        else:
            self.consequences.note(event)


def _is_ones_own(cause: Cause) -> bool:
    """Tells whether it comes of one character, who then makes the rolls that it calls for."""
    return bool(cause.event.seats) and not cause.is_joint
