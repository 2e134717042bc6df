"""Exact odds and expected yields."""

import math
import operator
from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import reduce
from itertools import accumulate, pairwise, product

from handbook.labels import Labels
from handbook.rules.activities import Activity
from handbook.rules.checks import Terms, group_outcome, settle
from handbook.rules.formula import Distribution, refuse_past_limit
from handbook.rules.parts import Effects
from handbook.rules.situation import Situation
from handbook.rules.syntax import Number

Yields = dict[str, Fraction]


def totals(terms: Terms) -> Distribution:
    """The chance of each total, with advantage and the modifier."""
    one = terms.dice.distribution(terms.names)
    if terms.throws == 2:
        kept, below = {}, Fraction()
        for number in sorted(one, reverse=not terms.keeps_highest):
            kept[number] = (below + one[number]) ** 2 - below**2
            below += one[number]
        one = kept
    return {number + terms.added: chance for number, chance in one.items()}


def chances(terms: Terms) -> list[Fraction]:
    """For one character, the chance of reaching no target, one, two and so on."""
    found = [Fraction()] * (len(terms.targets) + 1)
    if terms.automatic:
        found[1] = Fraction(1)
        return found
    parts = [totals(terms), *(target.distribution(terms.names) for target in terms.against)]
    refuse_past_limit(math.prod(map(len, parts)))
    for (total, chance), *against in product(*(part.items() for part in parts)):
        outcome = terms.outcome(total, [number for number, _ in against])
        found[outcome] += math.prod((weight for _, weight in against), start=chance)
    return found


def odds(activity: Activity, members: Sequence[Terms]) -> list[Fraction]:
    """The chance of each of `activity.outcomes`.

    For several characters outside a group check, these are the odds of the best result.
    """
    return combined(activity, members, [chances(terms) for terms in members])


def combined(
    activity: Activity, members: Sequence[Terms], each: Sequence[Sequence[Fraction]]
) -> list[Fraction]:
    """The same, for a caller who already has the `chances` of each member."""
    if not activity.by_failures:
        columns = zip(*map(accumulate, each), strict=True)
        at_most = [reduce(operator.mul, column) for column in columns]
        return [high - low for low, high in pairwise([Fraction(), *at_most])]
    failures = [Fraction(1)]
    for fails, *_ in each:
        failures = [
            same * (1 - fails) + fewer * fails
            for fewer, same in pairwise([Fraction(), *failures, Fraction()])
        ]
    found = [Fraction()] * len(activity.outcomes)
    for count, chance in enumerate(failures):
        found[group_outcome(activity, members, count)] += chance
    return found


def outcome_names(activity: Activity, terms: Terms, _: Labels) -> list[str]:
    """A name for each of `activity.outcomes`."""
    if activity.by_failures:
        made = [
            _("{n} or more failures", n=terms.situation.value(result.from_))
            for result in activity.by_failures[::-1]
        ]
    elif activity.tiers:
        word = terms.situation.ruleset.dice.target
        made = [_("Failure"), *(f"{word} {target}" for target in terms.targets)]
    else:
        made = [_("Failure"), _("Success")]
    return [one.name or name for one, name in zip(activity.outcomes, made, strict=False)]


def expected_yields(activity: Activity, members: Sequence[Terms]) -> Yields:
    """The mean change of each track. A check that follows uses the same modifier."""
    if activity.rolled_by == "each" and len(members) > 1:
        return _summed((1, expected_yields(activity, [terms])) for terms in members)
    situation = members[0].situation
    weighted = [
        (chance, _mean(effects, situation))
        for outcome, chance in enumerate(odds(activity, members) if activity.check else ())
        for effects in activity.awarded(outcome)
    ]
    always = [(Fraction(1), _mean(activity.always, situation))] if activity.always else []
    return _summed(weighted + always)


def _mean(effects: Effects, situation: Situation) -> Yields:
    """Options to pick from are left out: their worth depends on the pick."""
    if not situation.holds(effects.when):
        return {}
    parts: list[tuple[Number, Yields]] = [
        (sign, {track: amount.mean(situation.number) for track, amount in amounts.items()})
        for sign, amounts in ((1, effects.gain), (-1, effects.lose))
    ]
    parts += [(1, _mean(nested, situation)) for nested in effects.also]
    return _summed([*parts, (1, _mean_of_rolls(effects.roll, situation))])


def _mean_of_rolls(names: Sequence[str], situation: Situation) -> Yields:
    if not names:
        return {}
    ruleset, rest = situation.ruleset, names[1:]
    if (table := ruleset.tables.get(names[0])) and table.roll:
        rolls = table.roll.distribution(situation.number)
        parts: list[tuple[Number, Yields]] = []
        for row in table.rows:
            chance = sum(p for roll, p in rolls.items() if row.rolls and roll in row.rolls)
            after = situation.plus(numbers={n: situation.value(v) for n, v in row.values.items()})
            parts += [(chance, _mean(row, after)), (chance, _mean_of_rolls(rest, after))]
        return _summed(parts)
    first: Yields = {}
    if (activity := ruleset.activities.get(names[0])) and situation.holds(activity.when):
        terms = settle(activity, situation, situation.number("modifier"))
        first = expected_yields(activity, [terms])
    return _summed([(1, first), (1, _mean_of_rolls(rest, situation))])


def _summed(parts: Iterable[tuple[Number, Yields]]) -> Yields:
    total: Yields = defaultdict(Fraction)
    for weight, yields in parts:
        for track, amount in yields.items():
            total[track] += weight * amount
    return dict(total)
