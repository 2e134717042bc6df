"""What is true at one moment, for one character: tags, and the number behind every name."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from handbook.names import fold
from handbook.rules.condition import Condition
from handbook.rules.formula import Formula
from handbook.rules.ruleset import Ruleset
from handbook.rules.sections import Choice, Option
from handbook.rules.syntax import Number, exact
from handbook.rules.tables import Row, Table

BUILT_IN_NUMBERS: dict[str, Number] = {"party": 4, "day": 1, "modifier": 0, "total": 0}
"""The party's size, the day of the trip, and a roll's modifier and total, with their defaults."""
ROLL_NUMBERS = (
    "natural",
    "matching",
    "margin",
    "dc",
    "matching targets",
    "low target",
    "high target",
)
"""More that a roll supplies. A ruleset may use these names for numbers of its own."""

Members = Callable[[], Sequence["Situation"]]
"""Gives the situation of each character who is present."""

_ACROSS_THE_PARTY: dict[str, Callable[[list[Number]], Number]] = {
    "lowest": min,
    "highest": max,
    "sum": sum,
}


def row_name(table: str) -> str:
    """Gives the name under which `numbers` picks a ladder's row outright, counting from 1."""
    return f"{table}.row"


class Situation:
    """`numbers` overrides the ruleset: tracks as they stand, a character's stats, the GM's word.

    With no `members`, the whole party is taken to be like this character.
    """

    __slots__ = ("members", "numbers", "ruleset", "tags")

    def __init__(
        self,
        ruleset: Ruleset,
        tags: frozenset[str],
        numbers: Mapping[str, Number],
        members: Members | None = None,
    ) -> None:
        self.ruleset = ruleset
        self.tags = tags
        self.numbers = numbers
        self.members = members

    @classmethod
    def of(
        cls,
        ruleset: Ruleset,
        tags: Iterable[str] = (),
        numbers: Mapping[str, Number] | None = None,
    ) -> "Situation":
        """Adds all that these tags bring, and the usual option of each choice left open."""
        named = {fold(tag) for tag in tags}
        for choice in ruleset.choices.values():
            if named.isdisjoint(choice.options):
                named.add(choice.usual_option.name)
        for section in (ruleset.options, ruleset.world.terrains, ruleset.world.weather):
            named.update(*(section[tag].tags for tag in named & section.keys()))
        situation: Situation = cls(ruleset, frozenset(named), numbers or {})
        for track in ruleset.stepped_tracks:
            if given := [index for index, step in enumerate(track.steps) if step in named]:
                situation = situation.plus(numbers={track.name: given[-1]})
            else:
                situation = situation.plus([track.step_at(situation.number(track.name))])
        return situation

    def plus(
        self, tags: Iterable[str] = (), numbers: Mapping[str, Number] | None = None
    ) -> "Situation":
        merged = {**self.numbers, **numbers} if numbers else self.numbers
        return Situation(self.ruleset, self.tags.union(tags), merged, self.members)

    def swapping(self, old: Iterable[str], new: Iterable[str]) -> "Situation":
        """Gives the situation if the whole party had these tags in place of those."""
        old, new, members = frozenset(old), frozenset(new), self.members
        return Situation(
            self.ruleset,
            self.tags - old | new,
            self.numbers,
            (lambda: [one.swapping(old, new) for one in members()]) if members else None,
        )

    def holds(self, condition: Condition) -> bool:
        tags, number = self.tags, self.number
        for clause in condition:  # noqa: SIM110 - a forecast asks this millions of times
            if not clause.holds(tags, number):
                return False
        return True

    def allows(self, choice: Choice, option: Option) -> bool:
        """Tells whether the party could take this option here, in place of whichever it has."""
        if not option.requires:
            return True
        rivals = (tag for one in choice.options.values() for tag in (one.name, *one.tags))
        return self.swapping(rivals, (option.name, *option.tags)).holds(option.requires)

    def value(self, formula: Formula | None) -> Number:
        """Works out a formula. Only a ladder's row can bring dice, and it ranks by its average."""
        if formula and formula.has_dice:
            return exact(formula.mean(self.number))
        return formula.value(self.number) if formula else 0

    def number(self, name: str) -> Number:
        if (given := self.numbers.get(name)) is not None:
            return given
        ruleset = self.ruleset
        if name in ruleset.tables:
            return self.ladder(ruleset.tables[name])
        for option in ruleset.options_setting.get(name, ()):
            if option.name in self.tags:
                return self.value(option.values[name])
        if name in ruleset.values:
            return self.value(ruleset.values[name].value)
        if name in ruleset.tracks:
            return self.value(ruleset.tracks[name].start)
        if name in ruleset.stats:
            return ruleset.stats[name].default
        if name.endswith(")"):
            return self._looked_up(name)
        return ruleset.step_numbers.get(name) or BUILT_IN_NUMBERS.get(name, 0)

    def _looked_up(self, name: str) -> Number:
        function, _, argument = name[:-1].partition("(")
        members = self.members() if self.members else [self] * int(self.number("party"))
        if function == "count":
            tag = argument.removeprefix("not ")
            return sum([(tag in one.tags) == (tag == argument) for one in members])
        if function in _ACROSS_THE_PARTY and members:
            return _ACROSS_THE_PARTY[function]([one.number(argument) for one in members])
        return 0

    def rung(self, table: Table) -> Row | None:
        """Finds the row of a ladder that counts here, before any adjusting rows."""
        if picked := self.numbers.get(row_name(table.name)):
            return table.rows[int(picked) - 1]
        rungs = [row for row in table.rows if row.when and row.base and self.holds(row.when)]
        if not rungs:
            return table.usual_row
        if table.pick == "first" or len(rungs) == 1:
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
