"""Gives a trip its rosters, and draws up each only once."""

from collections.abc import Hashable
from typing import NamedTuple

from handbook.journey.expedition import Expedition
from handbook.journey.orders import DayOrders
from handbook.journey.roster import Roster, Rostering, habits_of, open_to
from handbook.journey.state import State
from handbook.rules.activities import Activity
from handbook.rules.condition import Clause, Compares, Condition, Has
from handbook.rules.mentions import Part, changing_numbers
from handbook.rules.ruleset import Ruleset
from handbook.rules.situation import Situation


class _Inputs(NamedTuple):
    """What a roster depends on, beside the orders."""

    tags: frozenset[str]
    comparisons: list[Condition]
    """They decide who is free."""
    contested: list[Activity]
    """Those at which play can change who is best."""
    numbers: tuple[str, ...]
    """The changing numbers behind both."""


class Rosters:
    def __init__(self, expedition: Expedition) -> None:
        self._expedition = expedition
        self._inputs = {name: self._inputs_of(name) for name in ("", *expedition.ruleset.steps)}
        self._known: dict[Hashable, Roster] = {}

    def drawn_up(self, orders: DayOrders, phase: str, state: State) -> Roster:
        """Gives the roster of a phase, or with none named, of the whole day."""
        scene, (tags, comparisons, contested, numbers) = state.scene, self._inputs[phase]
        if not (roster := scene.known.get(asked := state.with_numbers((orders, phase), numbers))):
            key = (
                *(orders, phase, state.seats),
                *[one.tags & tags for one in state.situations],
                *[one.holds(clause) for clause in comparisons for one in state.situations],
                *[self._skill(one, seat, state) for one in contested for seat in state.seats],
            )
            if key not in self._known:
                self._known[key] = self._draw_up(orders, phase, state)
            roster = scene.known[asked] = self._known[key]
        return roster

    def _skill(self, activity: Activity, seat: int, state: State) -> Hashable:
        company = self._expedition.company
        approach = company.party[seat].approach(activity)
        terms = company.terms(activity, seat, approach, state.situations[seat])
        return terms.modifier, bool(terms.automatic)

    def _draw_up(self, orders: DayOrders, phase: str, state: State) -> Roster:
        # At dawn, a fire that will be lit in the evening counts as possible.
        later = self._expedition.passing_tags if not phase else frozenset()

        def possible(clause: Clause, situation: Situation) -> bool:
            awaited = (t for t in clause.terms if isinstance(t, Has) and not t.negated)
            return situation.holds((clause,)) or any(term.tag in later for term in awaited)

        rostering = Rostering(self._expedition.party, state.situations, possible, state.seats)
        return rostering.roster(orders.orders, phase)

    def _inputs_of(self, phase: str) -> _Inputs:
        ruleset, tags = self._expedition.ruleset, set[str]()
        clauses = [clause for habit in habits_of(ruleset, phase) for clause in habit.when]
        for activity in open_to(ruleset, phase):
            clauses += activity.requires
            clauses += activity.if_nobody.illegal_when if activity.if_nobody else ()
            tags |= self._expedition.company.check_inputs(activity)[0]
        terms = [(clause, term) for clause in clauses for term in clause.terms]
        tags |= {term.tag for _, term in terms if isinstance(term, Has)}
        counted = dict.fromkeys(clause for clause, term in terms if isinstance(term, Compares))
        parts: list[Part] = [*counted]
        contested = []
        for activity in open_to(ruleset, phase):
            if changing_numbers(ruleset, own := _skill_parts(ruleset, activity)):
                contested.append(activity)
                parts += own
        comparisons: list[Condition] = [(clause,) for clause in counted]
        return _Inputs(frozenset(tags), comparisons, contested, changing_numbers(ruleset, parts))


def _skill_parts(ruleset: Ruleset, activity: Activity) -> list[Part]:
    """Gives what decides a character's modifier, and whether they need roll at all."""
    parts: list[Part] = [activity.check.modifier, activity.check.bonus] if activity.check else []
    for rule in ruleset.rules_on[activity.name]:
        parts += [rule.bonus, *rule.when] if rule.bonus or rule.gives == "success" else ()
    return parts
