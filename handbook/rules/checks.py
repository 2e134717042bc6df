"""Resolves a check. Whatever rolls one, counts its odds or prints its target asks its `Terms`."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Literal, NamedTuple

from handbook.rules.activities import Activity, Check, Resolution, Rule
from handbook.rules.condition import Clause
from handbook.rules.formula import Formula, faces_of
from handbook.rules.mentions import Part, mentions, roll_numbers
from handbook.rules.situation import Situation
from handbook.rules.syntax import Die, Names, Number

Edge = Literal["advantage", "disadvantage", "straight"]
EDGES: tuple[Edge, ...] = ("advantage", "disadvantage")
Reason = tuple[str, Clause | Rule]


class Roll(NamedTuple):
    """`faces` holds the dice of each throw, of which number `kept` counted."""

    total: Number
    outcome: int
    against: tuple[Number, ...] = ()
    shown: tuple[int, ...] = ()
    """What the dice that counted show, without the extra dice of an explosion."""
    shifted_by: tuple[Rule, ...] = ()
    faces: tuple[tuple[int, ...], ...] = ()
    kept: int = 0


@dataclass(frozen=True)
class Terms:
    """One character's check with everything settled but the dice."""

    activity: Activity
    resolution: Resolution
    setting: Situation
    modifier: Number
    """With every bonus."""
    edges: frozenset[str]
    """Whether anything gives advantage, and whether anything gives disadvantage."""
    targets: tuple[Number, ...]
    """One for each tier that has a `dc`, or else the check's own."""
    dc: Number
    """The target of a plain success."""
    reasons: tuple[Reason, ...]
    """Each thing that bore on it, with what it gave."""
    automatic: Rule | None
    """The rule that makes it succeed with no roll."""

    def adding(self, modifier: Number = 0, edges: Iterable[str] = ()) -> "Terms":
        """Gives the same check with a greater modifier, or with further sources of an edge."""
        return replace(self, modifier=self.modifier + modifier, edges=self.edges.union(edges))

    def rolled_with(self, edge: Edge) -> "Terms":
        """Gives the same check, rolled in this way whatever the rules now give it."""
        return replace(self, edges=frozenset([edge]) - {"straight"}, automatic=None)

    @cached_property
    def situation(self) -> Situation:
        return self.setting.plus(numbers={"modifier": self.modifier})

    @cached_property
    def names(self) -> Names:
        return self.situation.number

    @cached_property
    def edge(self) -> Edge:
        given = [edge for edge in EDGES if edge in self.edges]
        return given[0] if len(given) == 1 else "straight"

    @cached_property
    def dice(self) -> Formula:
        return self.resolution.dice_with(self.edge) or self.resolution.roll

    @cached_property
    def throws(self) -> int:
        return 1 if self.resolution.dice_with(self.edge) else 2

    @property
    def against(self) -> tuple[Formula, ...]:
        return self.resolution.against

    @property
    def keeps_highest(self) -> bool:
        return (self.edge == "advantage") != self.resolution.low_is_good

    @cached_property
    def added(self) -> Number:
        """What is added to the dice. A modifier always helps, so rolling under takes it off."""
        if self.dice.names and "modifier" in mentions(self.setting.ruleset, [self.dice]):
            return 0
        return -self.modifier if self.resolution.low_is_good else self.modifier

    @cached_property
    def shifts(self) -> tuple[Rule, ...]:
        """The rules that may move its outcome, once the dice are seen."""
        rules = self.setting.ruleset.rules_on.get(self.activity.name, ())
        return tuple([rule for rule in rules if rule.shift])

    @cached_property
    def after_the_roll(self) -> list[Part]:
        """The conditions and formulas that decide its outcome, beside the targets."""
        parts: list[Part] = [part for rule in self.shifts for part in (rule.shift, *rule.when)]
        return parts + [part for tier in self.activity.tiers if not tier.dc for part in tier.when]

    @cached_property
    def reads(self) -> frozenset[str]:
        """The numbers of a roll on which its outcome depends, beside the total."""
        ruleset = self.setting.ruleset
        return roll_numbers(ruleset, mentions(ruleset, self.after_the_roll))

    def needs_faces(self, reads: Collection[str]) -> bool:
        """Tells whether its outcome, or these numbers of its roll, go by more than the total."""
        by_faces = ("matching", "natural") if self.dice.is_capped else ("matching",)
        return any(n in by_faces or n.startswith("showing(") for n in (*reads, *self.reads))

    def roll(self, dice: Sequence[Die]) -> Roll:
        """Rolls with three sources of dice: the first throw, the second, and the rolled targets."""
        if self.automatic:
            return Roll(0, self.activity.passing)
        return self._thrown(dice)

    @property
    def sides_of_its_one_die(self) -> int:
        """Nought, unless each throw is of a single die and nothing else is rolled."""
        is_one = self.dice.is_one_die and not self.against and not self.automatic
        return int(self.dice.value(self.names, lambda sides: sides)) if is_one else 0

    def showing(self, *faces: int) -> Roll:
        """Gives what `roll` does when its one die shows these faces, one for each throw."""
        return self._thrown([partial(min, face) for face in faces])

    def _thrown(self, dice: Sequence[Die]) -> Roll:
        throws = [self.dice.throw(self.names, die) for die in dice[: self.throws]]
        kept = 0
        if self.throws == 2 and throws[0][0] != throws[1][0]:
            kept = int((throws[1][0] > throws[0][0]) == self.keeps_highest)
        rolled, thrown = throws[kept]
        against = tuple([target.value(self.names, dice[2]) for target in self.against])
        roll = self.result(rolled, tuple([die[0] for die in thrown]), against)
        return Roll(*roll[:5], tuple([faces_of(thrown) for _, thrown in throws]), kept)

    def result(self, rolled: Number, shown: tuple[int, ...], against: tuple[Number, ...]) -> Roll:
        """Gives what comes of the throw that counts."""
        total, reaches = rolled + self.added, self.resolution.reaches
        if against:
            beaten = sum([reaches(total, target) for target in against])
            reached = [beaten >= target for target in self.targets]
        else:
            reached = [reaches(total, target) for target in self.targets]
        roll = Roll(total, sum(reached), against, shown)
        return self._by_conditions(roll) if self.after_the_roll else roll

    def _by_conditions(self, roll: Roll) -> Roll:
        """Shifts how many targets are reached, and then climbs the tiers that have conditions."""
        after = self.situation.plus(numbers=self.readings(roll, self.reads))

        def outcome(targets_reached: int) -> int:
            by_dc = (number < targets_reached for number in range(len(self.targets)))
            tiers = self.activity.tiers
            climbed = [next(by_dc) if tier.dc else after.holds(tier.when) for tier in tiers]
            return [*(climbed or by_dc), False].index(False)

        shifting = tuple([rule for rule in self.shifts if after.holds(rule.when)])
        shifted = outcome(roll.outcome + int(sum([after.value(rule.shift) for rule in shifting])))
        is_moved = shifted != outcome(roll.outcome)
        return roll._replace(outcome=shifted, shifted_by=shifting if is_moved else ())

    def spent_by(self, roll: Roll) -> list[str]:
        """Gives the tags that the rules which bore on this roll use up."""
        rules = [*(by for _, by in self.reasons if isinstance(by, Rule)), *roll.shifted_by]
        return [tag for rule in rules for tag in rule.spends]

    def readings(self, roll: Roll, names: Collection[str]) -> dict[str, Number]:
        """Gives these numbers of a roll, for formulas and conditions."""
        return {name: self._reading(roll, name) for name in names}

    def _reading(self, roll: Roll, name: str) -> Number:
        if name in ("modifier", "dc"):
            return self.modifier if name == "modifier" else self.dc
        if self.automatic:
            return 0
        low_is_good = self.resolution.low_is_good
        match name:
            case "total":
                return roll.total
            case "natural":
                return self.dice.natural(self.names, roll.total - self.added, roll.shown)
            case "margin":
                target = (min if low_is_good else max)(roll.against, default=self.dc)
                return target - roll.total if low_is_good else roll.total - target
            case "low target" | "high target":
                return (min if name == "low target" else max)(roll.against, default=self.dc)
            case "matching":
                return max(Counter(roll.shown).values(), default=0)
            case "matching targets":
                return max(Counter(roll.against).values(), default=0)
        return roll.shown.count(int(name.removeprefix("showing(")[:-1]))


def settle(
    activity: Activity, situation: Situation, modifier: Number = 0, dc: Number | None = None
) -> Terms:
    """Fixes the terms of a check. A `dc` replaces its target, and other tiers move with it."""
    check, ruleset = activity.check or Check(), situation.ruleset
    resolution = ruleset.dice.resolution(check)
    rules = [rule for rule in ruleset.rules_on.get(activity.name, ()) if situation.holds(rule.when)]
    reasons = _reasons(check, rules, situation)
    harder = sum(map(situation.value, [check.harder, *(rule.harder for rule in rules)]))
    usual_dc, targets = usual_targets(activity, situation)
    if resolution.targets_fall:
        harder = -harder
    shift = harder if dc is None else dc - usual_dc
    # An immunity is tried before a token is spent.
    granting = sorted((r for r in rules if r.gives == "success"), key=lambda r: bool(r.spends))
    return Terms(
        activity=activity,
        resolution=resolution,
        setting=situation,
        modifier=modifier
        + sum(map(situation.value, [check.modifier, check.bonus, *(r.bonus for r in rules)])),
        edges=frozenset([gives for gives, _ in reasons if gives in EDGES]),
        targets=tuple([target + shift for target in targets]),
        dc=usual_dc + shift,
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


def usual_targets(activity: Activity, situation: Situation) -> tuple[Number, list[Number]]:
    """Gives the target of a plain success and all the targets, before anything makes it harder."""
    check, written = activity.check or Check(), [tier.dc for tier in activity.tiers if tier.dc]
    if check.dc or not written:
        dc = situation.value(check.dc) if check.dc else 1
        return dc, list(map(situation.plus(numbers={"dc": dc}).value, written)) if written else [dc]
    targets = list(map(situation.value, written))
    return targets[0], targets


def counting_roll(members: Sequence[Terms], rolls: Sequence[Roll]) -> int:
    """Finds whose roll counts where the best does: by outcome, then by total, then the first."""
    sign = -1 if members[0].resolution.low_is_good else 1
    return max(range(len(rolls)), key=lambda n: (rolls[n].outcome, sign * rolls[n].total))


def group_outcome(activity: Activity, members: Sequence[Terms], failures: int) -> int:
    """Gives the outcome of a group check in which so many members failed."""
    situation = members[0].situation.plus(numbers={"party": len(members)})
    failures = max(0, failures - sum(r.cancels_failures for r in cancelling(activity, members)))
    passed = sum(failures >= situation.value(result.from_) for result in activity.by_failures)
    return len(activity.by_failures) - max(1, passed)


def cancelling(activity: Activity, members: Sequence[Terms]) -> list[Rule]:
    """Finds the rules that take failures off a group check. Each counts once, whoever brings it."""
    return [
        rule
        for rule in members[0].setting.ruleset.rules_on.get(activity.name, ())
        if rule.cancels_failures and any(one.setting.holds(rule.when) for one in members)
    ]
