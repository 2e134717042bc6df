"""The characters under one ruleset, and the terms of their checks."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property

from handbook.journey.lineup import Lineup, Roller, Settled
from handbook.journey.scene import Seats
from handbook.rules.activities import Activity
from handbook.rules.characters import Approach, Traveller, group_approaches
from handbook.rules.checks import Terms, settle
from handbook.rules.mentions import (
    check_mentions,
    is_constant,
    roll_numbers,
)
from handbook.rules.ruleset import HELPED, Ruleset
from handbook.rules.situation import Situation
from handbook.rules.syntax import Number


class Company:
    """It remembers what it works out, so many trips can share one.

    The GM may overrule the rules: `dcs` go by activity, and `edges` by activity and seat.
    """

    def __init__(
        self,
        ruleset: Ruleset,
        party: Sequence[Traveller],
        dcs: Mapping[str, Number] | None = None,
        edges: Mapping[tuple[str, int], Sequence[str]] | None = None,
    ) -> None:
        self.ruleset, self.party, self._dcs, self._edges = ruleset, party, dcs or {}, edges or {}
        self._terms: dict[Hashable, Terms] = {}
        self._lineups: dict[Hashable, Lineup] = {}
        self._settled: dict[Hashable, Settled] = {}
        self._check_inputs: dict[str, tuple[frozenset[str], list[str]]] = {}

    def situation(self, tags: Sequence[str] = ()) -> Situation:
        """Gives the party's own situation before play, in which it has these tags."""
        size = {"party": len(self.party)}
        members = [one.situation(tags).plus(numbers=size) for one in self.party]
        shared = frozenset.intersection(*(one.tags for one in members))
        for member in members:
            member.members = lambda: members
        return Situation(self.ruleset, shared, size, lambda: members)

    def terms(
        self, activity: Activity, seat: int, approach: Approach, situation: Situation
    ) -> Terms:
        """Calls `settle`, unless all that the check can see has come up before."""
        seen, changing = self.check_inputs(activity)
        numbers = [
            situation.number(name) if name[-1] == ")" else situation.numbers.get(name)
            for name in changing
        ]
        key = (activity.name, seat, approach, situation.tags & seen, *numbers)
        if (terms := self._terms.get(key)) is None:
            # The terms outlive this moment, so they get numbers of their own.
            now = {name: n for name, n in zip(changing, numbers, strict=True) if n is not None}
            tags = situation.tags.union(approach.tags)
            frozen = Situation(self.ruleset, tags, {**situation.numbers, **now})
            terms = settle(activity, frozen, approach.modifier, self._dcs.get(activity.name))
            if edges := self._edges.get((activity.name, seat)):
                terms = terms.adding(edges=edges)
            self._terms[key] = terms
        return terms

    def check_inputs(self, activity: Activity) -> tuple[frozenset[str], list[str]]:
        """Gives all that a check can see, and which numbers may differ between situations.

        Those are more than a scene's `changing_numbers`: who is present and the GM's word count.
        """
        if activity.name not in self._check_inputs:
            ruleset = self.ruleset
            seen = check_mentions(ruleset, activity).union(ruleset.options)
            changing = [
                name
                for name in sorted(seen - ruleset.stats.keys() - ruleset.tables.keys())
                if name in self._numbers or name[-1] == ")" or roll_numbers(ruleset, [name])
                if not is_constant(ruleset, name)
            ]
            self._check_inputs[activity.name] = seen, changing
        return self._check_inputs[activity.name]

    @cached_property
    def _numbers(self) -> frozenset[str]:
        return self.ruleset.own_numbers | {"day", "party"}

    def lineup(
        self,
        activity: Activity,
        seats: Seats,
        holders: Seats | None,
        lead: int | None = None,
        had: frozenset[str] = frozenset(),
    ) -> Lineup:
        """Lines up these seats to roll, or only their `lead`. The party's own roll `had` tags."""
        key = (activity.name, seats, holders, lead, had)
        if not (lineup := self._lineups.get(key)):
            if lead is None:
                approaches = self.approaches(activity, seats)
                ranks = [holders.index(seat) if holders else seat for seat in seats]
                rollers = list(map(Roller, seats, ranks, approaches))
            else:
                seats, approach = self._led(activity, seats, lead, had)
                rollers = [Roller(lead, 0, approach)]
            lineup = self._lineups[key] = Lineup(self.ruleset, activity, seats, rollers)
        return lineup

    def _led(
        self, activity: Activity, seats: Seats, lead: int, had: frozenset[str]
    ) -> tuple[Seats, Approach]:
        """Gives who shares in a check that one rolls, and how that one makes it."""
        approach = self.party[lead].approach(activity)
        if self.ruleset.is_everyones(activity):
            return (), approach._replace(tags=tuple(sorted(had)))
        if self.ruleset.chosen(activity) == "never":
            return (lead,), approach
        return seats, approach._replace(tags=(*approach.tags, HELPED)) if seats[1:] else approach

    def approaches(self, activity: Activity, seats: Sequence[int]) -> list[Approach]:
        members = [self.party[seat] for seat in seats]
        if activity.rolled_by in ("group", "best"):
            return group_approaches(activity, members)
        return [member.approach(activity) for member in members]

    def settled(self, lineup: Lineup, members: Sequence[Terms]) -> Settled:
        """Gives the one `Settled` for a lineup with terms that `terms` gave."""
        key = (lineup, *map(id, members))
        return self._settled.get(key) or self._settled.setdefault(key, Settled(lineup, members))
