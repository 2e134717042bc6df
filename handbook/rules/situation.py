"""What is true at one moment, for one character: tags, and the number behind every name."""

from collections.abc import Iterable, Mapping
from typing import Self

from handbook.names import fold
from handbook.rules.condition import Condition
from handbook.rules.formula import Formula
from handbook.rules.ruleset import Ruleset
from handbook.rules.sections import Choice, Option
from handbook.rules.syntax import Number, exact
from handbook.rules.tables import Row, Table

BUILT_IN_NUMBERS: dict[str, Number] = {"party": 4, "day": 1, "modifier": 0, "total": 0}
"""The party's size, the day of the trip, and a roll's modifier and total, with their defaults."""


class Situation:
    """`numbers` overrides the ruleset: tracks as they stand, a character's stats, the GM's word."""

    __slots__ = ("numbers", "ruleset", "tags")

    def __init__(
        self, ruleset: Ruleset, tags: frozenset[str], numbers: Mapping[str, Number]
    ) -> None:
        self.ruleset = ruleset
        self.tags = tags
        self.numbers = numbers

    @classmethod
    def of(
        cls,
        ruleset: Ruleset,
        tags: Iterable[str] = (),
        numbers: Mapping[str, Number] | None = None,
    ) -> Self:
        """These tags and all that they bring, with the usual option of each choice left open."""
        named = {fold(tag) for tag in tags}
        for choice in ruleset.choices.values():
            if named.isdisjoint(choice.options):
                named.add(choice.usual_option.name)
        for section in (ruleset.options, ruleset.world.terrains, ruleset.world.weather):
            named.update(*(section[tag].tags for tag in named & section.keys()))
        return cls(ruleset, frozenset(named), numbers or {})

    def plus(self, tags: Iterable[str] = (), numbers: Mapping[str, Number] | None = None) -> Self:
        merged = {**self.numbers, **numbers} if numbers else self.numbers
        return type(self)(self.ruleset, self.tags.union(tags), merged)

    def holds(self, condition: Condition) -> bool:
        tags, number = self.tags, self.number
        for clause in condition:  # noqa: SIM110 - a forecast asks this millions of times
            if not clause.holds(tags, number):
                return False
        return True

    def allows(self, choice: Choice, option: Option) -> bool:
        """Whether the party could take this option here, in place of whichever it has."""
        rivals = {tag for one in choice.options.values() for tag in (one.name, *one.tags)}
        tags = self.tags.difference(rivals).union([option.name], option.tags)
        return Situation(self.ruleset, tags, self.numbers).holds(option.requires)

    def value(self, formula: Formula | None) -> Number:
        """Only a ladder's row can bring dice here. It ranks by its average."""
        if formula and formula.has_dice:
            return exact(formula.mean(self.number))
        return formula.value(self.number) if formula else 0

    def number(self, name: str) -> Number:
        if (given := self.numbers.get(name)) is not None:
            return given
        ruleset = self.ruleset
        if name in ruleset.tables:
            return self.ladder(ruleset.tables[name])
        for option in ruleset.options.values():
            if name in option.values and option.name in self.tags:
                return self.value(option.values[name])
        if name in ruleset.values:
            return self.value(ruleset.values[name].value)
        if name in ruleset.tracks:
            return self.value(ruleset.tracks[name].start)
        if name in ruleset.stats:
            return ruleset.stats[name].default
        return BUILT_IN_NUMBERS.get(name, 0)

    def rung(self, table: Table) -> Row | None:
        """The row of a ladder that counts here, before any adjusting rows."""
        rungs = [row for row in table.rows if row.base and row.when and self.holds(row.when)]
        if not rungs:
            return table.usual_row
        if table.pick == "first":
            return rungs[0]
        return (max if table.pick == "highest" else min)(rungs, key=lambda r: self.value(r.base))

    def ladder(self, table: Table) -> Number:
        rung = self.rung(table)
        number = self.value(rung.base) if rung else 0
        # A row with nothing to test is advice for the GM, and is only printed.
        adjusting = [
            row
            for row in table.rows
            if not row.base and (row.when or row.per) and self.holds(row.when)
        ]
        for row in adjusting:
            number += self.value(row.add) * (self.value(row.per) if row.per else 1)
        for row in adjusting:
            number *= self.value(row.times) if row.times else 1
        return exact(number)
