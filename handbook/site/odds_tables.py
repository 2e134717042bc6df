"""The odds for every position of an activity's controls. A page's script only looks them up."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate, product
from typing import Any, NamedTuple, TypeVar

from handbook.handouts.views import Views, percent
from handbook.handouts.views.activities import tables_of
from handbook.rules.activities import Activity
from handbook.rules.checks import Terms
from handbook.rules.mentions import check_mentions, mentions
from handbook.rules.odds import (
    at_least,
    chances,
    combined,
    group_key,
    odds_key,
    outcome_names,
    totals,
)
from handbook.rules.quoting import number_text, target_text
from handbook.rules.ruleset import EVERYONE_ON, Ruleset
from handbook.rules.situation import BUILT_IN_NUMBERS
from handbook.rules.syntax import Unworkable
from handbook.rules.tables import Table
from handbook.site.controls import Control, Controls

LARGEST_GROUP = 8
MOST_TOTALS = 200  # with more, a roll tells only its outcome
MOST_REMEMBERED = 20_000

Value = TypeVar("Value")
_remembered: dict[Hashable, Any] = {}


class Draw(NamedTuple):
    """Outcomes or totals, worst first: a text for each, and the chance of it or a worse one.

    One random number picks a total from one draw and its outcome from another.
    """

    texts: tuple[str, ...] = ()
    bounds: tuple[float, ...] = ()


Draws = tuple[Draw, ...]
"""One for each number of characters who roll."""


@dataclass(frozen=True)
class OddsTables:
    """`lookup` goes to the script. `modifier` and `size` are where those controls start."""

    controls: list[Control]
    modifiers: list[int]
    sizes: list[int]
    modifier: int
    size: int
    lookup: dict[str, object]


def odds_tables(activity: Activity, views: Views) -> OddsTables | None:
    """Gives None if nothing is rolled, or if the dice are too many to count."""
    if not activity.check:
        return None
    try:
        return _Tabulator(activity, views).tables()
    except Unworkable:
        return None


def odds_inputs(ruleset: Ruleset) -> dict[str, tuple[Ruleset, list[Table]]]:
    """Gives all that each activity's tables depend on: the bare rules, and its own tables.

    The bare rules lack what is most often edited: activities' descriptions and ladders' targets.
    """
    activities = {
        name: replace(one, text="", timing="", notes=()) for name, one in ruleset.activities.items()
    }
    # A check can reach a ladder through a track or a rolled value without mentioning it.
    hidden = [one for t in ruleset.tracks.values() for one in (t.start, t.least, t.most, t.buffer)]
    hidden += [
        one for t in ruleset.tables.values() for row in t.rows for one in row.values.values()
    ]
    reachable = mentions(ruleset, hidden)
    tables = {
        name: table
        if name in reachable
        else replace(table, rows=tuple([replace(row, dc=None) for row in table.rows]))
        for name, table in ruleset.tables.items()
    }
    bare, inputs = replace(ruleset, activities=activities, tables=tables), {}
    for name, activity in ruleset.activities.items():
        read = sorted(check_mentions(ruleset, activity) & ruleset.tables.keys())
        inputs[name] = bare, [*(ruleset.tables[one] for one in read), *tables_of(ruleset, activity)]
    return inputs


class _Tabulator:
    def __init__(self, activity: Activity, views: Views) -> None:
        self.activity, self.ruleset, self._ = activity, views.ruleset, views.labels
        self.controls = Controls(activity, views)
        self.outcomes = views.activities[activity.name].worst_first
        self.typical = sorted({*views.odds.modifiers(activity)})
        self.pools: dict[str, dict[Hashable, int]] = {"texts": {}, "bounds": {}, "sizes": {}}
        self._places: dict[int, tuple[object, int]] = {}
        self.modifiers = self._modifiers()
        together = activity.by_failures or activity.rolled_by == "best"
        self.sizes = [*range(1, (activity.most or LARGEST_GROUP) + 1)] if together else [1]
        # Where every tier reached is awarded, a player asks for the chance of reaching it.
        self.sums_up = activity.award == "all" and len(activity.tiers) > 1
        seen = check_mentions(self.ruleset, activity)
        self.size_matters = any(
            name in ("party", EVERYONE_ON + activity.name) or name.endswith(")") for name in seen
        )

    def _modifiers(self) -> list[int]:
        least, most = self.typical[0], self.typical[-1]
        if not self.controls.terms([]).adding(1).added - self.controls.terms([]).added:
            return [*range(least, most + 1)]  # it may count dice, and a pool has its limits
        spread = most - least
        return [*range(least - spread // 2, most + spread * 3 // 4 + 1)]

    def tables(self) -> OddsTables:
        numbers: dict[Hashable, int] = {}
        lines: list[dict[str, object]] = []
        situations = []
        settings, switches = self.controls.settings, self.controls.edges
        edges = [
            [word for position in positions for word in position.words]
            for positions in product(*(control.positions for control in switches))
        ]
        by_edges: dict[Hashable, list[int]] = {}
        for positions in product(*(control.positions for control in settings)):
            sizes = self.sizes if self.size_matters else [1]
            settled = [self.controls.terms(positions, size) for size in sizes]
            gist = tuple([(odds_key(terms), terms.edges) for terms in settled])
            if gist not in by_edges:
                by_edges[gist] = []
                for granted in edges:
                    by_size = [terms.adding(edges=granted) for terms in settled]
                    if (key := tuple(map(odds_key, by_size))) not in numbers:
                        numbers[key] = len(lines)
                        lines.append(self._line(key, by_size))
                    by_edges[gist].append(numbers[key])
            situations += by_edges[gist]
        pools = {name: [*pool] for name, pool in self.pools.items()}
        party = int(BUILT_IN_NUMBERS["party"]) if self.activity.by_failures else 1
        return OddsTables(
            controls=[*settings, *switches],
            modifiers=self.modifiers,
            sizes=self.sizes,
            modifier=self.typical[(len(self.typical) - 1) // 2],
            size=min(party, self.sizes[-1]),
            lookup={"situations": situations, "lines": lines, **pools},
        )

    def _line(self, key: Hashable, by_size: list[Terms]) -> dict[str, object]:
        """Gives the odds at every modifier and size. One `Terms` may serve for all sizes."""
        scope = (self.sums_up, self.activity.passing, len(self.sizes))

        def work_out() -> list[tuple[Draws, Draws]]:
            each = ([terms.adding(modifier) for terms in by_size] for modifier in self.modifiers)
            return [(_totals(terms[0]), self._outcomes(terms, scope)) for terms in each]

        by_modifier = _remember((key, scope, *self.modifiers), work_out)
        return {
            "summary": self._summary(by_size),
            "names": self._names(by_size[0]),
            "chances": [self._pooled(outcomes) for _, outcomes in by_modifier],
            "totals": [self._pooled(totals) for totals, _ in by_modifier],
        }

    def _outcomes(self, by_size: list[Terms], scope: Hashable) -> Draws:
        activity, own = self.activity, [tuple(chances(terms)) for terms in by_size]

        def draw(size: int) -> Draw:
            at = min(size, len(own)) - 1
            odds = shown = combined(activity, [by_size[at]] * size, [own[at]] * size)
            if self.sums_up:
                shown = [*odds[: activity.passing], *at_least(odds)[activity.passing :]]
            return Draw(tuple(map(percent, shown)), _running(odds))

        ways = tuple([(p.numerator, p.denominator) for one in own for p in one])
        groups = tuple(map(group_key, by_size))
        return _remember((ways, groups, scope), lambda: tuple(map(draw, self.sizes)))

    def _pooled(self, draws: Draws) -> int:
        """Says where these draws are kept. Many share them, or at least their texts or bounds."""

        def place(pool: str, part: Hashable) -> int:
            return self.pools[pool].setdefault(part, len(self.pools[pool]))

        if id(draws) not in self._places:
            places = tuple((place("texts", d.texts), place("bounds", d.bounds)) for d in draws)
            self._places[id(draws)] = draws, place("sizes", places)
        return self._places[id(draws)][1]

    def _names(self, terms: Terms) -> list[str]:
        named = [outcome.title for outcome in self.outcomes]
        if self.activity.tiers and not terms.against:
            now = outcome_names(self.activity, terms, self._)  # with the targets as they now are
            for number, tier in enumerate(self.activity.tiers, 1):
                named[number] = now[number] if tier.dc else named[number]
        return named

    def _summary(self, by_size: list[Terms]) -> str:
        """Words the terms of the roll, unless they differ with the number who roll."""
        said = {self._terms_in_words(terms) for terms in by_size}
        return said.pop() if len(said) == 1 else ""

    def _terms_in_words(self, terms: Terms) -> str:
        _ = self._
        if terms.automatic:
            return _("No roll is needed")
        targets = target_text(self.ruleset, terms.targets, self.activity.check, " / ")
        edge = {"advantage": _("Advantage"), "disadvantage": _("Disadvantage")}.get(terms.edge)
        parts = [
            not terms.against and targets,
            edge,
            terms.added and _("{n} to the roll", n=number_text(terms.added, signed=True)),
            terms.modifier
            and not terms.added
            and _("{n} to your modifier", n=number_text(terms.modifier, signed=True)),
        ]
        return " · ".join(str(part) for part in parts if part)


def _totals(terms: Terms) -> Draws:
    """Gives an empty draw where the total alone does not decide the outcome, or has no limit."""
    if terms.against or terms.automatic or terms.after_the_roll or terms.dice.explodes:
        return (Draw(),)
    low_is_good = terms.resolution.low_is_good

    def work_out() -> Draws:
        found = totals(terms)
        order = sorted(found, reverse=low_is_good) if len(found) <= MOST_TOTALS else []
        return (Draw(tuple(map(number_text, order)), _running([found[total] for total in order])),)

    numbers = map(terms.names, sorted(terms.dice.names))
    return _remember(
        (terms.dice.text, terms.edge, terms.throws, low_is_good, terms.added, *numbers), work_out
    )


def _running(odds: Sequence[Fraction]) -> tuple[float, ...]:
    return tuple(round(float(so_far), 6) for so_far in accumulate(odds))


def _remember(key: Hashable, work_out: Callable[[], Value]) -> Value:
    """Keeps a result. Activities share most of their odds, as do the saves of a preview."""
    if key not in _remembered:
        if len(_remembered) >= MOST_REMEMBERED:
            _remembered.clear()
        _remembered[key] = work_out()
    value: Value = _remembered[key]
    return value
