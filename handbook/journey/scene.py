"""Who is present and which tags each of them has, with all that has been worked out from that.

Play comes back to the same few scenes day after day, and a forecast trip after trip.
"""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from handbook.rules.condition import Condition
from handbook.rules.formula import Formula
from handbook.rules.mentions import changing_numbers, definition
from handbook.rules.ruleset import Ruleset
from handbook.rules.situation import Members, Situation
from handbook.rules.syntax import Number

Seats = tuple[int, ...]
Tags = tuple[frozenset[str], ...]
"""One set for each seat."""


class Cast(NamedTuple):
    """All that tells one scene from another."""

    setting: Tags
    """What the characters bring, and what the plan, the place and the hour give them."""
    statuses: Tags
    """What effects have granted."""
    steps: Tags
    """The step that each stepped track is on."""
    seats: Seats
    """Those who are present and alive. Nobody else takes any part."""


class Scene:
    """`numbers` has each seat's, which go on changing. What is kept here never depends on them."""

    def __init__(
        self, ruleset: Ruleset, cast: Cast, numbers: Sequence[Mapping[str, Number]]
    ) -> None:
        self.cast, self._ruleset = cast, ruleset
        self.situations: list[Situation] = []
        for setting, held, steps, own in zip(*cast[:3], numbers, strict=True):
            tags = (setting | held).difference(ruleset.step_numbers) | steps
            self.situations.append(_Remembering(ruleset, tags, own, self.members))
        self._members = [self.situations[seat] for seat in cast.seats]
        self.known: dict[Hashable, Any] = {}
        """What others have worked out here. A key holds any changing number that mattered."""
        self._in_common: dict[Seats, Situation] = {}
        self._steady: dict[tuple[int, Seats], tuple[Seats, Condition, Condition]] = {}

    def members(self) -> list[Situation]:
        return self._members

    def in_common(self, seats: Seats) -> Situation:
        """Gives the first one's situation, with only the tags that they all have."""
        if not (common := self._in_common.get(seats)):
            each = [self.situations[seat] for seat in seats]
            tags = frozenset.intersection(*[one.tags for one in each])
            common = _Remembering(self._ruleset, tags, each[0].numbers, self.members)
            self._in_common[seats] = common
        return common

    def meeting(self, condition: Condition, seats: Seats) -> Seats:
        """Picks out the seats for which a condition holds."""
        key = (id(condition), seats)
        seats, rest, _ = self._steady.get(key) or self._test_steady(condition, seats)
        if rest and seats:
            return tuple([seat for seat in seats if self.situations[seat].holds(rest)])
        return seats

    def _test_steady(
        self, condition: Condition, seats: Seats
    ) -> tuple[Seats, Condition, Condition]:
        """Gives who meets the clauses before the first that play can change, and the rest."""
        changing = (n for n, one in enumerate(condition) if changing_numbers(self._ruleset, [one]))
        split = next(changing, len(condition))
        meeting = tuple([seat for seat in seats if self.situations[seat].holds(condition[:split])])
        # The condition is kept too, so that no other can come to have its id.
        found = self._steady[id(condition), seats] = meeting, condition[split:], condition
        return found


class _Remembering(Situation):
    """A situation that works out only once each formula and number that play cannot change."""

    __slots__ = ("_named", "_values")

    def __init__(
        self,
        ruleset: Ruleset,
        tags: frozenset[str],
        numbers: Mapping[str, Number],
        members: Members,
    ) -> None:
        super().__init__(ruleset, tags, numbers, members)
        self._values: dict[str, Number | None] = {}
        self._named: dict[str, Number | None] = {}

    def number(self, name: str) -> Number:
        number = self.numbers.get(name)
        if number is None and (number := self._named.get(name)) is None:
            number = Situation.number(self, name)
            if name not in self._named:
                self._named[name] = number if _is_steady(self.ruleset, name) else None
        return number

    def value(self, formula: Formula | None) -> Number:
        if not formula:
            return 0
        if (number := self._values.get(formula.text)) is None:
            number = Situation.value(self, formula)
            if formula.text not in self._values:
                is_steady = not changing_numbers(self.ruleset, [formula])
                self._values[formula.text] = number if is_steady else None
        return number


def _is_steady(ruleset: Ruleset, name: str) -> bool:
    """Tells whether a name stands for a value or a ladder that play cannot change."""
    parts = definition(ruleset, name)
    is_set = name in ruleset.numbers_set_in_play
    return bool(parts) and not is_set and not changing_numbers(ruleset, parts)
