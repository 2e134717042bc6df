"""Who does what in a day or a phase: the plan's orders first, then the ruleset's habits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from handbook.journey.orders import Order
from handbook.rules.activities import Activity
from handbook.rules.characters import Traveller
from handbook.rules.checks import settle
from handbook.rules.condition import Clause, Condition
from handbook.rules.ruleset import EVERYONE_ON, ON, SOMEONE_ON, Ruleset
from handbook.rules.sections import Habit
from handbook.rules.situation import Situation
from handbook.rules.syntax import Number
from handbook.rules.traits import FAVOURED

Possible = Callable[[Clause, Situation], bool]
"""Whether a clause may yet hold, given what is known so far."""


class Refusal(NamedTuple):
    """An order that cannot be followed: an unmet clause, a clash, or else too many takers."""

    order: Order
    unmet: Clause | None = None
    clash: Activity | None = None


@dataclass(frozen=True, eq=False)
class Roster:
    holders: dict[str, tuple[int, ...]]
    tags: tuple[frozenset[str], ...]
    refusals: tuple[Refusal, ...]
    unfilled: tuple[Activity, ...]
    """Activities that must have a taker, and that nobody can take."""


NOBODY = Roster({}, (), (), ())
"""The roster of a day on which everyone is away."""


def habits_of(ruleset: Ruleset, phase: str) -> list[Habit]:
    """Gives the habits of a phase, or with none named, of the whole day."""
    written = ruleset.day.phases[phase].habits if phase else ruleset.day.habits
    if phase and written:
        return list(written)
    others = [one for one in open_to(ruleset, phase) if all(h.do != one.name for h in written)]
    return [
        *written,
        *(Habit(do=one.name) for one in others),
        *(Habit(do=one.name, by="all") for one in others if one.rolled_by == "each"),
    ]


def open_to(ruleset: Ruleset, phase: str) -> list[Activity]:
    """Gives the activities that are chosen for this phase, or with none, for the whole day."""
    offered = ruleset.steps[phase] if phase else ruleset.activities.values()
    period = "each phase" if phase else "each day"
    return [one for one in offered if isinstance(one, Activity) and ruleset.chosen(one) == period]


class Rostering:
    """Draws up one roster. `situations` has one for each seat, as the day or phase begins."""

    def __init__(
        self,
        party: Sequence[Traveller],
        situations: Sequence[Situation],
        possible: Possible,
        present: Sequence[int] | None = None,
    ) -> None:
        self._present = range(len(party)) if present is None else present
        self._party, self._situations, self._possible = party, situations, possible
        self._ruleset = situations[0].ruleset
        self._held: list[list[Activity]] = [[] for _ in party]
        self._idle = set(range(len(party))).difference(self._present)
        self._refusals: list[Refusal] = []

    def roster(self, orders: Sequence[Order], phase: str) -> Roster:
        orders = [order for order in orders if order.seat in self._present]
        offered = {activity.name: activity for activity in open_to(self._ruleset, phase)}
        habits = [habit for habit in habits_of(self._ruleset, phase) if habit.do in offered]
        fixed = [o for o in orders if o.phase == phase or not (o.phase or o.activity)]
        followed = [order for order in fixed if self._follow(order, offered)]
        # A role given for the whole day says who takes a phase's habit when it comes round.
        wishes = [order for order in orders if phase and not order.phase]
        for habit in habits:
            self._keep(habit, [w for w in wishes if any(w.activity == h.do for h in habits)])
        needed = [one for one in offered.values() if self._is_needed(one)]
        unfilled = tuple(one for one in needed if not self._take_best(one, (), ()))
        for order in followed:
            activity = offered[order.activity]
            if unmet := self._unmet(order.seat, activity.requires, self._held[order.seat]):
                self._held[order.seat].remove(activity)
                self._refusals.append(Refusal(order, unmet))
        return Roster(
            holders={name: self._holders(one) for name, one in offered.items()},
            tags=tuple(self._tags(held) for held in self._held),
            refusals=tuple(self._refusals),
            unfilled=unfilled,
        )

    def _follow(self, order: Order, offered: dict[str, Activity]) -> bool:
        held = self._held[order.seat]
        if not order.activity and not (order.yields and held):
            self._idle.add(order.seat)
        activity = offered.get(order.activity)
        if not activity or activity in held or (order.yields and order.seat in self._idle):
            return False
        if (clash := self._clash(order.seat, activity)) or self._is_full(activity):
            if not order.yields:
                self._refusals.append(Refusal(order, clash=clash))
            return False
        held.append(activity)
        return True

    def _keep(self, habit: Habit, wishes: list[Order]) -> None:
        activity = self._ruleset.activities[habit.do]
        if habit.by == "all":
            for seat in range(len(self._party)):
                if self._fits(seat, activity, habit.when):
                    self._held[seat].append(activity)
            return
        wanting = [wish for wish in wishes if wish.activity == activity.name]
        if activity.most:
            self._refusals += map(Refusal, [w for w in wanting if not w.yields][activity.most :])
        for wish in wanting:
            held, clash = self._held[wish.seat], self._clash(wish.seat, activity)
            unmet = self._unmet(wish.seat, activity.requires, held)
            own = {w.activity for w in wishes if w.seat == wish.seat and not w.yields}
            if self._fits(wish.seat, activity, habit.when):
                held.append(activity)
            elif clash and own >= {clash.name, activity.name}:
                self._refusals.append(Refusal(wish, clash=clash))
            elif unmet and not (clash or self._unmet(wish.seat, habit.when, held)):
                self._refusals.append(Refusal(wish, unmet))
        if habit.by == "one" and not self._holders(activity):
            self._take_best(activity, habit.when, [wish.seat for wish in wishes])

    def _take_best(self, activity: Activity, when: Condition, spoken_for: Sequence[int]) -> bool:
        def worth(seat: int) -> tuple[bool, bool, Number]:
            approach = self._party[seat].approach(activity)
            terms = settle(activity, self._situations[seat].plus(approach.tags), approach.modifier)
            knows_the_way = bool(terms.automatic) and FAVOURED in terms.setting.tags
            return seat not in spoken_for, knows_the_way, terms.modifier

        free = [seat for seat in range(len(self._party)) if self._fits(seat, activity, when)]
        if free:
            self._held[max(free, key=worth)].append(activity)
        return bool(free)

    def _fits(self, seat: int, activity: Activity, when: Condition) -> bool:
        held = self._held[seat]
        if seat in self._idle or activity in held or self._is_full(activity):
            return False
        after = [*held, activity]
        spoils_another = any(
            self._unmet(seat, one.requires, after) and not self._unmet(seat, one.requires, held)
            for one in held
        )
        return not (
            spoils_another
            or self._clash(seat, activity)
            or self._unmet(seat, (*activity.requires, *when), after)
        )

    def _is_needed(self, activity: Activity) -> bool:
        needs = activity.if_nobody.illegal_when if activity.if_nobody else ()
        first = self._present[0]
        situation = self._situations[first].plus(self._tags(self._held[first]))
        return bool(needs) and not self._holders(activity) and situation.holds(needs)

    def _unmet(self, seat: int, condition: Condition, held: list[Activity]) -> Clause | None:
        if not condition:
            return None
        situation = self._situations[seat].plus(self._tags(held))
        return next((one for one in condition if not self._possible(one, situation)), None)

    def _clash(self, seat: int, activity: Activity) -> Activity | None:
        held = (one for one in self._held[seat] if one is not activity)
        return next((one for one in held if self._ruleset.clash(one, activity)), None)

    def _is_full(self, activity: Activity) -> bool:
        return activity.most is not None and len(self._holders(activity)) >= activity.most

    def _holders(self, activity: Activity) -> tuple[int, ...]:
        return tuple(seat for seat, held in enumerate(self._held) if activity in held)

    def _tags(self, own: list[Activity]) -> frozenset[str]:
        names = [{activity.name for activity in self._held[seat]} for seat in self._present]
        return frozenset(
            [
                *(ON + activity.name for activity in own),
                *(SOMEONE_ON + name for name in set.union(*names)),
                *(EVERYONE_ON + name for name in set.intersection(*names)),
            ]
        )
