"""Exact odds and expected yields."""

import math
import operator
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from handbook.labels import Labels
from handbook.rules.activities import Activity
from handbook.rules.checks import Terms, group_outcome, settle
from handbook.rules.formula import Distribution, Formula, refuse_past_limit
from handbook.rules.mentions import mentions
from handbook.rules.parts import Effects
from handbook.rules.quoting import target_text
from handbook.rules.situation import Situation
from handbook.rules.syntax import Number

Yields = dict[str, Fraction]


class _Ways(NamedTuple):
    """A distribution in whole numbers, which add far faster than fractions."""

    each: tuple[tuple[Number, int], ...]
    out_of: int


def _ways(formula: Formula, terms: Terms, throws: int = 1) -> _Ways:
    numbers = tuple([(name, terms.names(name)) for name in sorted(formula.names)])
    return _counted(formula, numbers, throws, terms.keeps_highest)


@lru_cache(maxsize=256)
def _counted(
    formula: Formula, numbers: tuple[tuple[str, Number], ...], throws: int, keeps_highest: bool
) -> _Ways:
    """Tables of odds ask about the same few dice thousands of times."""
    one = formula.distribution(dict(numbers).__getitem__)
    out_of = math.lcm(*(chance.denominator for chance in one.values()))
    kept, below = [], 0
    for number in sorted(one, reverse=not keeps_highest):
        ways = int(one[number] * out_of)
        kept.append((number, (below + ways) ** throws - below**throws))
        below += ways
    return _Ways(tuple(sorted(kept)), out_of**throws)


def totals(terms: Terms) -> Distribution:
    """The chance of each total, with advantage and the modifier."""
    rolled, added = _ways(terms.dice, terms, terms.throws), terms.added
    return {number + added: Fraction(ways, rolled.out_of) for number, ways in rolled.each}


def chances(terms: Terms) -> list[Fraction]:
    """For one character, the chance of reaching no target, one, two and so on."""
    found = [0] * (len(terms.targets) + 1)
    for outcome, _total, ways in _results(terms):
        found[outcome] += ways
    out_of = sum(found)
    return [Fraction(ways, out_of) for ways in found]


def _results(terms: Terms) -> Iterator[tuple[int, Number, int]]:
    """Each outcome and total, with the number of ways to roll them."""
    if terms.automatic:
        yield 1, 0, 1
        return
    rolled, added = _ways(terms.dice, terms, terms.throws), terms.added
    targets = [_ways(target, terms) for target in terms.against]
    refuse_past_limit(math.prod(len(part.each) for part in (rolled, *targets)))
    for against in product(*(target.each for target in targets)):
        numbers, weight = [n for n, _ in against], math.prod(ways for _, ways in against)
        for number, ways in rolled.each:
            yield terms.outcome(number + added, numbers), number + added, ways * weight


def _counting_rolls(members: Sequence[Terms]) -> dict[tuple[int, Number], Fraction]:
    """The chance of each outcome and total of the roll that counts: the first of the best."""
    best: Counter[tuple[int, Number]] = Counter({(-1, 0): 1})
    for terms in members:
        own: Counter[tuple[int, Number]] = Counter()
        for outcome, total, ways in _results(terms):
            own[outcome, total] += ways
        refuse_past_limit(len(best) * len(own))
        before, best = best, Counter()
        for (old, n), (new, m) in product(before.items(), own.items()):
            best[new if new[0] > old[0] else old] += n * m
    out_of = best.total()
    return {result: Fraction(ways, out_of) for result, ways in best.items()}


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
    failures, out_of = [1], 1
    for chance, *_ in each:
        fails, passes = chance.numerator, chance.denominator - chance.numerator
        failures = [same * passes + fewer * fails for fewer, same in pairwise([0, *failures, 0])]
        out_of *= chance.denominator
    found = [0] * len(activity.outcomes)
    for count, ways in enumerate(failures):
        found[group_outcome(activity, members, count)] += ways
    return [Fraction(ways, out_of) for ways in found]


def outcome_names(activity: Activity, terms: Terms, _: Labels) -> list[str]:
    """A name for each of `activity.outcomes`."""
    if activity.by_failures:
        made = [
            _("{n} or more failures", n=terms.situation.value(result.from_))
            for result in activity.by_failures[::-1]
        ]
    elif activity.tiers:
        ruleset, check = terms.situation.ruleset, activity.check
        made = [_("Failure"), *(target_text(ruleset, [n], check) for n in terms.targets)]
    else:
        made = [_("Failure"), _("Success")]
    return [one.name or name for one, name in zip(activity.outcomes, made, strict=False)]


def expected_yields(activity: Activity, members: Sequence[Terms]) -> Yields:
    """The mean change of each track. A check that follows uses the same modifier."""
    if activity.rolled_by == "each" and len(members) > 1:
        return _summed((1, expected_yields(activity, [terms])) for terms in members)
    situation = members[0].situation
    if not activity.check:
        return _mean(activity.always, situation) if activity.always else {}
    if _reads_total(activity, situation) and not activity.by_failures:
        cases = [
            (chance, outcome, situation.plus(numbers={"total": total}))
            for (outcome, total), chance in _counting_rolls(members).items()
        ]
    else:
        cases = [(p, outcome, situation) for outcome, p in enumerate(odds(activity, members))]
    return _summed(
        (chance, _mean(effects, after))
        for chance, outcome, after in cases
        for effects in filter(None, (activity.always, *activity.awarded(outcome)))
    )


def _reads_total(activity: Activity, situation: Situation) -> bool:
    parts = (
        part
        for one in activity.all_effects()
        for part in (*one.when, *one.gain.values(), *one.lose.values())
    )
    return "total" in mentions(situation.ruleset, parts)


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
