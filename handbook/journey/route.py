"""The legs of a route laid end to end."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import accumulate

from handbook.journey.company import Company
from handbook.journey.plan import Leg
from handbook.rules.situation import Situation
from handbook.rules.syntax import Number, exact


class Route:
    """`common` has what is true of the whole party all the way, such as that it has a boat."""

    def __init__(self, company: Company, legs: Sequence[Leg], common: Iterable[str] = ()) -> None:
        self._company, self._common, ruleset = company, tuple(common), company.ruleset
        self.legs = legs
        self.lengths = [Situation.of(ruleset).value(leg.distance) for leg in self.legs]
        self.ends: list[Number] = list(accumulate(self.lengths))
        self.length = exact(self.ends[-1])
        self.tags = [
            frozenset([leg.terrain, *ruleset.world.terrains[leg.terrain].tags, *leg.with_])
            for leg in self.legs
        ]

    def leg_at(self, progress: Number) -> int:
        return min(bisect_right(self.ends, progress), len(self.legs) - 1)

    def start_of(self, leg: int) -> Number:
        return self.ends[leg - 1] if leg else 0

    def daily_distance(self, leg: int, tags: Iterable[str] = ()) -> Number:
        situation = self._company.situation([*self.tags[leg], *self._common, *tags])
        return situation.value(situation.ruleset.day.distance)

    def leg_days(self, tags: Iterable[str]) -> list[Fraction]:
        """Gives the days that each leg takes if all goes well. A halt counts as the usual pace."""
        tags = list(tags)
        speeds = (
            self.daily_distance(leg, tags) or self.daily_distance(leg)
            for leg in range(len(self.legs))
        )
        return [
            Fraction(length, speed) if speed > 0 else Fraction(1)
            for length, speed in zip(self.lengths, speeds, strict=True)
        ]

    def covered(self, start: Number, amount: Number, amount_on: Callable[[int], Number]) -> Number:
        """Gives how far a march goes, when its time on each leg is spent at that leg's speed."""
        leg, here = self.leg_at(start), start
        left = speed = own if (own := amount_on(leg)) > 0 else amount
        while leg < len(self.legs) - 1 and here + left > self.ends[leg]:
            left -= self.ends[leg] - here
            here, leg = self.ends[leg], leg + 1
            if (next_speed := amount_on(leg)) > 0:
                left, speed = Fraction(left * next_speed, speed), next_speed
        return left if here is start else exact(here + left - start)
