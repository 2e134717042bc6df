"""Resolving a check. Rolling it and counting its odds both go through `Terms`."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from handbook.rules.activities import Activity, Check, Rule
from handbook.rules.condition import Clause
from handbook.rules.formula import Die, Formula, Names
from handbook.rules.situation import Situation
from handbook.rules.syntax import Number

Edge = Literal["advantage", "disadvantage", "straight"]
Reason = tuple[str, Clause | Rule]
_REACHES = {
    "at least": operator.ge,
    "above": operator.gt,
    "at most": operator.le,
    "below": operator.lt,
}


class Roll(NamedTuple):
    """`faces` holds the dice of each throw, of which number `kept` counted."""

    faces: tuple[tuple[int, ...], ...]
    kept: int
    total: Number
    against: tuple[Number, ...]
    outcome: int


@dataclass(frozen=True)
class Terms:
    """One character's check with everything settled but the dice."""

    situation: Situation
    dice: Formula
    throws: int
    modifier: Number
    """With every bonus."""
    edge: Edge
    succeeds: str
    targets: tuple[Number, ...]
    against: tuple[Formula, ...]
    reasons: tuple[Reason, ...]
    """Each thing that bore on it, with what it gave."""
    automatic: Rule | None
    """The rule that makes it succeed with no roll."""

    @cached_property
    def low_is_good(self) -> bool:
        return self.succeeds in ("at most", "below")

    @cached_property
    def keeps_highest(self) -> bool:
        return (self.edge == "advantage") != self.low_is_good

    @cached_property
    def added(self) -> Number:
        """What is added to the dice. A modifier always helps, so rolling under takes it off."""
        if "modifier" in self.dice.names:
            return 0
        return -self.modifier if self.low_is_good else self.modifier

    @cached_property
    def names(self) -> Names:
        return self.situation.number

    def outcome(self, total: Number, against: Sequence[Number] = ()) -> int:
        """How many targets are reached: 0 for a failure, 1 for a success or the first tier."""
        reaches = _REACHES[self.succeeds]
        if self.against:
            beaten = sum(reaches(total, target) for target in against)
            return sum(beaten >= target for target in self.targets)
        return sum([reaches(total, target) for target in self.targets])

    def roll(self, dice: Sequence[Die]) -> Roll:
        """Roll with three sources of dice: the first throw, the second, and the rolled targets."""
        if self.automatic:
            return Roll((), 0, 0, (), 1)
        throws = [throw(self.dice, self.names, die) for die in dice[: self.throws]]
        kept = 0
        if self.throws == 2 and throws[0][0] != throws[1][0]:
            kept = int((throws[1][0] > throws[0][0]) == self.keeps_highest)
        total = throws[kept][0] + self.added
        against = tuple([target.value(self.names, dice[2]) for target in self.against])
        faces = tuple([faces for _, faces in throws])
        return Roll(faces, kept, total, against, self.outcome(total, against))


def throw(formula: Formula, names: Names, die: Die) -> tuple[Number, tuple[int, ...]]:
    """A formula's total, and the faces that came up."""
    if not formula.has_dice:
        return formula.value(names), ()
    faces: list[int] = []

    def watched(sides: int) -> int:
        faces.append(die(sides))
        return faces[-1]

    return formula.value(names, watched), tuple(faces)


def settle(
    activity: Activity, situation: Situation, modifier: Number = 0, dc: Number | None = None
) -> Terms:
    """The terms of a check. A `dc` replaces its first target, and other tiers move with it."""
    check, system = activity.check or Check(), situation.ruleset.dice
    rules = [r for r in situation.ruleset.rules_on[activity.name] if situation.holds(r.when)]
    reasons = _reasons(check, rules, situation)
    gains = {gives for gives, _ in reasons} & {"advantage", "disadvantage"}
    edge: Edge = "straight" if len(gains) != 1 else gains.pop()  # type: ignore[assignment]
    special = None if check.roll or edge == "straight" else getattr(system, edge)
    modifier += sum(map(situation.value, [check.bonus, *(rule.bonus for rule in rules)]))
    # An immunity is tried before a token is spent.
    granting = sorted((r for r in rules if r.gives == "success"), key=lambda r: bool(r.spends))
    return Terms(
        situation=situation.plus(numbers={"modifier": modifier}),
        dice=special or check.roll or system.roll,
        throws=1 if special or edge == "straight" else 2,
        modifier=modifier,
        edge=edge,
        succeeds=check.succeeds or system.succeeds,
        targets=_targets(activity, check, rules, situation, dc),
        against=system.rolled_targets(check),
        reasons=reasons,
        automatic=granting[0] if granting else None,
    )


def _reasons(check: Check, rules: list[Rule], situation: Situation) -> tuple[Reason, ...]:
    reasons: list[Reason] = [
        (gives, clause)
        for gives, clauses in (("advantage", check.advantage), ("disadvantage", check.disadvantage))
        for clause in clauses
        if situation.holds((clause,))
    ]
    for rule in rules:
        given = (rule.gives, rule.bonus and "bonus", rule.harder and "harder")
        reasons += [(gives, rule) for gives in given if gives]
    return tuple(reasons)


def _targets(
    activity: Activity, check: Check, rules: list[Rule], situation: Situation, dc: Number | None
) -> tuple[Number, ...]:
    written = [situation.value(tier.dc) for tier in activity.tiers]
    targets = written or [situation.value(check.dc) if check.dc else 1]
    if dc is None:
        harder: Number = sum(map(situation.value, [check.harder, *(r.harder for r in rules)]))
        system = situation.ruleset.dice
        under = (check.succeeds or system.succeeds) in ("at most", "below")
        shift = -harder if under and not system.rolled_targets(check) else harder
    else:
        shift = dc - targets[0]
    return tuple(target + shift for target in targets)


def group_outcome(activity: Activity, members: Sequence[Terms], failures: int) -> int:
    """The outcome of a group check in which so many members failed."""
    situation = members[0].situation.plus(numbers={"party": len(members)})
    failures = max(0, failures - sum(r.cancels_failures for r in cancelling(activity, members)))
    passed = sum(failures >= situation.value(result.from_) for result in activity.by_failures)
    return len(activity.by_failures) - max(1, passed)


def cancelling(activity: Activity, members: Sequence[Terms]) -> list[Rule]:
    """The rules that take failures off a group check. Each counts once, whoever brings it."""
    return [
        rule
        for rule in members[0].situation.ruleset.rules_on[activity.name]
        if rule.cancels_failures and any(one.situation.holds(rule.when) for one in members)
    ]
