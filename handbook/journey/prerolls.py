"""The raw dice on the GM's sheet. They are the very dice that a montage of the seed would use."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from operator import or_
from typing import Literal, NamedTuple

from handbook.journey.expedition import Expedition
from handbook.journey.luck import SeededLuck
from handbook.journey.roster import habits_of
from handbook.rules.activities import Activity
from handbook.rules.checks import EDGES, Edge, Terms, settle
from handbook.rules.condition import Has
from handbook.rules.formula import Formula, faces_of
from handbook.rules.mentions import is_constant, numbers_read
from handbook.rules.parts import Effects, Named
from handbook.rules.ruleset import ENCOUNTER, Ruleset
from handbook.rules.syntax import Constant, Handful, Number

_WAYS: tuple[Edge, ...] = ("straight", *EDGES)
MOST_TABLE_ROLLS = 4
Throw = tuple[Number, tuple[int, ...]]


class PreRoll(NamedTuple):
    """A secret check's throws and rolled targets, an amount found, or a table's roll.

    A check has two throws, of which an edge picks one. But where the system has special dice for
    an edge, it has three: the one that counts straight, with advantage and with disadvantage.
    """

    kind: Literal["check", "encounter check", "amount", "table"]
    subject: Named
    phase: str
    throws: tuple[Throw, ...]
    against: tuple[Number, ...] = ()
    as_faces: bool = False
    """Play decides how many dice count or what is added, so only the faces are sure."""
    others: tuple["PreRoll", ...] = ()
    """Those of the second character who rolls and the rest, or a table's later rolls that day."""


class PreRolls:
    """Dice that play could change the size or order of are left for the GM to roll."""

    def __init__(self, expedition: Expedition) -> None:
        self._expedition, self._ruleset = expedition, expedition.ruleset
        self._situation = expedition.company.situation(expedition.orders(0).options)
        self._secret = {
            name: self._at_its_largest(one)
            for name, one in self._ruleset.activities.items()
            if one.secret and one.check
        }
        self._table_turns = _turns_a_day(self._ruleset)

    def _at_its_largest(self, activity: Activity) -> list[Terms]:
        """Settles a check each way with its largest pool. A lesser one uses the first dice."""
        ruleset, party = self._ruleset, self._expedition.party
        modifier = max([*ruleset.dice.modifiers, *(c.approach(activity).modifier for c in party)])
        terms = settle(activity, self._situation, modifier)
        bonuses = (self._situation.value(rule.bonus) for rule in ruleset.rules_on[activity.name])
        if terms.dice.names:
            terms = terms.adding(sum(bonus for bonus in bonuses if bonus > 0))
        return [terms.rolled_with(edge) for edge in _WAYS]

    def of_day(self, luck: SeededLuck, day: int, met: tuple[str, ...]) -> tuple[PreRoll, ...]:
        """Rolls a day's dice. `met` has the phases that bring an encounter."""
        found: list[PreRoll] = []
        luck.begin_day(day)
        for luck.phase, steps in self._ruleset.steps.items():
            for step in dict.fromkeys(one.name for one in steps if isinstance(one, Activity)):
                activity = self._ruleset.activities[step]
                if luck.phase in met or not _meets(activity):
                    found += self._check(activity, luck, day)
                    found += self._amount(activity, luck)
        for table in self._ruleset.tables.values():
            if table.roll and _has_sure_faces(self._ruleset, table.roll):
                turns = range(min(max(1, self._table_turns[table.name]), MOST_TABLE_ROLLS))
                throws = (luck.on_table(table, self._situation.number) for _ in turns)
                varies = self._varies(table.roll)
                first, *others = (PreRoll("table", table, "", (one,), (), varies) for one in throws)
                found.append(first._replace(others=tuple(others)))
        return tuple(found)

    def _check(self, activity: Activity, luck: SeededLuck, day: int) -> Iterator[PreRoll]:
        ways = self._secret.get(activity.name)
        if not ways or any(self._varies(target) for target in ways[0].against):
            return
        if all(_has_sure_faces(self._ruleset, terms.dice) for terms in ways):
            ranks = range(self._rollers(activity, day))
            first, *others = (self._thrown(ways, luck, rank) for rank in ranks)
            yield first._replace(others=tuple(others))

    def _thrown(self, ways: list[Terms], luck: SeededLuck, rank: int) -> PreRoll:
        straight, activity = ways[0], ways[0].activity
        reads = numbers_read(self._ruleset, activity)
        as_faces = any(self._varies(terms.dice) for terms in ways) or straight.needs_faces(reads)
        throws: list[Throw] = []
        if all(terms.throws == 2 for terms in ways[1:]):
            for die in luck.first_check_dice(activity.name, rank)[:2]:
                number, thrown = straight.dice.throw(straight.names, die)
                throws.append((number, faces_of(thrown)))
        else:
            for terms in ways:
                roll = terms.roll(luck.first_check_dice(activity.name, rank))
                throws.append((roll.total - terms.added, roll.faces[roll.kept]))
        against = straight.roll(luck.first_check_dice(activity.name, rank)).against
        kind: Literal["check", "encounter check"] = (
            "encounter check" if _meets(activity) else "check"
        )
        return PreRoll(kind, activity, luck.phase, tuple(throws), against, as_faces)

    def _rollers(self, activity: Activity, day: int) -> int:
        """Counts those who may roll it: everyone, or those whom the plan names or leaves free."""
        if activity.rolled_by in ("one", "party"):
            return 1
        if self._ruleset.chosen(activity) == "never":
            return len(self._expedition.party)
        orders, activities = self._expedition.orders(day).orders, self._ruleset.activities
        seats = {order.seat for order in orders if order.activity == activity.name}
        habits = habits_of(self._ruleset, "")
        if any(habit.do == activity.name and habit.by == "all" for habit in habits):
            busy = {
                o.seat
                for o in orders
                if not o.activity or activities[o.activity].kind == activity.kind
            }
            seats |= set(range(len(self._expedition.party))) - busy
        return min(len(seats), activity.most or len(seats)) or 1

    def _amount(self, activity: Activity, luck: SeededLuck) -> Iterator[PreRoll]:
        effects = list(activity.all_effects())
        rolled = [amount for one in effects for amount in one.amounts if amount.has_dice]
        # With several rolled amounts, which dice are needed depends on the outcome.
        if len(rolled) != 1 or not _has_sure_faces(self._ruleset, amount := rolled[0]):
            return
        losses = (self._ruleset.tracks[name].if_short for one in effects for name in one.lose)
        shortage = [n for one in losses if one for part in one.walk() for n in part.amounts]
        is_gain = any(amount in one.gain.values() for one in effects)
        if is_gain and not any(one.has_dice for one in shortage):
            thrown = luck.amounts(activity.name, 0)("", amount, self._situation.number)
            yield PreRoll("amount", activity, luck.phase, (thrown,), (), self._varies(amount))

    def _varies(self, formula: Formula) -> bool:
        return not all(is_constant(self._ruleset, name) for name in formula.names)


def left_to_the_gm(ruleset: Ruleset) -> list[Named]:
    """Gives the tables, secret checks and finds whose dice no sheet can roll beforehand."""
    dice: list[tuple[Named, Formula | None]] = [(one, one.roll) for one in ruleset.tables.values()]
    for one in ruleset.activities.values():
        dice += [(one, ruleset.dice.resolution(one.check).roll)] if one.secret and one.check else []
        dice += [(one, n) for effects in one.all_effects() for n in effects.gain.values()]
    unsure = [one for one, roll in dice if roll and not _has_sure_faces(ruleset, roll)]
    # A secret check has dice only for its first turn in a phase that names it.
    called = {name for effects in ruleset.all_effects() for name in effects.roll}
    turns = _most(Counter(step.name for step in steps) for steps in ruleset.steps.values())
    unsure += [
        one
        for name, one in ruleset.activities.items()
        if one.secret and one.check and (name in called or turns[name] > 1)
    ]
    return list({one.name: one for one in unsure}.values())


def _turns_a_day(ruleset: Ruleset) -> Counter[str]:
    """Counts how often a day may roll each table, if each of its steps is played once."""

    def of_effects(effects: Effects | None) -> Counter[str]:
        if not effects:
            return Counter()
        parts = (*map(of_name, effects.roll), *map(of_effects, effects.also))
        return sum(parts, _most(map(of_effects, effects.offered)))

    @cache
    def of_name(name: str) -> Counter[str]:
        if one := ruleset.activities.get(name):
            awards = (one.awarded(outcome) for outcome in range(len(one.outcomes)))
            results = (sum(map(of_effects, award), Counter[str]()) for award in awards)
            return of_effects(one.always) + _most(results)
        rows = ruleset.tables[name].rows if name in ruleset.tables else ()
        return Counter([name]) + _most(map(of_effects, rows))

    steps = (step for phase in ruleset.steps.values() for step in phase)
    turns = (of_name(s.name) if isinstance(s, Activity) else of_effects(s.then) for s in steps)
    return sum(turns, Counter[str]())


def _most(counts: Iterable[Counter[str]]) -> Counter[str]:
    return reduce(or_, counts, Counter[str]())


def _meets(activity: Activity) -> bool:
    return any(clause.terms == (Has(ENCOUNTER),) for clause in activity.when)


def _has_sure_faces(ruleset: Ruleset, formula: Formula) -> bool:
    """Tells whether play can change no more than how many of the last dice are used."""
    dice = [node for node in formula.tree.walk() if isinstance(node, Handful)]
    fixed = [part for one in dice for part in (one.sides, one.reroll)]
    fixed += [one.count for one in dice[:-1]]
    return all(
        isinstance(part, Constant)
        or all(is_constant(ruleset, name) for name in Formula("", part).names)
        for part in fixed
    )
